package watch

import (
	"math"
	"reflect"
	"testing"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
)

var files = scene.Files{"m.txt": []byte("S = Sea\nL = Land\nSSSL\nSSLL\nSSSS\nLSSS")}

func start(t *testing.T) (*Session, *scene.Tiled) {
	t.Helper()
	s, shown := &Session{}, scene.NewTiled()
	shown.Example = "m.txt"
	if err := s.Show(shown, files); err != nil {
		t.Fatal(err)
	}
	return s, scene.Clone(shown).(*scene.Tiled)
}

func reach(s *Session, step int) Shown {
	for s.Seek(player.Position{Step: step}); s.Work(); {
		continue
	}
	return s.Now()
}

func TestReweighingKeepsOneLog(t *testing.T) {
	const sea, land = 0, 1
	s, edited := start(t)
	for _, c := range []struct {
		step, dial int
		setting    float64
		want       string
	}{
		{0, sea, 3, `"weights":{"Sea":3}`},
		{50, land, 9, `"changes":[{"step":50,"weights":{"Land":9}}],"weights":{"Sea":3}`},
		{50, sea, 1, `"changes":[{"step":50,"weights":{"Land":9,"Sea":1}}],"weights":{"Sea":3}`},
		{20, land, 2, `"changes":[{"step":20,"weights":{"Land":2}}],"weights":{"Sea":3}`},
		{timeline.End, sea, 12, `"weights":{"Land":2}`},
	} {
		Reweigh(&edited.Solving, s.Board.Model, c.step, c.dial, c.setting)
		want, err := scene.Parse([]byte(`{"lab":"tiled","example":"m.txt",` + c.want + "}"))
		if err != nil || !reflect.DeepEqual(scene.Scene(edited), want) {
			t.Fatalf("after %+v the scene is %s (%v)", c, scene.Marshal(edited), err)
		}
	}
}

func TestEveryNotchComesBack(t *testing.T) {
	for _, dial := range []model.Dial{{Default: 1}, {Default: 0}, {Default: 0.0371}, {Kind: model.Colour, Default: 1}, {Kind: model.Pattern, Default: 1234}} {
		for notch := range 101 {
			if back := Notch(dial, Setting(dial, notch)); back != notch {
				t.Errorf("%+v: notch %d comes back as %d", dial, notch, back)
			}
		}
	}
}

func TestARefusedSceneLeavesTheLastOne(t *testing.T) {
	s, edited := start(t)
	before := reach(s, 30).Event()
	edited.Width, edited.Weights = 9, scene.Weights{"Lava": 1}
	if err := s.Show(edited, files); err == nil || s.Board.Width != 24 || reach(s, 30).Event() != before {
		t.Fatalf("got %v, at a width of %d", err, s.Board.Width)
	}
}

func TestAReportSetsAskedBesideGot(t *testing.T) {
	s, edited := start(t)
	edited.Heuristic, edited.Changes = "scanline", []scene.Change{{Step: 288, Weights: scene.Weights{"Sea": 0, "Land": 1}}}
	edited.Weights = scene.Weights{"Land": 0}
	if err := s.Show(edited, files); err != nil {
		t.Fatal(err)
	}
	early := s.Report(reach(s, 100))
	if early.Asked[0] != 1 || early.Got[0] != 1 || early.Decided != 100 {
		t.Errorf("at step 100: %+v", early)
	}
	if late := s.Report(reach(s, timeline.End)); late.Asked[1] != 1 || late.Got[0] != 0.5 || late.Sentence.Lead != "Finished." {
		t.Errorf("at the end: %+v", late)
	}
}

func TestACellListsItsOddsLikeliestFirst(t *testing.T) {
	s, _ := start(t)
	c := s.Cell(reach(s, 0), 25)
	if len(c.Odds) != 2 || math.Abs(c.Odds[0].Chance-0.75) > 1e-9 || math.Abs(c.Entropy-0.811278) > 1e-6 || c.At.X != 1 || c.At.Y != 1 {
		t.Fatalf("got %+v", c)
	}
}

func TestAMoveReplacesTheFutureAndSurvivesAResetOfTheWeights(t *testing.T) {
	_, edited := start(t)
	edited.Changes = []scene.Change{{Step: 4, Weights: scene.Weights{"Sea": 2}}, {Step: 9, Weights: scene.Weights{"Sea": 3}}}
	MakeMove(&edited.Solving, 4, scene.Pin{Tile: "Land 0"})
	if c := edited.Changes; len(c) != 1 || c[0].Weights["Sea"] != 2 || c[0].Move == nil {
		t.Fatalf("the log is %+v", c)
	}
	if ResetWeights(&edited.Solving, nil); len(edited.Changes) != 1 || edited.Changes[0].Weights != nil {
		t.Fatalf("after a reset the log is %+v", edited.Changes)
	}
}

func TestAPreviewAndTheWorkedDrawForetellTheStep(t *testing.T) {
	s, shown := &Session{}, scene.NewTiled()
	if err := s.Show(shown, nil); err != nil {
		t.Fatal(err)
	}
	for step := range 40 {
		now := reach(s, step)
		c := s.Cell(now, now.Next())
		preview := s.Preview(now, now.Next(), c.Winner)
		next := reach(s, step+1)
		if e := next.Event(); e.Option != c.Winner || e.Emptied != preview.Emptied || !reflect.DeepEqual(next.Narrowed(), preview.Narrowed) {
			t.Fatalf("step %d is %+v, but option %d and %+v were foretold", step+1, e, c.Winner, preview)
		}
	}
}

func TestEveryExampleHasAThumbnailAndKnowsItself(t *testing.T) {
	for _, lab := range []string{"overlapping", "tiled"} {
		list := Examples(lab)
		for i, example := range list {
			if example.Thumbnail().Rect.Empty() || Among(list, example.Scene, nil) != i {
				t.Errorf("%s is taken for example %d", example.Title, Among(list, example.Scene, nil))
			}
		}
	}
}

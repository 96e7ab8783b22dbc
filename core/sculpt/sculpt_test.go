package sculpt

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/collapselab/collapselab/core/contour"
	"github.com/collapselab/collapselab/core/metaball"
	"github.com/collapselab/collapselab/core/motion"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
)

// pair is two balls whose outlines are about 11 pixels around them.
const pair = `"width":120,"height":60,"balls":[{"x":20,"y":30,"power":30},{"x":100,"y":30,"power":30,"color":"#ff0000"}]`

func sceneOf(fields string) *scene.Metaballs { return Preset{Fields: fields}.Scene() }

func show(t *testing.T, sc *scene.Metaballs) *Session {
	t.Helper()
	s := &Session{}
	if err := s.Show(sc); err != nil {
		t.Fatal(err)
	}
	return s
}

func seek(s *Session, step int) {
	for s.Seek(player.Position{Step: step}); s.Work(); {
		continue
	}
}

func TestEveryPresetShowsShapesAndIsRecognised(t *testing.T) {
	for i, p := range Presets {
		s := show(t, p.Scene())
		if g := s.Grid(); slices.Max(g.Values) <= g.Threshold || slices.Min(g.Values) > g.Threshold {
			t.Errorf("%s has no outline", p.Title)
		}
		if got := Among(s.Scene); got != i {
			t.Errorf("%s is taken for preset %d", p.Title, got)
		}
		if img := p.Thumbnail(); min(img.Rect.Dx(), img.Rect.Dy()) != thumbnailSide || bytes.Equal(img.Pix[4:], img.Pix[:len(img.Pix)-4]) {
			t.Errorf("%s has a thumbnail of %v, or a blank one", p.Title, img.Rect)
		}
	}
}

func TestTheMarchingSquaresPresetHasASaddle(t *testing.T) {
	s := show(t, Presets[slices.IndexFunc(Presets, func(p Preset) bool { return p.Title == "Marching squares" })].Scene())
	for step, found := s.NextLandmark(0); found; step, found = s.NextLandmark(step) {
		seek(s, step)
		if told, number := s.March(); contour.Saddle(number) && strings.Contains(told.Rest, "saddle") {
			return
		}
	}
	t.Error("no step tells of a saddle")
}

func TestEachCellIsAStepAndEachCrossedOneALandmark(t *testing.T) {
	for _, grid := range []int{7, 17, 20, 59, 119, 500} { // 7, 17, 59 and 119 end exactly on a last pixel
		sc := sceneOf(pair + `,"view":"squares","motion":"drift"`)
		sc.Grid = grid
		s := show(t, sc)
		if _, number := s.March(); number != -1 || s.Length() != s.Grid().Cells() || s.Rate() != 0 {
			t.Fatalf("grid %d: %d steps for %d cells, from case %d", grid, s.Length(), s.Grid().Cells(), number)
		}
		for cell := range s.Length() {
			next, _ := s.NextLandmark(cell)
			if pieces := s.Grid().Pieces(s.Grid().Cell(cell)); (next == cell+1) != (len(pieces) > 0) {
				t.Errorf("grid %d: cell %d has %v, and the next landmark is %d", grid, cell, pieces, next)
			}
		}
		if seek(s, math.MaxInt); s.Step() != s.Length() {
			t.Errorf("grid %d ends at step %d", grid, s.Step())
		}
	}
}

func TestTwoBallsDraggedTogetherHaveOneOutline(t *testing.T) {
	for _, mode := range []string{"threshold", "rgb"} { // RGB leaves only the blue energy in its plane
		fields := pair + `,"mode":"` + mode + `"`
		s, next := show(t, sceneOf(fields)), sceneOf(fields)
		apart := s.Shapes()
		Place(next, 1, 50, 30)
		if err := s.Show(next); err != nil || apart != "2 outlines · 0 holes" || s.Shapes() != "1 outline · 0 holes" {
			t.Errorf("%s: %s, then %s, %v", mode, apart, s.Shapes(), err)
		}
	}
}

func TestARefusedSceneLeavesTheLastOne(t *testing.T) {
	s := show(t, sceneOf(pair))
	before := s.Version()
	if err := s.Show(sceneOf(`"width":0`)); err == nil || s.Version() != before || s.Paint(1).Rect.Dx() != 120 {
		t.Errorf("got %v, and a picture of %v", err, s.Paint(1).Rect)
	}
}

func TestThePageShowsWhatItsLinkRuns(t *testing.T) {
	for _, kind := range motion.Kinds {
		sc := sceneOf(`"width":80,"height":60,"count":9,"mode":"glow","step":70,"motion":"` + string(kind) + `"`)
		s := show(t, sc)
		for _, step := range []int{100, 70} {
			seek(s, step)
			s.Paint(1)
		}
		if result, err := sc.Run(nil); err != nil || !bytes.Equal(result.(scene.MetaballsResult).Pixels, s.Paint(1).Pix) {
			t.Errorf("%s: the pictures differ, %v", kind, err)
		}
	}
}

func TestAnotherLookKeepsTheStirring(t *testing.T) {
	const fluid = `"width":80,"height":60,"count":20,"motion":"fluid"`
	s := show(t, sceneOf(fluid))
	s.Spoons = []motion.Spoon{{X: 10, Y: 40, DX: 5}}
	seek(s, 10)
	before := s.Snapshot()
	if err := s.Show(sceneOf(fluid + `,"mode":"lit"`)); err != nil || !s.Stirred() || s.Handled() || !slices.Equal(s.Snapshot(), before) {
		t.Errorf("the fluid started again, %v", err)
	}
}

func TestStirringTheSameFrameAgainIsPaintedAgain(t *testing.T) {
	s := show(t, sceneOf(`"width":80,"height":60,"count":20,"motion":"fluid"`))
	var snapshots []scene.Balls
	for _, dx := range []float64{5, -5} {
		seek(s, 0)
		s.Spoons = []motion.Spoon{{X: 10, Y: 40, DX: dx}}
		seek(s, 10)
		snapshots = append(snapshots, s.Snapshot())
	}
	if slices.Equal(snapshots[0], snapshots[1]) {
		t.Error("the first stirring is still shown")
	}
}

func TestOwningRandomBallsKeepsThePicture(t *testing.T) {
	const random = `"width":80,"height":60,"count":9,"mode":"rgb"`
	s, owned := show(t, sceneOf(random)), sceneOf(random)
	if s.Own(owned); owned.Count != 0 || !bytes.Equal(show(t, owned).Paint(1).Pix, s.Paint(1).Pix) {
		t.Errorf("the scene became %s", scene.Marshal(owned))
	}
}

func TestEditsLeaveTheSceneThatUndoReturnsTo(t *testing.T) {
	first, second := scene.Ball{X: 20, Y: 30, Power: 30, Color: "#ffffff"}, scene.Ball{X: 100, Y: 30, Power: 30, Color: "#ff0000"}
	for name, c := range map[string]struct {
		edit     func(*scene.Metaballs)
		balls    scene.Balls
		selected int
	}{
		"add":     {func(sc *scene.Metaballs) { Add(sc, 500, 7.26) }, scene.Balls{first, second, {X: 119, Y: 7.3, Power: 30, Color: "#ffffff"}}, 2},
		"remove":  {Remove, scene.Balls{second}, -1},
		"resize":  {func(sc *scene.Metaballs) { Resize(sc, 60, 120) }, scene.Balls{{X: 10, Y: 60, Power: 30, Color: "#ffffff"}, {X: 50, Y: 60, Power: 30, Color: "#ff0000"}}, 0},
		"scatter": {func(sc *scene.Metaballs) { Scatter(sc, 0) }, nil, -1},
	} {
		old := sceneOf(pair + `,"ball":0,"section":[0,0,100,50]`)
		saved, sc := scene.Marshal(old), scene.Clone(old).(*scene.Metaballs)
		c.edit(sc)
		selected := -1
		if sc.Ball != nil {
			selected = *sc.Ball
		}
		if err := sc.Check(nil); err != nil || !slices.Equal(sc.Balls, c.balls) || selected != c.selected {
			t.Errorf("%s gives %s, %v", name, scene.Marshal(sc), err)
		}
		if !bytes.Equal(scene.Marshal(old), saved) {
			t.Errorf("%s changed the old scene", name)
		}
	}
}

func TestTheFirstBallOfAnEmptyPictureShows(t *testing.T) {
	for _, kernel := range []string{"inverse", "inverse-square", "gaussian", "finite"} {
		sc := sceneOf(`"width":120,"height":60,"balls":[],"kernel":"` + kernel + `"`)
		if Add(sc, 60, 30); show(t, sc).Shapes() != "1 outline · 0 holes" {
			t.Errorf("%s does not show", scene.Marshal(sc))
		}
	}
}

func TestRandomBallsStayOutOfTheLink(t *testing.T) {
	sc := sceneOf(pair)
	Scatter(sc, 12)
	if Resize(sc, 200, 100); bytes.Contains(scene.Marshal(sc), []byte(`"balls"`)) || len(show(t, sc).Field().Balls) != 12 {
		t.Errorf("the scene is %s", scene.Marshal(sc))
	}
}

func TestABallIsGrabbedNearItsCentreOrInsideItsOutline(t *testing.T) {
	s := show(t, sceneOf(pair))
	for _, c := range []struct {
		x, reach float64
		ball     int
		found    bool
	}{{28, 2, 0, true}, {92, 2, 1, true}, {80, 25, 1, true}, {80, 2, 1, false}} {
		if ball, found := s.BallAt(c.x, 30, c.reach); found != c.found || found && ball != c.ball {
			t.Errorf("%+v finds %d, %v", c, ball, found)
		}
	}
	if _, found := show(t, sceneOf(`"balls":[]`)).BallAt(0, 0, 1000); found {
		t.Error("an empty picture has a ball")
	}
}

func TestTheCrossSectionIsGrabbedMovedAndMeasured(t *testing.T) {
	s := show(t, sceneOf(pair+`,"section":[30,30,90,30]`))
	for at, want := range map[[2]float64][]int{{28, 32}: {0}, {93, 30}: {1}, {60, 31}: {0, 1}, {60, 34}: nil, {10, 30}: nil} {
		if got := s.EndsAt(at[0], at[1], 4); !slices.Equal(got, want) {
			t.Errorf("%v grabs the ends %v", at, got)
		}
	}
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
	if got := s.Section(3); !slices.EqualFunc(got, []float64{3 + 3.0/7, 1.5, 3 + 3.0/7}, near) {
		t.Errorf("the energies are %v", got)
	}
	MoveEnd(s.Scene, 1, 500, -10.04)
	if Resize(s.Scene, 240, 30); *s.Scene.Section != [4]float64{60, 15, 238, 10} {
		t.Errorf("the line is %v", *s.Scene.Section)
	}
}

func TestTheProbeRanksSharesBySizeWhateverTheirSign(t *testing.T) {
	p := show(t, sceneOf(`"balls":[{"x":10,"power":10},{"x":5,"power":0},{"y":10,"power":-30}]`)).Probe(0, 0)
	same := func(a, b Share) bool { return a.Ball == b.Ball && math.Hypot(a.Energy-b.Energy, a.Part-b.Part) < 1e-9 }
	if math.Abs(p.Energy+2) > 1e-9 || !slices.EqualFunc(p.Shares, []Share{{2, -3, 0.75}, {0, 1, 0.25}}, same) {
		t.Errorf("got %+v", p)
	}
}

func TestBallsPlacedByHandDoNotFloodThePictureUnderAnotherKernel(t *testing.T) {
	var s Session
	sc := Presets[len(Presets)-1].Scene()
	if err := s.Show(sc); err != nil {
		t.Fatal(err)
	}
	s.Own(sc)
	SetKernel(sc, metaball.Inverse)
	rings, err := sc.Rings()
	if outlines, _ := contour.Count(rings); err != nil || outlines < 5 {
		t.Errorf("%d outlines are left: %v", outlines, err)
	}
}

func TestAMovingPictureIsCoarseOnlyWhileItIsSlow(t *testing.T) {
	var d Draft
	paint := func(pictures int, each time.Duration) float64 {
		for range pictures {
			d.Took(each * time.Millisecond)
		}
		return d.Scale(2, true)
	}
	got := []float64{paint(2, 30), paint(1, 5), paint(4, 30), paint(50, 6), paint(30, 3), paint(3, 30), d.Scale(0.6, false)}
	if want := []float64{1, 1, 0.75, 0.75, 1, 0.75, 0.6}; !slices.Equal(got, want) {
		t.Errorf("the scales are %v, not %v", got, want)
	}
}

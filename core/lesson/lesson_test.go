package lesson

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

func move(step, x, y int, tile string) scene.Change {
	return scene.Change{Step: step, Move: &scene.Pin{Point: scene.Point{X: x, Y: y}, Tile: tile}}
}

type attempt func(s *scene.Solving, a *scene.Answer)

func ticks(tiles ...string) attempt {
	return func(_ *scene.Solving, a *scene.Answer) { a.Tiles = tiles }
}

func cell(x, y int) attempt {
	return func(_ *scene.Solving, a *scene.Answer) { a.Cell = &scene.Point{X: x, Y: y} }
}

func moves(changes ...scene.Change) attempt {
	return func(s *scene.Solving, _ *scene.Answer) { s.Changes = append(s.Changes[:1:1], changes...) }
}

func TestAnswersAreJudgedByTheSolver(t *testing.T) {
	trap := []scene.Change{move(1, 3, 1, "Gold"), move(2, 1, 3, "Blue"), move(3, 2, 2, "Rust")}
	for _, c := range []struct {
		lesson   int
		attempt  attempt
		correct  bool
		feedback string
	}{
		{1, ticks("Sea 0", "Coast 0", "Land 0"), true, "3 tiles"},
		{1, ticks("Sea 0", "Coast 0"), false, "missed 1 tile"},
		{1, ticks("Sea 0", "Coast 0", "Land 0", "Forest 0"), false, "Forest is no longer possible"},
		{2, ticks("Land 0"), true, "(3, 2)"},
		{2, func(s *scene.Solving, a *scene.Answer) { s.Changes, a.Tiles = nil, []string{"Land 0"} }, true, "without your changes"},
		{3, cell(6, 3), true, "goes next"},
		{3, cell(5, 4), true, "ties with (6, 3)"},
		{3, cell(1, 0), false, "2 options and 1.00 bits"},
		{3, cell(0, 0), false, "already decided"},
		{3, cell(70, 0), false, "not on the grid"},
		{4, func(s *scene.Solving, _ *scene.Answer) { s.Weights = scene.Weights{"grass": 100} }, true, "Grass covers"},
		{4, func(s *scene.Solving, _ *scene.Answer) { s.Weights = scene.Weights{"grass": 1} }, false, "not enough"},
		{4, func(s *scene.Solving, _ *scene.Answer) { s.Weights, s.Width = scene.Weights{"grass": 100}, 2 }, false, "only the weights"},
		{5, moves(trap...), true, "After 3 moves"},
		{5, moves(trap[:2]...), false, "After 2 moves of yours"},
		{5, moves(move(1, 0, 0, "Gold"), move(2, 3, 1, "Gold"), move(3, 1, 3, "Blue"), move(4, 2, 2, "Rust")), false, "it took 4 moves"},
		{6, func(_ *scene.Solving, a *scene.Answer) { a.Step = 108 }, false, "no repair yet"},
		{6, func(_ *scene.Solving, a *scene.Answer) { a.Step = 600 }, false, "comes earlier"},
		{8, func(s *scene.Solving, _ *scene.Answer) { s.Heuristic = "scanline" }, true, "0 contradictions"},
		{8, func(s *scene.Solving, _ *scene.Answer) { s.Recovery = "auto" }, false, "only after"},
		{8, func(s *scene.Solving, _ *scene.Answer) { s.Heuristic, s.Seed = "scanline", 2 }, false, "may change only"},
		{12, func(s *scene.Solving, _ *scene.Answer) { s.Weights = scene.Weights{"land/forest": 100} }, true, "% of the land"},
		{13, ticks("Sister", "Brother"), true, "table 1, seat 2 has 2 occupants"},
		{13, ticks("Sister", "Brother", "Bride"), false, "Bride is no longer possible"},
	} {
		s := scene.Clone(Course()[c.lesson-1])
		WithAnswer(s, func(a *scene.Answer) { c.attempt(s.(scene.Collapse).Setup(), a) })
		sent, err := scene.Open(scene.Document{Scene: s}.Link())
		if err != nil {
			t.Fatal(err)
		}
		v, err := Check(sent.Scene, scene.Files{})
		if err != nil || v.Correct != c.correct || !strings.Contains(v.Feedback, c.feedback) || v.Correct && v.Hint != "" {
			t.Errorf("lesson %d: got %+v, %v; want %v with %q", c.lesson, v, err, c.correct, c.feedback)
		}
	}
}

func TestNoLessonIsSolvedByDoingNothing(t *testing.T) {
	for i, s := range Course() {
		l := scene.HeadOf(s).Lesson
		if v, err := Check(s, scene.Files{}); err != nil || v.Correct || v.Hint == "" || Number(l) != i || l.Answer != nil {
			t.Errorf("%s: %+v, %v", l.Title, v, err)
		}
	}
}

func TestEveryLessonThatRecoversFinishesSoon(t *testing.T) {
	for _, s := range Course() {
		if c, ok := s.(scene.Collapse); ok && c.Setup().Recovery != "none" {
			_, problem, _ := scene.Prepare(c, scene.Files{})
			if solver := wfc.New(problem); solver.Run() != wfc.Solved || solver.Stats().Steps() > 3*problem.Graph.Cells()+500 {
				t.Errorf("%s: %+v", scene.HeadOf(s).Lesson.Title, solver.Stats())
			}
		}
	}
}

func TestOutlinesAreCountedInTheStudentsScene(t *testing.T) {
	for feedback, change := range map[string]func(s *scene.Metaballs){
		"1 outline and 1 hole": func(s *scene.Metaballs) {
			s.Balls = slices.Clone(s.Balls)
			for i := range s.Balls {
				y, x := math.Sincos(float64(i) * math.Pi / 3)
				s.Balls[i].X, s.Balls[i].Y = 320+110*x, 240+110*y
			}
		},
		"6 outlines":      func(*scene.Metaballs) {},
		"may change only": func(s *scene.Metaballs) { s.Threshold = 0.001 },
	} {
		s := scene.Clone(Course()[8]).(*scene.Metaballs)
		change(s)
		if v, err := Check(s, scene.Files{}); err != nil || !strings.Contains(v.Feedback, feedback) || v.Correct != strings.HasPrefix(feedback, "1") {
			t.Errorf("got %+v, %v; want %q", v, err, feedback)
		}
	}
}

func TestATaskThatCannotBeCheckedSaysWhy(t *testing.T) {
	for task, fault := range map[string]string{
		`{"kind":"next-cell","step":99999}`:          "no step 99999",
		`{"kind":"options"}`:                         "needs a cell",
		`{"kind":"options","cell":{"x":-1}}`:         "outside",
		`{"kind":"contradiction"}`:                   "at least one move",
		`{"kind":"share","tile":"lava","share":0.5}`: `"lava"`,
		`{"kind":"moment","moment":"restart"}`:       "has no restart",
		`{"kind":"outlines","holes":3}`:              "use 1 to",
	} {
		s, err := scene.Parse([]byte(`{"lab":"tiled","example":"coast","lesson":{"title":"T","task":` + task + `}}`))
		if err == nil {
			_, err = Check(s, scene.Files{})
		}
		if err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s: got %v, want %q", task, err, fault)
		}
	}
}

func TestOnlyWhatATaskAllowsMayChange(t *testing.T) {
	const teachersMove = `"changes":[{"step":0,"move":{"x":0,"y":0,"tile":"Sea"}}]`
	for _, c := range []struct {
		set    string
		change func(s *scene.Solving)
		want   string
	}{
		{teachersMove + `,"lesson":{"task":{"kind":"share","tile":"Sea","share":0.01}}`, func(*scene.Solving) {}, "Sea covers"},
		{teachersMove + `,"lesson":{"task":{"kind":"share","tile":"Sea","share":0.01}}`, func(s *scene.Solving) { s.Changes = nil }, "Sea covers"},
		{`"lesson":{"task":{"kind":"share","tile":"Sea","share":0.01}}`, func(s *scene.Solving) { s.Changes = []scene.Change{move(0, 0, 0, "Sea")} }, "only the weights"},
		{`"changes":[{"step":0,"weights":{"Sea":2}}],"lesson":{"task":{"kind":"contradiction","most":3}}`, func(*scene.Solving) {}, "After 0 moves"},
		{`"lesson":{"task":{"kind":"finish","most":9}}`, func(s *scene.Solving) { s.Width, s.Height = 2, 2 }, "may change only"},
	} {
		s, err := scene.Parse([]byte(`{"lab":"tiled","example":"coast",` + c.set + "}"))
		if err != nil {
			t.Fatal(err)
		}
		c.change(s.(scene.Collapse).Setup())
		if v, err := Check(s, scene.Files{}); err != nil || !strings.Contains(v.Feedback, c.want) {
			t.Errorf("%s: got %+v, %v; want %q", c.set, v, err, c.want)
		}
	}
}

func TestALessonSetAgainOnAnEasierSceneIsAnotherLesson(t *testing.T) {
	s := scene.Clone(Course()[7]).(*scene.Tiled)
	s.Width = 2
	own, forged := s.Lesson, scene.HeadOf(Attach(s, *s.Lesson)).Lesson
	if Number(own) != 7 || Number(forged) >= 0 || Code(own, nil) == Code(forged, nil) || Code(own, nil) == Code(own, scene.Files{"patchwork": {1}}) {
		t.Fatalf("they are lessons %d and %d, with the codes %s and %s", Number(own), Number(forged), Code(own, nil), Code(forged, nil))
	}
}

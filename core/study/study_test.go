package study

import (
	"testing"

	"github.com/collapselab/collapselab/core/chart"
	"github.com/collapselab/collapselab/core/experiment"
	"github.com/collapselab/collapselab/core/scene"
)

func TestEveryQuestionIsValidAndKnowsItself(t *testing.T) {
	for _, questions := range [][]Question{Comparisons, Experiments} {
		for i, q := range questions {
			s := q.Scene()
			scene.HeadOf(s).Step = new(7)
			if err := s.Check(scene.Files{}); err != nil || Among(questions, s) != i {
				t.Errorf("%s: %v, and it is taken for number %d", q.Title, err, Among(questions, s))
			}
		}
	}
}

func TestRestartAndBacktrackingBothGetToWork(t *testing.T) {
	result, _ := Comparisons[1].Scene().Run(scene.Files{})
	a, b := result.(scene.CompareResult).Results[0], result.(scene.CompareResult).Results[1]
	if a.Status != "solved" || b.Status != "solved" || a.Stats.Restarts < 2 || b.Stats.Backtracks == 0 || b.Stats.Steps() > a.Stats.Steps()/2 {
		t.Fatalf("restart: %+v; backtracking: %+v", a, b)
	}
}

func results(t *testing.T, q Question, size int) chart.Results {
	t.Helper()
	e := q.Scene().(*scene.Experiment)
	e.Sizes = []int{size}
	result, err := e.Run(scene.Files{})
	if err != nil {
		t.Fatal(err)
	}
	r := result.(scene.ExperimentResult)
	return chart.Results{Strategies: e.Strategies, Sizes: e.Sizes, Detailed: size, Runs: r.Runs, Summaries: r.Summaries}
}

func TestTheStreaksOfScanlineShowAndNoOthers(t *testing.T) {
	for _, m := range results(t, Experiments[1], 24).Summaries {
		if biased := m.Diagonal.Low > 2 || m.Diagonal.High < -2; biased != (m.Heuristic == "scanline") {
			t.Errorf("%s has a diagonal bias of %+v", m.Heuristic, *m.Diagonal)
		}
	}
}

func TestEveryRunIsOnTheChartAndCanBePicked(t *testing.T) {
	r := results(t, Experiments[0], 12)
	for _, r := range []chart.Results{r, {Strategies: r.Strategies, Sizes: r.Sizes, Detailed: 12}} {
		shapes, drawn := r.Layout(40, 30), map[*experiment.Run]bool{}
		for _, s := range shapes {
			if !(s.X >= 0 && s.X <= 40 && s.Y >= 0 && s.Y <= 30) {
				t.Fatalf("%+v is off the canvas", s)
			}
			if s.Run != nil {
				if drawn[s.Run] = true; chart.Nearest(shapes, s.X, s.Y).Run != s.Run || (s.Kind == chart.Dot) != (s.Run.Status == "solved") {
					t.Fatalf("%+v is drawn as %+v", *s.Run, s)
				}
			}
		}
		if len(drawn) != len(r.Runs) {
			t.Errorf("%d of %d runs are drawn", len(drawn), len(r.Runs))
		}
	}
}

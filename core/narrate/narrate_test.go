package narrate_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

func TestEveryKindOfStepIsTold(t *testing.T) {
	s := scene.NewTiled()
	s.Example, s.Heuristic, s.Periodic, s.Width, s.Height = "m.txt", "random", true, 40, 40
	board, problem, err := scene.Prepare(s, scene.Files{"m.txt": []byte("abcacba\nbcabacb\nabcacba")}) // neighbours differ
	if err != nil {
		t.Fatal(err)
	}
	const place = `\(\d+, \d+\)`
	patterns := []string{
		`^Nothing is chosen yet\. Each cell may take any of the 3 tiles`,
		`^Chose “[abc]” at ` + place + `\. Its odds were \d+% among 3 tiles, and 4 other cells`,
		`^Contradiction at ` + place + `\. Choosing “[abc]” at ` + place + ` left no tile`,
		`^Contradiction at ` + place + `\. Taking back step \d+ and ruling out “[abc]”`,
		`^Took back step \d+\. That reopened \d+ cells, and “[abc]” is now ruled out at ` + place,
		`^Repaired around ` + place + `\. Every cell within 3 `,
		`^Started again\. Attempt 2 begins and grows outward`,
		`^Finished\. Every cell has its tile, after \d,\d{3} choices and [\d,]+ contradictions.`,
	}
	var told []string
	for solver := wfc.New(problem); solver.Status() == wfc.Running; {
		solver.Step()
		told = append(told, narrate.Step(board, solver).String())
	}
	for _, pattern := range patterns {
		if !slices.ContainsFunc(told, regexp.MustCompile(pattern).MatchString) {
			t.Errorf("no step was told as %s", pattern)
		}
	}
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for share, want := range map[float64]string{0: "0%", 1e-9: "<0.1%", 0.034: "3.4%", 0.5: "50%", 0.996: "99.6%", 0.99999: ">99.9%", 1: "100%"} {
		if got := narrate.Percent(share); got != want {
			t.Errorf("%v is written %s, want %s", share, got, want)
		}
	}
}

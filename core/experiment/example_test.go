package experiment_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/experiment"
	"github.com/collapselab/collapselab/core/scene"
)

// Twenty seeds give only a rough idea of how often a strategy succeeds.
func Example() {
	strategy := experiment.Strategy{Heuristic: "random", Recovery: "none"}
	s := scene.NewTiled()
	s.Tileset, s.Example, s.Width, s.Height = "", "patchwork", 4, 4
	s.Heuristic, s.Recovery = strategy.Heuristic, strategy.Recovery
	var runs []experiment.Run
	for s.Seed = range 20 {
		board, problem, _ := scene.Prepare(s, scene.Files{})
		runs = append(runs, experiment.Measure(strategy, board, problem))
	}
	summary := experiment.Summarise(runs)[0]
	fmt.Printf("%d of %d solved, so a chance from %.2f to %.2f\n", summary.Solved, summary.Runs, summary.Success.Low, summary.Success.High)
	// Output:
	// 19 of 20 solved, so a chance from 0.76 to 0.99
}

package chart_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/chart"
	"github.com/collapselab/collapselab/core/experiment"
)

// A canvas only has to draw each shape by its kind. This one draws nothing but the titles.
func Example() {
	strategy := experiment.Strategy{Heuristic: "entropy", Recovery: "none"}
	runs := []experiment.Run{{Strategy: strategy, Size: 8, Status: "solved", Steps: 40}}
	results := chart.Results{
		Strategies: []experiment.Strategy{strategy}, Sizes: []int{8}, Detailed: 8,
		Runs: runs, Summaries: experiment.Summarise(runs),
	}
	for _, shape := range results.Layout(60, 40) {
		if shape.Kind == chart.Title {
			fmt.Printf("(%.0f, %.0f) %s\n", shape.X, shape.Y, shape.Text)
		}
	}
	// Output:
	// (0, 1) Success rate
	// (30, 1) Work: steps per finished cell
	// (0, 21) Every run at 8 × 8; click one
	// (30, 21) Directional bias at 8 × 8
}

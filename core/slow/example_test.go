package slow_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/slow"
	"github.com/collapselab/collapselab/core/wfc"
)

// Neighbours must differ, so one choice decides both cells. The numbers are the options that each has left.
func Example() {
	differ := wfc.Relation{{Near: []int{0}, Far: []int{1}}, {Near: []int{1}, Far: []int{0}}}
	var trace wfc.Trace
	solver := wfc.NewTraced(&wfc.Problem{
		Rules: wfc.NewRules(2, differ), Graph: wfc.NewGrid(false, 2), Weights: []float64{1, 1}, Heuristic: wfc.Scanline,
	}, &trace)
	solver.Step() // step 0 makes no choice
	solver.Step()
	step := slow.Split(&trace)
	for i, tick := range step.Ticks {
		wave := step.Wave(solver, i)
		fmt.Println(wave.Options(0).Count(), wave.Options(1).Count(), slow.Pseudocode[tick.Line])
	}
	// Output:
	// 2 2 pick an undecided cell
	// 1 2 keep one option; queue the cell
	// 1 2   take the first cell from it
	// 1 1   queue those that changed
	// 1 1   take the first cell from it
	// 1 1 until the queue is empty:
}

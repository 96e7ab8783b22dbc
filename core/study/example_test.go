package study_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/study"
)

// Any scene of the solver can become an experiment on its own strategy.
func Example() {
	s := scene.NewTiled()
	s.Heuristic, s.Recovery = "random", "backtrack"
	e := study.ExperimentOn(s)
	e.Sizes, _ = study.ParseSizes("16, 8, 12")
	fmt.Println(e.Strategies, e.Sizes)
	// Output:
	// [{random backtrack} {scanline backtrack}] [8 12 16]
}

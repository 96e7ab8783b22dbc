package why_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/why"
)

// Of all the choices before a contradiction, only a few are to blame.
func Example() {
	s, _ := scene.Parse([]byte(`{"lab":"tiled","example":"patchwork","width":8,"height":8,"heuristic":"random","recovery":"none"}`))
	board, problem, _ := scene.Prepare(s.(scene.Collapse), scene.Files{})
	end := timeline.At(problem, timeline.End)
	fmt.Println("step", end.Steps(), "empties", board.Place(end.Event().Emptied))
	for _, cause := range why.Causes(problem, end.Steps()) {
		fmt.Println("step", cause.Step, "chose", board.Options[cause.Option].Label, "at", board.Place(cause.Cell))
	}
	// Output:
	// step 20 empties (2,5)
	// step 6 chose Blue at (0,5)
	// step 9 chose Blue at (1,7)
	// step 13 chose Rust at (3,5)
	// step 15 chose Rust at (3,7)
	// step 20 chose Gold at (0,6)
}

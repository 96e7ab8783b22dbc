package narrate_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

// Each step gets a sentence, in the names of the board's own tiles.
func Example() {
	s, _ := scene.Parse([]byte(`{"lab":"tiled","example":"coast","width":3,"height":3}`))
	board, problem, _ := scene.Prepare(s.(scene.Collapse), scene.Files{})
	solver := wfc.New(problem)
	for range 2 {
		solver.Step()
		fmt.Println(narrate.Step(board, solver))
	}
	// Output:
	// Nothing is chosen yet. Each cell may take any of the 5 tiles that the rules allow there.
	// Chose “Sea” at (0, 2). Its odds were 46% among 5 tiles, and 7 other cells lost options.
}

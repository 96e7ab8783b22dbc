package maze_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/maze"
)

// A fill stops at the wall that the brush has drawn.
func Example() {
	const budget = 1000
	grid := maze.New(7, 3, maze.Floor)
	grid.Draw(maze.Stroke{Tool: maze.Brush, Cost: maze.Wall, Points: []maze.Point{{X: 3, Y: 0}, {X: 3, Y: 2}}}, budget)
	grid.Draw(maze.Stroke{Tool: maze.Fill, Cost: 5, Points: []maze.Point{{X: 6, Y: 1}}}, budget)
	for y := range grid.Height {
		fmt.Printf("%d\n", grid.Row(y))
	}
	// Output:
	// [1 1 1 0 5 5 5]
	// [1 1 1 0 5 5 5]
	// [1 1 1 0 5 5 5]
}

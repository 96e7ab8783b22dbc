package contour_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/contour"
)

// One sample above the threshold is outlined by a diamond.
func Example() {
	field := [3][3]float64{{0, 0, 0}, {0, 4, 0}, {0, 0, 0}}
	grid := contour.NewGrid(3, 3, 1, func(x, y int) float64 { return field[y][x] })
	grid.Threshold, grid.Interpolate = 1, true
	for _, ring := range grid.Rings() {
		fmt.Printf("%.2f, hole: %t\n", ring.Points, ring.Hole)
	}
	// Output:
	// [{0.25 1.00} {1.00 0.25} {1.75 1.00} {1.00 1.75}], hole: false
}

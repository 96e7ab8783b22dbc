package wfc_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/wfc"
)

// Sea (~) and land (#) may only meet through a coast (.).
func Example() {
	const sea, coast, land = 0, 1, 2
	touch := wfc.Relation{
		{Near: []int{sea, coast}, Far: []int{sea, coast}},
		{Near: []int{coast, land}, Far: []int{coast, land}},
	}
	solver := wfc.New(&wfc.Problem{
		Rules:     wfc.NewRules(3, touch, touch), // across, and down
		Graph:     wfc.NewGrid(false, 16, 3),
		Weights:   []float64{3, 2, 4},
		Heuristic: wfc.Scanline,
		Seed:      3,
	})
	fmt.Println(solver.Run())
	for cell := range 16 * 3 {
		if fmt.Printf("%c", "~.#"[solver.Options(cell).First()]); cell%16 == 15 {
			fmt.Println()
		}
	}
	// Output:
	// solved
	// #.~~.~~.####.~~~
	// ##..~~.######.~.
	// .###..~...####.~
}

package learned_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/model/learned"
)

func Example() {
	example, _ := textmap.Read([]byte("land,land,land\ncoast,sea,sea\n"))
	m := learned.Learn(example)
	for i, tile := range m.Options {
		fmt.Print(tile.Label, " has weight ", m.Dials[i].Default, ":")
		for side, allowed := range m.Neighbours(i) {
			for other := range allowed.All() {
				fmt.Printf(" (%s, %s)", m.Options[other].Label, []string{"left", "right", "above", "below"}[side])
			}
		}
		fmt.Println()
	}
	// Output:
	// land has weight 3: (land, left) (land, right) (coast, below) (sea, below)
	// coast has weight 1: (sea, right) (land, above)
	// sea has weight 2: (coast, left) (sea, left) (sea, right) (land, above)
}

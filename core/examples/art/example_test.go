package art_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/examples/art"
)

// A tileset comes with its images and its rules, ready to become a model.
func Example() {
	set := art.Pipes()
	for _, tile := range set.Tiles[:3] {
		fmt.Println(tile.Name, tile.Looks[0].Rect.Size(), "variants:", len(tile.Looks))
	}
	m, _ := set.Model("")
	fmt.Println(len(set.Tiles), "tiles in", len(m.Options), "variants")
	// Output:
	// wall (16,16) variants: 1
	// main (16,16) variants: 2
	// elbow (16,16) variants: 4
	// 10 tiles in 29 variants
}

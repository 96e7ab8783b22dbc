package overlapping_test

import (
	"fmt"
	"image"
	"image/color"

	"github.com/collapselab/collapselab/core/model/overlapping"
)

// One dot gives five patterns of 2 by 2: the blank one, and one with the dot in each corner.
func Example() {
	sample := image.NewNRGBA(image.Rect(0, 0, 4, 4))
	sample.Set(1, 1, color.White)
	settings := overlapping.Settings{N: 2, Symmetry: 1}
	m, _ := overlapping.Learn(sample, settings)
	for _, pattern := range m.Options {
		fmt.Println(pattern.Label, "at", overlapping.Occurrences(sample, settings, pattern.Look))
	}
	// Output:
	// pattern 1 at [(0,0)]
	// pattern 2 at [(1,0)]
	// pattern 3 at [(2,0) (2,1) (0,2) (1,2) (2,2)]
	// pattern 4 at [(0,1)]
	// pattern 5 at [(1,1)]
}

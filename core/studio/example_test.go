package studio_test

import (
	"fmt"
	"image"
	"image/color"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/square"
	"github.com/collapselab/collapselab/core/studio"
)

// Each edit returns a copy, which leaves the earlier drawing for undo.
func Example() {
	blue, green := color.NRGBA{B: 255, A: 255}, color.NRGBA{G: 255, A: 255}
	sea := studio.Draw(square.New(4), true, blue, []image.Point{{0, 0}})
	shore := studio.Draw(sea, false, green, []image.Point{{0, 3}, {3, 3}})
	for _, swatch := range studio.Palette(shore) {
		fmt.Println(picture.Hex(swatch.Colour), swatch.Pixels)
	}
	fmt.Println("colours before the line:", len(studio.Palette(sea)))
	// Output:
	// #0000ff 12
	// #00ff00 4
	// colours before the line: 1
}

package paint_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

// A decided cell shows its tile, and an open one a translucent blend of its options.
func Example() {
	s, _ := scene.Parse([]byte(`{"lab":"tiled","example":"coast","width":4,"height":3,"pins":[{"x":0,"y":0,"tile":"Sea"}]}`))
	board, problem, _ := scene.Prepare(s.(scene.Collapse), scene.Files{})
	solver := wfc.New(problem)
	solver.Step() // only applies the pin
	img := paint.Whole(paint.Frame{Board: board, View: paint.Picture, Wave: solver}, 1)
	fmt.Println(img.Rect.Size())
	fmt.Println("sea:", picture.Hex(img.NRGBAAt(0, 0)))
	fmt.Println("sea or coast:", picture.Hex(img.NRGBAAt(1, 0)))
	// Output:
	// (4,3)
	// sea: #2f6fb7
	// sea or coast: #5f89af8c
}

package square_test

import (
	"fmt"
	"image"
	"image/color"

	"github.com/collapselab/collapselab/core/square"
)

// The pixels are numbered in their red channel, to show where each one goes.
func Example() {
	tile := square.New(2)
	for i := range 4 {
		tile.SetNRGBA(i%2, i/2, color.NRGBA{R: uint8(i + 1), A: 255})
	}
	show := func(name string, img *image.NRGBA) {
		fmt.Println(name, img.NRGBAAt(0, 0).R, img.NRGBAAt(1, 0).R, "/", img.NRGBAAt(0, 1).R, img.NRGBAAt(1, 1).R)
	}
	show("as drawn:", tile)
	show("turned:", square.Turn(tile))
	show("mirrored:", square.Mirror(tile))
	// Output:
	// as drawn: 1 2 / 3 4
	// turned: 2 4 / 1 3
	// mirrored: 2 1 / 4 3
}

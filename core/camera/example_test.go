package camera_test

import (
	"fmt"
	"image"

	"github.com/collapselab/collapselab/core/camera"
)

// Zooming keeps still the square that is under the pointer.
func Example() {
	var c camera.Camera
	c.Resize(image.Pt(400, 400))
	c.Cover(image.Pt(40, 40))
	square, _ := c.SquareAt(105, 105)
	fmt.Println(square, "in", c.Window())
	c.Zoom(2, 105, 105)
	square, _ = c.SquareAt(105, 105)
	fmt.Println(square, "in", c.Window())
	// Output:
	// (10,10) in (0,0)-(40,40)
	// (10,10) in (5,5)-(26,26)
}

package picture_test

import (
	"fmt"
	"image"

	"github.com/collapselab/collapselab/core/format/picture"
)

// A translucent colour comes back exactly, since it is never premultiplied.
func Example() {
	glass, _ := picture.ParseHex("#2f6fb710")
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	img.SetNRGBA(0, 0, glass)
	data, _ := picture.PNG(img)
	read, _ := picture.Decode(data)
	fmt.Println(read.Rect.Size(), picture.Hex(read.NRGBAAt(0, 0)))
	// Output:
	// (2,1) #2f6fb710
}

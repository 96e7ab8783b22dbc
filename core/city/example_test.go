package city_test

import (
	"fmt"
	"image"

	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/core/city/kit"
)

// A chunk is the same whichever others were made before it.
func Example() {
	c, _ := city.New(1, nil)
	chunk, _ := c.Chunk(image.Pt(3, -2))
	for y := range 3 {
		fmt.Println("level", y, "has", kit.Variants()[chunk[city.Index(2, y, 2)]].Name)
	}
	other, _ := city.New(1, nil)
	other.Chunk(image.Pt(2, -2))
	again, _ := other.Chunk(image.Pt(3, -2))
	fmt.Println(*again == *chunk)
	// Output:
	// level 0 has block 0
	// level 1 has arched-windows 0
	// level 2 has balustrade 0
	// true
}

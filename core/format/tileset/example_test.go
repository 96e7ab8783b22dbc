package tileset_test

import (
	"fmt"
	"image"

	"github.com/collapselab/collapselab/core/format/tileset"
	"github.com/collapselab/collapselab/core/square"
)

// The caller finds the images, so they may come from a folder or a zip.
func Example() {
	set, _ := tileset.Read([]byte(`<set>
		<tiles><tile name="grass" symmetry="X"/><tile name="road" symmetry="I"/></tiles>
		<neighbors><neighbor left="grass" right="road"/></neighbors>
	</set>`), func(name string) (*image.NRGBA, error) {
		fmt.Println("needs", name)
		return square.New(8), nil
	})
	fmt.Println(len(set.Tiles), "tiles in", len(set.Poses()), "variants")
	// Output:
	// needs grass.png
	// needs road.png
	// 2 tiles in 3 variants
}

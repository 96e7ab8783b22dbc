package xmltree_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/xmltree"
)

// An error names the line of its element.
func Example() {
	root, _ := xmltree.Parse([]byte(`<set><tiles>
		<tile name="grass" upright="True"/>
		<tile name="road" upright="maybe"/>
	</tiles></set>`))
	for _, tile := range root.Find("tiles", "tile") {
		upright, err := tile.Bool("upright", false)
		fmt.Println(tile.Attrs["name"], upright, err)
	}
	// Output:
	// grass true <nil>
	// road false line 3: upright="maybe" is neither True nor False
}

package examples_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/examples"
)

// Scenes and links ask for a built-in input by its name.
func Example() {
	coast, _ := examples.Map("coast")
	fmt.Println(coast.Width, "by", coast.Height)
	for _, kind := range coast.Kinds {
		fmt.Println(kind.Name)
	}
	_, found := examples.Sample("no such sample")
	fmt.Println(found)
	// Output:
	// 16 by 12
	// Sea
	// Coast
	// Land
	// Forest
	// Mountain
	// false
}

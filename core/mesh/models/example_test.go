package models_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/mesh/models"
)

// The knot can also be made at any level of detail.
func Example() {
	for _, model := range models.All {
		fmt.Println(model.Name)
	}
	fmt.Println(models.Knot(30, 6).Triangles(), "triangles")
	// Output:
	// knot
	// terrain
	// gear
	// block
	// 360 triangles
}

package stl_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/stl"
)

// Read tells text from binary by itself.
func Example() {
	m, _ := stl.Read([]byte(`solid sail
facet normal 0 0 1
outer loop
vertex 0 0 0
vertex 1 0 0
vertex 0 1 0
endloop
endfacet
endsolid sail`))
	fmt.Println(m.Corners(0))
	// Output:
	// {0 0 0} {1 0 0} {0 1 0}
}

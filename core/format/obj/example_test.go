package obj_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/obj"
)

// A square face is read as two triangles.
func Example() {
	m, _ := obj.Read([]byte(`v 0 0 0
v 1 0 0
v 1 1 0
v 0 1 0
f 1 2 3 4
`))
	fmt.Print(string(obj.Write(m)))
	// Output:
	// # Made with Collapse Lab
	// v 0 0 0
	// v 1 0 0
	// v 1 1 0
	// v 0 1 0
	// f 1 2 3
	// f 1 3 4
}

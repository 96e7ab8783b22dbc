package textmap_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/textmap"
)

// A legend gives each letter a name and a colour.
func Example() {
	m, _ := textmap.Read([]byte(`S = Sea #2f6fb7
L = Land #6fbb63

SSL
SLL`))
	fmt.Printf("%d by %d: %d\n", m.Width, m.Height, m.Cells)
	for _, kind := range m.Kinds {
		fmt.Println(kind.Name, picture.Hex(kind.Colour))
	}
	// Output:
	// 3 by 2: [0 0 1 0 1 1]
	// Sea #2f6fb7
	// Land #6fbb63
}

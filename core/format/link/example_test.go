package link_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/link"
)

// A link carries the files too, so no server has to keep them.
func Example() {
	fragment := link.Encode(link.Contents{
		Scene:  []byte(`{"lab":"tiled","example":"shore.txt"}`),
		Files:  map[string][]byte{"shore.txt": []byte("SSCL")},
		Solver: 2,
	})
	contents, _ := link.Decode("https://example.com/#" + fragment)
	fmt.Printf("%s\n%s\n", contents.Scene, contents.Files)
	// Output:
	// {"lab":"tiled","example":"shore.txt"}
	// map[shore.txt:SSCL]
}

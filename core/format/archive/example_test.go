package archive_test

import (
	"fmt"
	"strings"

	"github.com/collapselab/collapselab/core/format/archive"
)

// Only the wanted files are unpacked.
func Example() {
	data, _ := archive.Zip(map[string][]byte{
		"maps/coast.txt": []byte("SSCL"),
		"notes.doc":      []byte("not a map"),
	})
	files, _ := archive.Unzip(data, func(name string) bool { return strings.HasSuffix(name, ".txt") })
	fmt.Printf("%s\n", files)
	// Output:
	// map[maps/coast.txt:SSCL]
}

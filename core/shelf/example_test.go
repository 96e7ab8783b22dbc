package shelf_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/shelf"
)

// Each file goes to the lab that can use it.
func Example() {
	var s shelf.Shelf
	for _, files := range []scene.Files{
		{"shore.txt": []byte("SSL\nSLL\n")},
		{"sail.obj": []byte("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")},
	} {
		doc, _ := s.Add(files, scene.NewTiled())
		fmt.Println(s.Entries[s.Picked].Title, "opens in the lab", scene.HeadOf(doc.Scene).Lab)
	}
	// Output:
	// shore.txt opens in the lab tiled
	// sail.obj opens in the lab mesh
}

package glb_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/glb"
	"github.com/collapselab/collapselab/core/mesh"
)

// A mesh is stored once, and read back at each of its places.
func Example() {
	triangle := &mesh.Mesh{Positions: [][3]float32{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, Indices: []uint32{0, 1, 2}}
	places := []glb.Place{{}, {At: [3]float64{5, 0, 0}}}
	data, _ := glb.Write([]glb.Model{{Name: "sail", Mesh: triangle, Places: places}})
	m, _ := glb.Read(data)
	for i := range m.Triangles() {
		fmt.Println(m.Corners(i))
	}
	// Output:
	// {0 0 0} {1 0 0} {0 1 0}
	// {5 0 0} {6 0 0} {5 1 0}
}

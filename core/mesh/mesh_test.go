package mesh_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/mesh/models"
)

func Example() {
	square := &mesh.Mesh{Positions: [][3]float32{{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}}}
	square.AddPolygon([]uint32{0, 1, 2, 3})
	fmt.Println(square.Hit(mesh.Vec{X: 0.5, Y: 1, Z: 3}, mesh.Vec{Z: -1}))
	// Output: {0.5 1 0} true
}

func TestNoPlaceOnAMeshIsNearerThanTheTreesFoot(t *testing.T) {
	m := models.Knot(12, 4)
	tree := mesh.NewTree(m, func() {})
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.SliceOfN(rapid.Float64Range(-4, 4), 3, 3).Draw(t, "place")
		p, least := mesh.Vec{X: at[0], Y: at[1], Z: at[2]}, math.Inf(1)
		for f := range m.Triangles() {
			a, b, c := m.Corners(f)
			for i := range 11 * 11 {
				least = min(least, a.Towards(b.Towards(c, float64(i%11)/10), float64(i/11)/10).Sub(p).Len())
			}
		}
		foot := tree.Nearest(p)
		if got := m.At(foot.Triangle, foot.Shares).Sub(p).Len(); got > least+1e-9 || min(foot.Shares.X, foot.Shares.Y, foot.Shares.Z) < 0 {
			t.Fatalf("%+v is %v away, and another place %v", foot, got, least)
		}
	})
}

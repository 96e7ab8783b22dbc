package lod

import (
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/mesh"
)

// An Operation joins one point, or two, to another, which goes to a place. Each is named by a vertex.
type Operation struct {
	From []uint32
	To   uint32
	At   mesh.Vec
	Cost float64
}

// Operation returns the one that comes after a step. It takes away the last triangles of the step's level.
func (r *Recording) Operation(step int) Operation {
	o := Operation{Cost: float64(r.Steps[step+1].Cost)}
	for v := r.Steps[step+1].Vertices; v < r.Steps[step].Vertices; v++ {
		m := r.Merges[len(r.Positions)-1-int(v)]
		if o.To, o.At = m.To, mesh.VecOf(m.At); !slices.Contains(o.From, r.Points[v]) {
			o.From = append(o.From, r.Points[v])
		}
	}
	return o
}

// Obstacles says why there is no step after the last.
func (r *Recording) Obstacles() string {
	var held [Locked + 1]bool
	for _, hold := range r.Holds[:r.Steps[r.Last()].Vertices] {
		held[hold] = true
	}
	var reasons []string
	for hold, reason := range [...]string{
		Free: "flip a face or pinch the surface shut", Outline: "lose an outline", Seam: "tear a UV seam or cross a crease",
		Junction: "move a corner of creases, seams or outlines", Tangle: "move a vertex where the surface is not one simple sheet", Locked: "take a locked edge",
	} {
		if held[hold] {
			reasons = append(reasons, reason)
		}
	}
	if last := len(reasons) - 1; last > 0 {
		reasons[last] = "or " + reasons[last]
	}
	return "each operation that is left would " + strings.Join(reasons, ", ")
}

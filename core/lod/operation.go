package lod

import (
	"fmt"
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
	var held [Locked + 1]int
	left := 0
	for v, hold := range r.Holds[:r.Steps[r.Last()].Vertices] {
		if r.Points[v] == uint32(v) {
			held[hold]++
			left++
		}
	}
	lines := map[bool]string{false: "a crease", true: "a UV seam or a crease"}[len(r.UVs) > 0]
	var reasons []string
	for hold, reason := range [...]string{
		Outline: "on an outline", Seam: "on " + lines, Junction: "at a corner of an outline, seam or crease",
		Tangle: "where the surface is not one simple sheet", Locked: "locked",
	} {
		if held[hold] > 0 && Hold(hold) != Free {
			reasons = append(reasons, fmt.Sprint(held[hold], " ", reason))
		}
	}
	if len(reasons) == 0 {
		return "any further operation would flip a face or pinch the surface"
	}
	return fmt.Sprintf("the %d vertices left include %s; any further operation would take one from its place, flip a face or pinch the surface", left, strings.Join(reasons, ", "))
}

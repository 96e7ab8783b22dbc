package lod

import (
	"slices"
	"sort"

	"github.com/collapselab/collapselab/core/mesh"
)

// A Recording is a progressive mesh. Its vertices and triangles are in the reverse of the order in which they go,
// so each level has the first few of both. Only one goroutine at a time may measure or refit with it.
type Recording struct {
	Settings
	mesh.Mesh
	// Points has for each vertex the first one at its place. They differ along seams.
	Points []uint32 `json:"-" buffer:"points"`
	Holds  []Hold   `json:"-" buffer:"holds"`
	// Merges[i] takes away the vertex that is i from the last.
	Merges []Merge `json:"-" buffer:"merges"`
	// Steps[0] is the whole mesh.
	Steps []Step `json:"-" buffer:"steps"`
	// Size is the diagonal of the box round the mesh, and Radius how far that reaches from the box's Middle.
	Middle       mesh.Vec
	Size, Radius float64

	tree *mesh.Tree
}

// A Merge joins a vertex to another, which goes to a place, and takes a share of the first one's normal and UV.
type Merge struct {
	To    uint32
	At    [3]float32
	Share float32
}

// A Step is what is left after an operation, and what that cost.
type Step struct {
	Vertices, Triangles uint32
	Cost                float32
}

func (w *web) recording(settings Settings, indices [][3]int32, steps []Step) *Recording {
	count := len(w.wedgeHost)
	r := &Recording{Settings: settings, Points: make([]uint32, count), Holds: make([]Hold, count), Merges: make([]Merge, len(w.merges)), Steps: steps}
	places := slices.Repeat([]int32{none}, count)
	for i := range w.merges {
		places[w.merges[i].from] = int32(count - 1 - i)
	}
	order, kept := make([]int32, count), int32(0)
	for wedge := range places {
		if places[wedge] == none {
			places[wedge] = kept
			kept++
		}
		order[places[wedge]] = int32(wedge)
	}
	r.Positions, r.Normals, r.UVs = pick(w.wedges.Positions, order), pick(w.wedges.Normals, order), pick(w.wedges.UVs, order)
	for i, n := range r.Normals {
		r.Normals[i] = mesh.VecOf(n).Unit().Floats()
	}
	firsts := make([]uint32, len(w.points)) // counted from 1
	for v, wedge := range order {
		p := w.wedgeHost[wedge]
		if firsts[p] == 0 {
			firsts[p] = uint32(v + 1)
		}
		r.Points[v], r.Holds[v] = firsts[p]-1, w.points[p].hold
	}
	for i := range w.merges {
		r.Merges[i] = w.merges[i].Merge
		r.Merges[i].To = uint32(places[r.Merges[i].To])
	}
	for i := range w.faces {
		if w.faces[i].spoke[0] != none {
			w.removed = append(w.removed, int32(i))
		}
	}
	r.Indices = make([]uint32, 0, 3*len(indices))
	for _, f := range slices.Backward(w.removed) {
		r.Indices = append(r.Indices, uint32(places[indices[f][0]]), uint32(places[indices[f][1]]), uint32(places[indices[f][2]]))
	}
	r.Middle, r.Size = w.middle, w.size
	for _, p := range r.Positions {
		r.Radius = max(r.Radius, mesh.VecOf(p).Sub(r.Middle).Len())
	}
	return r
}

func pick[T any](all []T, order []int32) (picked []T) {
	if len(all) > 0 {
		picked = make([]T, len(order))
	}
	for i := range picked {
		picked[i] = all[order[i]]
	}
	return picked
}

// Last returns the number of the last step.
func (r *Recording) Last() int { return len(r.Steps) - 1 }

// Count returns how many triangles a step leaves.
func (r *Recording) Count(step int) int { return int(r.Steps[step].Triangles) }

// StepFor returns the first step that leaves at most so many triangles, or else the last.
func (r *Recording) StepFor(triangles int) int {
	return sort.Search(r.Last(), func(step int) bool { return r.Count(step) <= triangles })
}

func (r *Recording) merges(step int) []Merge {
	return r.Merges[:len(r.Positions)-int(r.Steps[step].Vertices)]
}

// heirs returns for each vertex the one that stands for it after a step.
func (r *Recording) heirs(step int) []uint32 {
	heirs, left := make([]uint32, len(r.Positions)), int(r.Steps[step].Vertices)
	for v := range heirs[:left] {
		heirs[v] = uint32(v)
	}
	for v := left; v < len(heirs); v++ {
		heirs[v] = heirs[r.Merges[len(heirs)-1-v].To]
	}
	return heirs
}

// Level returns the mesh after a step.
func (r *Recording) Level(step int) *mesh.Mesh {
	heirs, left, merges := r.heirs(step), r.Steps[step].Vertices, r.merges(step)
	positions, indices := slices.Clone(r.Positions[:left]), make([]uint32, 3*r.Count(step))
	for i, v := range r.Indices[:len(indices)] {
		indices[i] = heirs[v]
	}
	for i := range merges {
		if m := &merges[i]; m.To < left {
			positions[m.To] = m.At
		}
	}
	return &mesh.Mesh{Positions: positions, Indices: indices, Normals: blend(r.Normals, merges, left), UVs: blend(r.UVs, merges, left)}
}

func blend[T [2]float32 | [3]float32](values []T, merges []Merge, left uint32) []T {
	if len(values) == 0 {
		return nil
	}
	values = slices.Clone(values)
	for i := range merges {
		from, to, share := &values[len(values)-1-i], &values[merges[i].To], merges[i].Share
		for k := range len(*to) {
			(*to)[k] += float32(((*from)[k] - (*to)[k]) * share)
		}
	}
	return values[:left]
}

// Morph returns where the vertices of one step's level lie in the level of a later step.
// Moved there, the triangles that remain are that level's, and the others have no area.
func (r *Recording) Morph(step, later int, level *mesh.Mesh) [][3]float32 {
	targets := make([][3]float32, r.Steps[step].Vertices)
	for v, heir := range r.heirs(later)[:len(targets)] {
		targets[v] = level.Positions[heir]
	}
	return targets
}

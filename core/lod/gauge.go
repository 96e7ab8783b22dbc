package lod

import (
	"math"

	"github.com/collapselab/collapselab/core/mesh"
)

// A pair is a place on the original and one on a level. One of them was sampled, and the other is the nearest to it.
type pair struct {
	original vec
	mesh.Foot
}

// sample spreads places evenly over a mesh.
func sample(m *mesh.Mesh, count int, progress Progress, visit func(triangle int32, shares vec)) {
	area, reached, t := 0.0, 0.0, -1
	for t := range m.Triangles() {
		progress.at(t, 1, 0, 0)
		area += mesh.Normal(m.Corners(t)).Len()
	}
	for i := range count {
		progress.at(i, count, 0, 0)
		for t < 0 || t+1 < m.Triangles() && reached < (float64(i)+0.5)/float64(count)*area {
			t++
			reached += mesh.Normal(m.Corners(t)).Len()
		}
		u, v := float64(uint32(i)*3242174889)/(1<<32), float64(uint32(i)*2447445414)/(1<<32) // by the plastic number, which leaves no gaps
		if u+v > 1 {
			u, v = 1-u, 1-v
		}
		visit(int32(t), vec{X: 1 - u - v, Y: u, Z: v})
	}
}

// pairs samples both the original and a level, so that what sticks out counts as well as what is missing.
// After those come the level's vertices, since the tip of a spike has no area.
func (r *Recording) pairs(level *mesh.Mesh, samples int, progress Progress) []pair {
	pause := func() { progress.at(0, 1, 0, 0) }
	if r.tree == nil {
		r.tree = mesh.NewTree(&r.Mesh, pause)
	}
	pairs, tree := make([]pair, 0, 2*samples+len(level.Positions)), mesh.NewTree(level, pause)
	sample(&r.Mesh, samples, progress, func(triangle int32, shares vec) {
		at := r.At(triangle, shares)
		pairs = append(pairs, pair{at, tree.Nearest(at)})
	})
	back := func(triangle int32, shares vec) {
		foot := r.tree.Nearest(level.At(triangle, shares))
		pairs = append(pairs, pair{r.At(foot.Triangle, foot.Shares), mesh.Foot{Triangle: triangle, Shares: shares, Normal: foot.Normal}})
	}
	sample(level, samples, progress, back)
	seen := make([]bool, len(level.Positions))
	for i, v := range level.Indices {
		if progress.at(i, 1, 0, 0); !seen[v] {
			seen[v] = true
			back(int32(i/3), [...]vec{{X: 1}, {Y: 1}, {Z: 1}}[i%3])
		}
	}
	return pairs
}

// gap returns the way from the level to the original.
func (p *pair) gap(level *mesh.Mesh) vec { return p.original.Sub(level.At(p.Triangle, p.Shares)) }

// spread calls visit for the three points of a pair's triangle.
func (r *Recording) spread(p *pair, level *mesh.Mesh, visit func(point uint32, share float64)) {
	corners := level.Indices[3*p.Triangle:][:3]
	visit(r.Points[corners[0]], p.Shares.X)
	visit(r.Points[corners[1]], p.Shares.Y)
	visit(r.Points[corners[2]], p.Shares.Z)
}

// An Error is how far a level and the original lie from each other, as shares of the model's size.
type Error struct{ RMS, Max float64 }

// Measure returns the error of a level, from some samples each way, and the rms error round each of its vertices.
func (r *Recording) Measure(level *mesh.Mesh, samples int, progress Progress) (e Error, byVertex []float32) {
	pairs, sums := r.pairs(level, samples, progress), make([][2]float64, len(level.Positions))
	for i := range pairs {
		progress.at(i, len(pairs), 0, 0)
		square := pairs[i].gap(level).Square() / (r.Size * r.Size)
		if e.Max = max(e.Max, square); i < 2*samples {
			e.RMS += square
		}
		r.spread(&pairs[i], level, func(p uint32, share float64) { sums[p][0], sums[p][1] = sums[p][0]+share*square, sums[p][1]+share })
	}
	byVertex = make([]float32, len(sums))
	for v := range byVertex {
		if sum := sums[r.Points[v]]; sum[1] > 0 {
			byVertex[v] = float32(math.Sqrt(sum[0] / sum[1]))
		}
	}
	return Error{math.Sqrt(e.RMS / float64(2*samples)), math.Sqrt(e.Max)}, byVertex
}

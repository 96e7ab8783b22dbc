package lod

import (
	"math"

	"github.com/collapselab/collapselab/core/mesh"
)

// A sample is a place on the original surface, and the nearest one on a level.
type sample struct {
	at     vec
	normal vec // the way from the level to it, or else the level's normal
	// The nearest place is a mean of three points, by shares.
	points [3]uint32
	shares vec
}

// A gauge holds a level against the original.
type gauge struct {
	*Recording
	at      []vec
	corners []uint32 // three points for each triangle
	// The triangles of point p are fans[starts[p]:starts[p+1]].
	starts, fans []int32
	samples      []sample
}

// newGauge spreads samples evenly over the original. Each starts at the point that stands for its triangle.
func (r *Recording) newGauge(step int, level *mesh.Mesh, samples int, progress Progress) *gauge {
	g := &gauge{Recording: r, at: make([]vec, len(level.Positions)), corners: make([]uint32, len(level.Indices)), starts: make([]int32, len(level.Positions)+2), fans: make([]int32, len(level.Indices))}
	for v, p := range level.Positions {
		g.at[v] = mesh.VecOf(p)
	}
	for i, v := range level.Indices {
		g.corners[i] = r.Points[v]
		g.starts[r.Points[v]+2]++
	}
	for p := range g.starts[1:] {
		g.starts[p+1] += g.starts[p]
	}
	for i, p := range g.corners {
		g.fans[g.starts[p+1]] = int32(i / 3)
		g.starts[p+1]++
	}

	areas, heirs := make([]float64, r.Triangles()+1), r.heirs(step)
	for t := range r.Triangles() {
		progress.at(t, r.Triangles(), 0, 0)
		areas[t+1] = areas[t] + mesh.Normal(r.Corners(t)).Len()
	}
	g.samples = make([]sample, samples)
	t := 0
	for i := range g.samples {
		progress.at(i, samples, 0, 0)
		for t+1 < r.Triangles() && areas[t+1] < (float64(i)+0.5)/float64(samples)*areas[r.Triangles()] {
			t++
		}
		u, v := float64(uint32(i)*3242174889)/(1<<32), float64(uint32(i)*2447445414)/(1<<32) // by the plastic number, which spreads them evenly
		if u+v > 1 {
			u, v = 1-u, 1-v
		}
		a, b, c := r.Corners(t)
		s := &g.samples[i]
		s.at, s.shares = a.Add(b.Sub(a).Times(u)).Add(c.Sub(a).Times(v)), vec{X: 1 - u - v, Y: u, Z: v}
		for k, vertex := range r.Indices[3*t:][:3] {
			s.points[k] = r.Points[heirs[vertex]]
		}
	}
	return g
}

// gap returns the way from a sample's place on the level to the original.
func (g *gauge) gap(s *sample) vec {
	return s.at.Sub(g.at[s.points[0]].Times(s.shares.X)).Sub(g.at[s.points[1]].Times(s.shares.Y)).Sub(g.at[s.points[2]].Times(s.shares.Z))
}

// settle walks each sample over the level to the nearest place. Unlike a search in space, it stays on its own side of a thin part.
func (g *gauge) settle(progress Progress) {
	for i := range g.samples {
		progress.at(i, len(g.samples), 0, 0)
		s := &g.samples[i]
		best, within, searched := math.Inf(1), false, [3]uint32{math.MaxUint32, math.MaxUint32, math.MaxUint32}
		for turn := 0; turn < 12 && !within; turn++ {
			p, share := uint32(0), -1.0
			for k, weight := range [...]float64{s.shares.X, s.shares.Y, s.shares.Z} {
				if q := s.points[k]; weight > share && q != searched[0] && q != searched[1] && q != searched[2] {
					p, share = q, weight
				}
			}
			if share < 0 {
				break
			}
			searched[turn%3] = p
			fan := g.fans[g.starts[p]:g.starts[p+1]]
			for _, t := range fan[:min(len(fan), 16*crowd)] {
				points := [3]uint32(g.corners[3*t:])
				a, b, c := g.at[points[0]], g.at[points[1]], g.at[points[2]]
				if shares, way, inside, distance := nearest(s.at, a, b, c, best); distance < best {
					best, within, s.points, s.shares, s.normal = distance, inside, points, shares, way
				}
			}
			within = within && turn > 0
		}
		s.normal = s.normal.Unit()
	}
}

// nearest finds the place on a triangle that is nearest to p, unless the square of its distance would be over a limit.
func nearest(p, a, b, c vec, limit float64) (shares, way vec, inside bool, square float64) {
	normal := mesh.Normal(a, b, c)
	a, b, c = a.Sub(p), b.Sub(p), c.Sub(p)
	area, height := normal.Square(), normal.Dot(a)
	if height*height > limit*area {
		return shares, way, false, limit
	}
	if shares = (vec{X: b.Cross(c).Dot(normal), Y: c.Cross(a).Dot(normal), Z: a.Cross(b).Dot(normal)}); shares.X > 0 && shares.Y > 0 && shares.Z > 0 {
		return shares.Times(1 / (shares.X + shares.Y + shares.Z)), normal, true, height * height / area
	}
	sides, square := shares, limit
	if t := (vec{}).Along(a, b); sides.Z <= 0 && a.Towards(b, t).Square() < square {
		shares, way = vec{X: 1 - t, Y: t}, a.Towards(b, t)
		square = way.Square()
	}
	if t := (vec{}).Along(b, c); sides.X <= 0 && b.Towards(c, t).Square() < square {
		shares, way = vec{Y: 1 - t, Z: t}, b.Towards(c, t)
		square = way.Square()
	}
	if t := (vec{}).Along(c, a); sides.Y <= 0 && c.Towards(a, t).Square() < square {
		shares, way = vec{Z: 1 - t, X: t}, c.Towards(a, t)
		square = way.Square()
	}
	return shares, way, false, square
}

// An Error is how far the original lies from a level, as shares of the model's size.
type Error struct{ RMS, Max float64 }

// Measure returns the error of a step's level, from some samples, and the rms error round each of its vertices.
func (r *Recording) Measure(step int, level *mesh.Mesh, samples int, progress Progress) (e Error, byVertex []float32) {
	g := r.newGauge(step, level, samples, progress)
	g.settle(progress)
	sums := make([][2]float64, len(level.Positions))
	for i := range g.samples {
		s := &g.samples[i]
		square := g.gap(s).Square() / (r.Size * r.Size)
		e.RMS, e.Max = e.RMS+square, max(e.Max, square)
		for k, share := range [...]float64{s.shares.X, s.shares.Y, s.shares.Z} {
			sum := &sums[s.points[k]]
			sum[0], sum[1] = sum[0]+share*square, sum[1]+share
		}
	}
	byVertex = make([]float32, len(sums))
	for v := range byVertex {
		if sum := sums[r.Points[v]]; sum[1] > 0 {
			byVertex[v] = float32(math.Sqrt(sum[0] / sum[1]))
		}
	}
	return Error{math.Sqrt(e.RMS / float64(samples)), math.Sqrt(e.Max)}, byVertex
}

package lod_test

import (
	"math"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/mesh"
)

type vec = mesh.Vec

// quads adds a grid of separate triangles. The UVs of chart c lie between 10c and 10c + 1.
func quads(m *mesh.Mesh, across, up int, at func(i, j int) vec, chart func(i, j int) int) {
	for cell := range across * up {
		i, j := cell%across, cell/across
		c := chart(i, j)
		for _, d := range [][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}} {
			if c >= 0 {
				m.Indices, m.Positions = append(m.Indices, uint32(len(m.Positions))), append(m.Positions, at(i+d[0], j+d[1]).Floats())
				m.UVs = append(m.UVs, [2]float32{float32(10*c) + float32(i+d[0])/float32(across), float32(j+d[1]) / float32(up)})
			}
		}
	}
}

func oneChart(int, int) int { return 0 }

func bumps(t *rapid.T, height float64) func(i, j int) float64 {
	values := rapid.SliceOfN(rapid.Float64Range(-height, height), 37, 37).Draw(t, "bumps")
	return func(i, j int) float64 { return values[(5*i+11*j)%37] }
}

// sheet has an outline, a hole, and charts that meet in junctions.
func sheet(t *rapid.T) *mesh.Mesh {
	m, side, bump := &mesh.Mesh{}, rapid.IntRange(5, 12).Draw(t, "side"), bumps(t, rapid.SampledFrom([]float64{0, 0.2, 1}).Draw(t, "height"))
	hole, seam := rapid.IntRange(1, side-3).Draw(t, "hole"), rapid.IntRange(0, side).Draw(t, "seam")
	quads(m, side, side, func(i, j int) vec { return vec{X: float64(i), Y: float64(j), Z: bump(i, j)} }, func(i, j int) int {
		switch {
		case i == hole && (j == hole || j == hole+1):
			return -1
		case i < seam:
			return 0
		default:
			return 1 + min(j/4, 1)
		}
	})
	return m
}

func torus(t *rapid.T) *mesh.Mesh {
	m, across, up, bump := &mesh.Mesh{}, rapid.IntRange(5, 16).Draw(t, "across"), rapid.IntRange(4, 10).Draw(t, "up"), bumps(t, 0.2)
	quads(m, across, up, func(i, j int) vec {
		u, v, r := 2*math.Pi*float64(i%across)/float64(across), 2*math.Pi*float64(j%up)/float64(up), 1+bump(i%across, j%up)
		return vec{X: (3 + r*math.Cos(v)) * math.Cos(u), Y: (3 + r*math.Cos(v)) * math.Sin(u), Z: r * math.Sin(v)}
	}, oneChart)
	if rapid.Bool().Draw(t, "bare") {
		m.UVs = nil
	}
	return m
}

// box has straight creases, from 0 to side, and bumps between them.
func box(side int, bump func(i, j int) float64) *mesh.Mesh {
	m := &mesh.Mesh{}
	for face := range 6 {
		quads(m, side, side, func(i, j int) vec {
			p := [3]float64{float64(i), float64(j), float64(face % 2 * side)}
			if i%side != 0 && j%side != 0 {
				p[2] += bump(i, j)
			}
			if face%2 == 0 {
				p[0], p[1] = p[1], p[0]
			}
			return vec{X: p[face/2%3], Y: p[(face/2+1)%3], Z: p[(face/2+2)%3]}
		}, oneChart)
	}
	m.UVs = nil
	return m
}

func anyShape(t *rapid.T) *mesh.Mesh {
	return rapid.SampledFrom([]func(*rapid.T) *mesh.Mesh{sheet, torus, func(t *rapid.T) *mesh.Mesh {
		return box(rapid.IntRange(1, 5).Draw(t, "side"), bumps(t, 0.1))
	}}).Draw(t, "shape")(t)
}

// soup is any triangles at all on a few places.
func soup(t *rapid.T) *mesh.Mesh {
	m := &mesh.Mesh{}
	if rapid.Bool().Draw(t, "on a surface") {
		m = anyShape(t).Bare()
	}
	for range 8 {
		m.Positions = append(m.Positions, [3]float32(rapid.SliceOfN(rapid.SampledFrom([]float32{0, 1, 2, 1e-20, 1e20}), 3, 3).Draw(t, "place")))
	}
	count := 3 * rapid.IntRange(1, 20).Draw(t, "triangles")
	m.Indices = append(m.Indices, rapid.SliceOfN(rapid.Uint32Range(0, uint32(len(m.Positions)-1)), count, count).Draw(t, "indices")...)
	for i := 0; i+2 < len(m.Indices); i += 3 * rapid.IntRange(1, 60).Draw(t, "gap") {
		m.Indices[i], m.Indices[i+1] = m.Indices[i+1], m.Indices[i]
	}
	return m
}

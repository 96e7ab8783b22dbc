package models

import (
	"math"

	"github.com/collapselab/collapselab/core/mesh"
)

// A house has its far left corner at x and z. Its sizes are in cells, which are a metre, and a window takes three.
type house struct {
	x, z                 float64
	width, depth, height int
	gable                float64 // the slope of its roof
}

func block() *mesh.Mesh {
	m := &mesh.Mesh{}
	sheet(m, 12, 10, func(i, j int) vec { return vec{X: 4*float64(i) - 24, Z: 20 - 4*float64(j)} })
	for _, h := range []house{{-21, -17, 12, 12, 24, 0}, {-6, -17, 12, 9, 15, 0.8}, {9, -17, 12, 12, 12, 0}, {-21, 2, 12, 15, 9, 0.8}, {9, 5, 12, 9, 6, 0.8}} {
		h.build(m)
	}
	ball(m, vec{X: 15, Y: 12, Z: -11}, 5, 0)
	for _, at := range []vec{{X: -3, Y: 2.2, Z: 2}, {X: 3, Y: 2.2, Z: 9}, {X: -3, Y: 2.2, Z: 15}} {
		ball(m, at, 2.6, 0.08)
	}
	return m
}

func (h house) build(m *mesh.Mesh) {
	at := func(x, y, z int) vec {
		roof := h.gable * float64(min(x, h.width-x)*max(y-h.height+1, 0))
		return vec{X: h.x + float64(x), Y: float64(y) + roof, Z: h.z + float64(z)}
	}
	wall := func(length int, out vec, place func(i, j int) vec) {
		sheet(m, length, h.height, func(i, j int) vec {
			if i%3 > 0 && j%3 > 0 {
				return place(i, j).Sub(out.Times(0.3))
			}
			return place(i, j)
		})
	}
	wall(h.width, vec{Z: 1}, func(i, j int) vec { return at(i, j, h.depth) })
	wall(h.depth, vec{X: 1}, func(i, j int) vec { return at(h.width, j, h.depth-i) })
	wall(h.width, vec{Z: -1}, func(i, j int) vec { return at(h.width-i, j, 0) })
	wall(h.depth, vec{X: -1}, func(i, j int) vec { return at(0, j, i) })
	sheet(m, h.width, h.depth, func(i, j int) vec { return at(i, h.height, h.depth-j) })
}

// ball adds a dome or, with lumps, a bush.
func ball(m *mesh.Mesh, centre vec, radius, lumps float64) {
	const round, up = 20, 10
	sheet(m, round, up, func(i, j int) vec {
		sin, cos := math.Sincos(turn(i, round))
		wide, low := math.Sincos(turn(j, 2*up))
		return centre.Add(vec{X: wide * sin, Y: -low, Z: wide * cos}.Times(radius * (1 + lumps*wide*math.Sin(5*turn(i, round)+2*float64(j)))))
	})
}

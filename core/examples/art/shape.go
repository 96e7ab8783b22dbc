package art

import (
	"image"
	"math"
)

// A shape gives the distance of a point from it. Shapes measure in half pixels from the centre of the tile,
// so pixels lie at odd numbers from -edge to edge.
type shape func(u, v int) int

const edge = last

// The ways through a tile. A bend joins the top to the right, as variant 0 of an L does.
var across, down, bend = box(-edge, 0, edge, 0), box(0, -edge, 0, edge), ring(edge, -edge, edge)

func length(u, v int) int { return root(u*u + v*v) }

func root(n int) int { return int(math.Sqrt(float64(n))) }

func abs(n int) int { return max(n, -n) }

func dot(u, v int) shape { return ring(u, v, 0) }

func ring(u0, v0, radius int) shape {
	return func(u, v int) int { return abs(length(u-u0, v-v0) - radius) }
}

// box is a filled rectangle, which may be as thin as a line.
func box(u0, v0, u1, v1 int) shape {
	r := image.Rect(u0, v0, u1, v1)
	return func(u, v int) int { return length(max(r.Min.X-u, 0, u-r.Max.X), max(r.Min.Y-v, 0, v-r.Max.Y)) }
}

func segment(u0, v0, u1, v1 int) shape {
	du, dv := u1-u0, v1-v0
	squared := du*du + dv*dv
	return func(u, v int) int {
		switch along, across := (u-u0)*du+(v-v0)*dv, (u-u0)*dv-(v-v0)*du; {
		case along <= 0:
			return length(u-u0, v-v0)
		case along >= squared:
			return length(u-u1, v-v1)
		default:
			return root(across * across / squared)
		}
	}
}

func union(shapes ...shape) shape {
	return func(u, v int) int {
		least := 4 * edge
		for _, s := range shapes {
			least = min(least, s(u, v))
		}
		return least
	}
}

func (s shape) moved(du, dv int) shape {
	return func(u, v int) int { return s(u-du, v-dv) }
}

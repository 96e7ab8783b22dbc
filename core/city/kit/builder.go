package kit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

type vec = mgl64.Vec3

// A Box lies along the axes.
type Box struct{ Min, Max vec }

func between(a, b vec) Box {
	return Box{vec{min(a[0], b[0]), min(a[1], b[1]), min(a[2], b[2])}, vec{max(a[0], b[0]), max(a[1], b[1]), max(a[2], b[2])}}
}

func turned(p vec, turns int) vec {
	for range turns & 3 {
		p = vec{p[2], p[1], -p[0]}
	}
	return p
}

// A paint is 0xrrggbb, and in its top byte a finish.
type paint uint32

// The finishes, which a renderer may give a pattern. A mesh has them as the fourth byte of its colours.
const (
	Smooth = iota
	Paved
	Tiled
	Wet
)

const (
	plaster paint = 0xf8f5ee
	marble  paint = 0xffffff
	stone   paint = 0xdcd3c3
	paving  paint = 0xe2d9c8 | Paved<<24
	inlay   paint = 0xc9a98b
	glass   paint = 0x39506b
	blue    paint = 0x3f7cb8
	lacquer paint = 0xc2503c
	timber  paint = 0x94704f
	tiles   paint = 0x6fa3a4 | Tiled<<24
	clay    paint = 0xd98a63 | Tiled<<24
	ridging paint = 0xe9efe9
	gold    paint = 0xe6b94f
	turf    paint = 0x9cc26f
	leaves  paint = 0x6ba35a
	needles paint = 0x437d55
	blossom paint = 0xf0a9c0
	water   paint = 0x6cc3dc | Wet<<24
)

// A builder adds to a shape, in a frame that parts can turn and move.
type builder struct {
	*Shape
	turn   int
	origin vec
}

// A part is a piece of a module. Those of a side are built for the front.
type part = func(b *builder)

func all(parts ...part) part {
	return func(b *builder) {
		for _, p := range parts {
			p(b)
		}
	}
}

// on builds parts on some sides, given as digits.
func on(sides string, parts ...part) part {
	return func(b *builder) {
		for _, side := range sides {
			all(parts...)(&builder{b.Shape, b.turn + int(side-'0'), b.origin})
		}
	}
}

func at(x, y, z float64, parts ...part) part {
	return func(b *builder) { all(parts...)(&builder{b.Shape, b.turn, b.place(vec{x, y, z})}) }
}

// pair builds parts to the left and to the right.
func pair(x float64, parts ...part) part { return all(at(-x, 0, 0, parts...), at(x, 0, 0, parts...)) }

// row builds parts at even steps from -x to x.
func row(count int, x float64, parts ...part) part {
	return func(b *builder) {
		for i := range count {
			at(x*(2*float64(i)/float64(count-1)-1), 0, 0, parts...)(b)
		}
	}
}

func (b *builder) place(p vec) vec { return turned(p, b.turn).Add(b.origin) }

// face adds a flat polygon as a fan from its first corner.
func (b *builder) face(colour paint, corners ...vec) {
	var normal vec
	for i := 2; i < len(corners); i++ {
		normal = normal.Add(corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])))
	}
	if normal.Len() < 1e-9 {
		return
	}
	m, first := &b.Mesh, uint32(len(b.Mesh.Positions))
	narrow := func(p vec) [3]float32 { return [3]float32{float32(p[0]), float32(p[1]), float32(p[2])} }
	for i, corner := range corners {
		m.Positions, m.Normals = append(m.Positions, narrow(b.place(corner))), append(m.Normals, narrow(turned(normal.Normalize(), b.turn)))
		m.Colours = append(m.Colours, [4]uint8{uint8(colour >> 16), uint8(colour >> 8), uint8(colour), uint8(colour >> 24)})
		if i >= 2 && corners[i-1].Sub(corners[0]).Cross(corner.Sub(corners[0])).Len() > 1e-9 {
			m.Indices = append(m.Indices, first, first+uint32(i)-1, first+uint32(i))
		}
	}
}

// loft joins two rings that run counter-clockwise as seen from the second.
func (b *builder) loft(colour paint, from, to []vec) {
	for i := range from {
		next := (i + 1) % len(from)
		b.face(colour, from[i], from[next], to[next], to[i])
	}
}

// block is a box to look at, centred on x = 0.
func block(colour paint, width, y0, y1, z0, z1 float64) part {
	return func(b *builder) {
		ring := func(y float64) []vec {
			return []vec{{-width / 2, y, z1}, {width / 2, y, z1}, {width / 2, y, z0}, {-width / 2, y, z0}}
		}
		low, high := ring(y0), ring(y1)
		b.loft(colour, low, high)
		if b.face(colour, high...); y0 != 0 { // what stands on the floor shows no underside
			b.face(colour, low[3], low[2], low[1], low[0])
		}
	}
}

// barrier is a box that only stops a walker.
func barrier(width, y0, y1, z0, z1 float64) part {
	return func(b *builder) {
		b.Boxes = append(b.Boxes, between(b.place(vec{-width / 2, y0, z0}), b.place(vec{width / 2, y1, z1})))
	}
}

func solid(colour paint, width, y0, y1, z0, z1 float64) part {
	return all(block(colour, width, y0, y1, z0, z1), barrier(width, y0, y1, z0, z1))
}

// post is a square block round the origin.
func post(colour paint, width, y0, y1 float64) part {
	return block(colour, width, y0, y1, -width/2, width/2)
}

func obstacle(width, height float64) part { return barrier(width, 0, height, -width/2, width/2) }

// lathe turns pairs of radius and height round the y axis. With four sides it is square, and the radius is to their middle.
func lathe(colour paint, sides int, profile ...float64) part {
	return func(b *builder) {
		var last []vec
		for i := 0; i < len(profile); i += 2 {
			ring, radius := make([]vec, sides), profile[i]/math.Cos(math.Pi/float64(sides))
			for j := range ring {
				sin, cos := math.Sincos(2 * math.Pi * (float64(j) + 0.5) / float64(sides))
				ring[j] = vec{radius * sin, profile[i+1], radius * cos}
			}
			if last != nil {
				b.loft(colour, last, ring)
			}
			last = ring
		}
	}
}

func ball(colour paint, radius, y float64) part {
	return lathe(colour, 7, 0, y-radius, 0.75*radius, y-0.6*radius, radius, y+0.1*radius, 0.6*radius, y+0.75*radius, 0, y+radius)
}

// beam runs between two points that are not above each other.
func beam(colour paint, thickness float64, from, to vec) part {
	return func(b *builder) {
		across, up := to.Sub(from).Cross(vec{0, 1, 0}).Normalize().Mul(thickness/2), vec{0, thickness / 2, 0}
		ring := func(p vec) []vec {
			return []vec{p.Add(across).Sub(up), p.Sub(across).Sub(up), p.Sub(across).Add(up), p.Add(across).Add(up)}
		}
		start, end := ring(from), ring(to)
		b.loft(colour, start, end)
		b.face(colour, end...)
		b.face(colour, start[3], start[2], start[1], start[0])
	}
}

// A figure is a polygon of x and y, counter-clockwise as seen from the front, all of which can be seen from its first corner.
type figure [][2]float64

func (f figure) ring(z float64) (ring []vec) {
	for _, p := range f {
		ring = append(ring, vec{p[0], p[1], z})
	}
	return ring
}

func oblong(width, y0, y1 float64) figure {
	return figure{{-width / 2, y0}, {width / 2, y0}, {width / 2, y1}, {-width / 2, y1}}
}

// arc runs counter-clockwise round (0, y), between angles in half turns.
func arc(radius, y, from, to float64, steps int) (f figure) {
	for i := range steps + 1 {
		sin, cos := math.Sincos(math.Pi * (from + (to-from)*float64(i)/float64(steps)))
		f = append(f, [2]float64{radius * cos, y + radius*sin})
	}
	return f
}

func arched(width, y0, y1 float64) figure {
	return append(oblong(width, y0, y1)[:2], arc(width/2, y1-width/2, 0, 1, 6)...)
}

func disc(radius, y float64) figure { return arc(radius, y, 0, 2, 12)[:12] }

// decal paints a figure on a plane that faces the front.
func decal(colour paint, f figure, z float64) part {
	return func(b *builder) { b.face(colour, f.ring(z)...) }
}

// prism gives a figure some depth.
func prism(colour paint, f figure, z0, z1 float64) part {
	return func(b *builder) {
		back := f.ring(z0)
		b.loft(colour, back, f.ring(z1))
		b.face(colour, f.ring(z1)...)
		for i, j := 1, len(back)-1; i < j; i, j = i+1, j-1 {
			back[i], back[j] = back[j], back[i]
		}
		b.face(colour, back...)
	}
}

// vault is a wall with a round arch, whose crown is at a height.
func vault(width, opening, crown, top, z0, z1 float64) part {
	spring := crown - opening/2
	right, left := figure{{width / 2, top}, {0, top}}, figure{{-width / 2, top}, {-width / 2, 0}, {-opening / 2, 0}}
	right = append(append(right, arc(opening/2, spring, 0.5, 0, 5)...), [2]float64{opening / 2, 0}, [2]float64{width / 2, 0})
	left = append(append(left, arc(opening/2, spring, 1, 0.5, 5)...), [2]float64{0, top})
	pier := (width - opening) / 2
	return all(prism(plaster, right, z0, z1), prism(plaster, left, z0, z1), pair(opening/2+pier/2, barrier(pier, 0, top, z0, z1)), barrier(width, crown, top, z0, z1))
}

// sheet lies flat at a height.
func sheet(colour paint, x0, x1, y, z0, z1 float64) part {
	return func(b *builder) { b.face(colour, vec{x0, y, z1}, vec{x1, y, z1}, vec{x1, y, z0}, vec{x0, y, z0}) }
}

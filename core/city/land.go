package city

import (
	"image"
	"iter"
	"maps"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/collapselab/collapselab/core/city/kit"
)

type vec = mgl64.Vec3

// Sight is how far one sees, in metres. Chunks are made a little farther out, and freed farther still.
const (
	Sight = 170.0
	made  = Sight + Span
	freed = made + Span
)

// A Land is the chunks that are at hand. Chunk (0, 0) has its corner at the origin. The zero value is empty.
type Land struct {
	// Version counts its changes.
	Version int
	chunks  map[image.Point]*Chunk // nil while one is being made
}

// PlaceOf returns the chunk that a position lies in.
func PlaceOf(p vec) image.Point {
	return image.Pt(int(math.Floor(p[0]/Span)), int(math.Floor(p[2]/Span)))
}

// Corner returns where a chunk starts.
func Corner(at image.Point) mgl64.Vec3 { return vec{float64(at.X) * Span, 0, float64(at.Y) * Span} }

// Put adds a chunk, or with nil, notes that it is being made.
func (l *Land) Put(at image.Point, c *Chunk) {
	if l.chunks == nil {
		l.chunks = map[image.Point]*Chunk{}
	}
	if l.chunks[at] = c; c != nil {
		l.Version++
	}
}

// Forget drops a chunk that could not be made, so that it is wanted again.
func (l *Land) Forget(at image.Point) { delete(l.chunks, at) }

// Chunk returns one, or nil.
func (l *Land) Chunk(at image.Point) *Chunk { return l.chunks[at] }

// Len returns how many chunks it holds or waits for.
func (l *Land) Len() int { return len(l.chunks) }

// distance is along the ground, to the nearest part of a chunk.
func distance(from vec, at image.Point) float64 {
	way := Corner(at).Sub(from)
	x, z := max(way[0], -way[0]-Span, 0), max(way[2], -way[2]-Span, 0)
	return math.Sqrt(x*x + z*z)
}

// Square yields the places that lie at most some chunks from one, row by row.
func Square(centre image.Point, reach int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for z := -reach; z <= reach; z++ {
			for x := -reach; x <= reach; x++ {
				if !yield(centre.Add(image.Pt(x, z))) {
					return
				}
			}
		}
	}
}

func eachAround(p vec, radius float64, visit func(at image.Point, distance float64)) {
	for at := range Square(PlaceOf(p), int(radius/Span)+1) {
		if d := distance(p, at); d <= radius {
			visit(at, d)
		}
	}
}

// Wanted frees the chunks far from a traveller, and returns the one to make next: a near one, and sooner if it lies ahead.
func (l *Land) Wanted(p, heading vec) (next image.Point, found bool) {
	maps.DeleteFunc(l.chunks, func(at image.Point, _ *Chunk) bool { return distance(p, at) > freed })
	least, ahead := math.Inf(1), p.Add(heading.Mul(Span))
	eachAround(p, made, func(at image.Point, d float64) {
		if _, known := l.chunks[at]; !known && 2*d+distance(ahead, at) < least {
			next, found, least = at, true, 2*d+distance(ahead, at)
		}
	})
	return next, found
}

// Known returns how far the land is complete round a position, up to Sight. Fog has to hide the rest.
func (l *Land) Known(p vec) float64 {
	known := Sight
	eachAround(p, Sight, func(at image.Point, d float64) {
		if l.chunks[at] == nil {
			known = min(known, d)
		}
	})
	return known
}

// cell returns the variant in a cell of the whole city, which is air above and below the levels.
func (l *Land) cell(x, y, z int) (variant uint8, known bool) {
	within := image.Pt(x, z).Mod(image.Rect(0, 0, Side, Side))
	c := l.chunks[image.Pt(x, z).Sub(within).Div(Side)]
	if c == nil || y < 0 || y >= Levels {
		return 0, c != nil
	}
	return c[Index(within.X, y, within.Y)], true
}

// eachCell visits the cells that a box touches, with the origin of each.
func (l *Land) eachCell(low, high vec, visit func(variant uint8, known bool, origin vec)) {
	for y := math.Floor(low[1] / kit.Height); y*kit.Height < high[1]; y++ {
		for z := math.Floor(low[2] / kit.Width); z*kit.Width < high[2]; z++ {
			for x := math.Floor(low[0] / kit.Width); x*kit.Width < high[0]; x++ {
				variant, known := l.cell(int(x), int(y), int(z))
				visit(variant, known, vec{(x + 0.5) * kit.Width, y * kit.Height, (z + 0.5) * kit.Width})
			}
		}
	}
}

// Meet notes the modules within a few metres of a position, and reports whether any is new.
func (l *Land) Meet(p vec, met []bool) (news bool) {
	reach := vec{5, 3, 5}
	l.eachCell(p.Sub(reach), p.Add(reach), func(variant uint8, _ bool, _ vec) {
		module := kit.Variants()[variant].Module
		news, met[module] = news || !met[module] && module > 0, true
	})
	return news
}

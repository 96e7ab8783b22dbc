package mesh

import "math"

// A Box has its sides along the axes.
type Box struct{ Low, High Vec }

// NoBox has nothing in it yet.
var NoBox = Box{Vec{math.Inf(1), math.Inf(1), math.Inf(1)}, Vec{math.Inf(-1), math.Inf(-1), math.Inf(-1)}}

// Take grows it round a place.
func (b *Box) Take(p Vec) {
	b.Low, b.High = Vec{min(b.Low.X, p.X), min(b.Low.Y, p.Y), min(b.Low.Z, p.Z)}, Vec{max(b.High.X, p.X), max(b.High.Y, p.Y), max(b.High.Z, p.Z)}
}

// Middle returns it.
func (b *Box) Middle() Vec { return b.Low.Towards(b.High, 0.5) }

// Size returns the length of its diagonal.
func (b *Box) Size() float64 { return b.High.Sub(b.Low).Len() }

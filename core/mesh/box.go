package mesh

import "math"

// A Box has its sides along the axes. It compares by hand, as min and max are slow for floats in WebAssembly.
type Box struct{ Low, High Vec }

// NoBox has nothing in it yet.
var NoBox = Box{Vec{math.Inf(1), math.Inf(1), math.Inf(1)}, Vec{math.Inf(-1), math.Inf(-1), math.Inf(-1)}}

// Take grows it round a place.
func (b *Box) Take(p Vec) {
	widen(&b.Low.X, &b.High.X, p.X)
	widen(&b.Low.Y, &b.High.Y, p.Y)
	widen(&b.Low.Z, &b.High.Z, p.Z)
}

func widen(low, high *float64, x float64) {
	if x < *low {
		*low = x
	}
	if x > *high {
		*high = x
	}
}

// square returns the square of the distance to a place.
func (b *Box) square(p Vec) float64 {
	return Vec{outside(b.Low.X, b.High.X, p.X), outside(b.Low.Y, b.High.Y, p.Y), outside(b.Low.Z, b.High.Z, p.Z)}.Square()
}

func outside(low, high, x float64) float64 {
	switch {
	case x < low:
		return low - x
	case x > high:
		return x - high
	default:
		return 0
	}
}

// Middle returns it.
func (b *Box) Middle() Vec { return b.Low.Towards(b.High, 0.5) }

// Size returns the length of its diagonal.
func (b *Box) Size() float64 { return b.High.Sub(b.Low).Len() }

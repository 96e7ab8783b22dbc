package mesh

import "math"

// A Vec is a place or a direction. Unlike mathgl's arrays it stays in registers, and
// it rounds each product, so that no platform fuses one and simplifies another way.
type Vec struct{ X, Y, Z float64 }

// VecOf widens a stored one.
func VecOf(p [3]float32) Vec { return Vec{float64(p[0]), float64(p[1]), float64(p[2])} }

// Floats returns it as it is stored.
func (a Vec) Floats() [3]float32 { return [3]float32{float32(a.X), float32(a.Y), float32(a.Z)} }

// Rounded returns it as it would be after being stored.
func (a Vec) Rounded() Vec {
	return Vec{float64(float32(a.X)), float64(float32(a.Y)), float64(float32(a.Z))}
}

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Times returns it scaled.
func (a Vec) Times(k float64) Vec { return Vec{float64(a.X * k), float64(a.Y * k), float64(a.Z * k)} }

// Towards returns the place at a share of the way to b.
func (a Vec) Towards(b Vec, share float64) Vec { return a.Add(b.Sub(a).Times(share)) }

// Dot returns the dot product.
func (a Vec) Dot(b Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) + float64(a.Z*b.Z) }

// Cross returns the cross product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{float64(a.Y*b.Z) - float64(a.Z*b.Y), float64(a.Z*b.X) - float64(a.X*b.Z), float64(a.X*b.Y) - float64(a.Y*b.X)}
}

// Square returns its length squared.
func (a Vec) Square() float64 { return a.Dot(a) }

// Len returns its length.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Unit returns it with a length of 1, unless it has none.
func (a Vec) Unit() Vec { return a.Times(1 / math.Sqrt(a.Dot(a)+1e-300)) }

// Along returns at what share of the way from one place to another it is nearest, from 0 to 1.
func (a Vec) Along(from, to Vec) float64 {
	way := to.Sub(from)
	switch part, whole := a.Sub(from).Dot(way), way.Square(); {
	case part <= 0:
		return 0
	case part >= whole:
		return 1
	default:
		return part / whole
	}
}

// Normal returns a triangle's, with twice its area as the length.
func Normal(a, b, c Vec) Vec { return b.Sub(a).Cross(c.Sub(a)) }

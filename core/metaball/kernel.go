// Package metaball sums the energy of balls over a picture, and paints where it passes a threshold.
package metaball

import (
	"image/color"
	"math"
)

// A Ball is a source of energy. A negative one takes energy away.
type Ball struct {
	X, Y, Power float64
	Colour      color.NRGBA
}

// A Kernel says how energy falls with distance. All give power / radius at a distance of one radius.
type Kernel string

// The kernels.
const (
	Inverse       Kernel = "inverse"
	InverseSquare Kernel = "inverse-square"
	Gaussian      Kernel = "gaussian"
	Finite        Kernel = "finite"
)

// Kernels lists them all.
var Kernels = []Kernel{Inverse, InverseSquare, Gaussian, Finite}

// At returns the energy, in units of power / radius, at a squared distance in radii.
func (k Kernel) At(squared float64) float64 {
	switch k {
	case Inverse:
		return inverse(squared)
	case InverseSquare:
		return inverseSquare(squared)
	case Gaussian:
		return gaussian(squared)
	default:
		return finite(squared)
	}
}

// The small terms keep the energy finite at a ball's very centre.
func inverse(squared float64) float64       { return 1 / math.Sqrt(squared+1e-14) }
func inverseSquare(squared float64) float64 { return 1 / (squared + 1e-7) }

const gaussianReach, finiteReach = 4.5, 2

// gaussian is e^(1 - squared). A short series, squared four times, is much quicker than math.Exp.
func gaussian(squared float64) float64 {
	if squared > gaussianReach*gaussianReach {
		return 0
	}
	x := (1 - squared) / 16
	x = 1 + x*(1+x*(1.0/2+x*(1.0/6+x*(1.0/24))))
	x *= x
	x *= x
	x *= x
	return x * x
}

func finite(squared float64) float64 {
	x := finiteReach*finiteReach - squared
	x = (x + math.Abs(x)) * (0.5 / (finiteReach*finiteReach - 1))
	return x * x * x
}

// reach returns the distance, in radii, past which a ball adds nothing.
func (k Kernel) reach() float64 {
	switch k {
	case Gaussian:
		return gaussianReach
	case Finite:
		return finiteReach
	default:
		return math.Inf(1)
	}
}

// smoothFrom returns the distance, in radii, from which a ball's energy over a block of some size is
// as good as a quadratic, to about a thousandth.
func (k Kernel) smoothFrom(size float64) float64 {
	switch {
	case k == Inverse:
		return 2.5 * size
	case k == InverseSquare:
		return 4.5 * size
	case size <= 0.2, k == Gaussian && size <= 0.28:
		return 0
	default:
		return math.Inf(1)
	}
}

// A Field is the energy of some balls.
type Field struct {
	Kernel Kernel
	Radius float64
	Balls  []Ball
}

// Of returns one ball's energy at a point.
func (f Field) Of(b Ball, x, y float64) float64 {
	return b.Power / f.Radius * f.Kernel.At(((x-b.X)*(x-b.X)+(y-b.Y)*(y-b.Y))/(f.Radius*f.Radius))
}

// At returns the energy at a point, by the plain sum.
func (f Field) At(x, y float64) (energy float64) {
	for _, b := range f.Balls {
		energy += f.Of(b, x, y)
	}
	return energy
}

// Scaled returns the same field for a picture that is some times larger.
func (f Field) Scaled(scale float64) Field {
	scaled := Field{f.Kernel, f.Radius * scale, make([]Ball, len(f.Balls))}
	for i, b := range f.Balls {
		scaled.Balls[i] = Ball{b.X * scale, b.Y * scale, b.Power * scale, b.Colour}
	}
	return scaled
}

package paint

import (
	"image/color"
	"slices"
)

// A Ramp is a scale of colours. Lightness changes steadily along each one here, so it reads without colour vision.
type Ramp []color.NRGBA

var (
	// Heat is for entropy.
	Heat = Ramp{{255, 226, 148, 255}, {245, 150, 106, 255}, {205, 79, 122, 255}, {122, 47, 150, 255}, {43, 32, 87, 255}}
	// Glow is for an amount on a shaded surface, which leaves no use for the darkest colours.
	Glow    = Ramp{{66, 60, 150, 255}, {150, 60, 165, 255}, {220, 85, 120, 255}, {250, 155, 100, 255}, {255, 236, 160, 255}}
	passage = Ramp{{32, 48, 110, 255}, {32, 122, 148, 255}, {72, 186, 132, 255}, {238, 236, 120, 255}}
	alarm   = Ramp{{255, 214, 102, 255}, {255, 122, 69, 255}, {200, 20, 70, 255}}

	// Emptied is the colour of a cell with no option left. The stage also crosses it out.
	Emptied = color.NRGBA{255, 51, 85, 255}
	grout   = color.NRGBA{16, 19, 26, 255}
	open    = color.NRGBA{128, 134, 150, 56}
)

// Reversed returns it from its other end.
func (r Ramp) Reversed() Ramp {
	r = slices.Clone(r)
	slices.Reverse(r)
	return r
}

// At returns the colour a share of the way along the ramp.
func (r Ramp) At(share float64) color.NRGBA {
	position := float64(min(max(share, 0), 1) * float64(len(r)-1))
	i := min(int(position), len(r)-2)
	mix := func(a, b uint8) uint8 {
		return uint8(float64(a) + float64((float64(b)-float64(a))*(position-float64(i))) + 0.5)
	}
	return color.NRGBA{mix(r[i].R, r[i+1].R), mix(r[i].G, r[i+1].G), mix(r[i].B, r[i+1].B), 255}
}

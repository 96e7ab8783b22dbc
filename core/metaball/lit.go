package metaball

import (
	"image"
	"image/color"
	"math"
	"math/bits"
)

// A Palette is the colours of the lit look.
type Palette struct {
	Name                    string
	Ground, Halo            color.NRGBA // far from the drops, and at their edge
	Shadow, Body, Highlight color.NRGBA
}

func rgb(value uint32) color.NRGBA {
	return color.NRGBA{uint8(value >> 16), uint8(value >> 8), uint8(value), 255}
}

// Palettes lists them all.
var Palettes = []Palette{
	{"lava", rgb(0x1a0a24), rgb(0x7a1538), rgb(0xb3122e), rgb(0xff6a1f), rgb(0xffd970)},
	{"ocean", rgb(0x071426), rgb(0x0d3560), rgb(0x0b4fa8), rgb(0x1fa2e8), rgb(0xa8f0ff)},
	{"candy", rgb(0xfff1e6), rgb(0xffc9d6), rgb(0x8f3fbf), rgb(0xff5fa2), rgb(0xffd3e4)},
	{"slime", rgb(0x0c1712), rgb(0x17472a), rgb(0x13753c), rgb(0x62d336), rgb(0xe4ff8a)},
	{"mercury", rgb(0x14161c), rgb(0x2c313d), rgb(0x262b36), rgb(0x8d97a8), rgb(0xf2f6fc)},
}

// The shade of a drop is looked up by the two components of its normal that lie in the picture.
const shades = 192

// A sphere is a lit ball of one palette.
type sphere struct {
	palette Palette
	pixels  [shades][shades]pixel
}

func (s *sphere) paint(p Palette) {
	s.palette = p
	for i := range shades * shades {
		x, y := 2*float64(i%shades)/(shades-1)-1, 2*float64(i/shades)/(shades-1)-1
		z := math.Sqrt(max(1-x*x-y*y, 0))
		// The lamp is up and to the left, and some light comes back from below.
		diffuse := min(max(-0.45*x-0.6*y+0.66*z, 0)+0.45*max(0.4*x+0.9*y-0.3, 0), 1)
		glint := math.Pow(max(-0.25*x-0.33*y+0.91*z, 0), 70)
		shade := mix(pixelOf(p.Shadow), pixelOf(p.Body), float32(min(diffuse/0.7, 1)))
		shade = mix(shade, pixelOf(p.Highlight), float32(max(diffuse-0.7, 0)/0.3*0.7))
		s.pixels[i/shades][i%shades] = mix(shade, pixel{255, 255, 255, 255}, float32(min(0.85*glint, 1)))
	}
}

func (r *Renderer) light(img *image.NRGBA, radius float64, s Style) {
	if r.sphere == nil {
		r.sphere = &sphere{}
	}
	if r.sphere.palette != s.Palette {
		r.sphere.paint(s.Palette)
	}
	var halo [256]pixel
	for i := range halo {
		halo[i] = mix(pixelOf(s.Palette.Ground), pixelOf(s.Palette.Halo), float32(i*i)/(255*255))
	}
	r.lookUp(img, &halo, 255/s.Threshold, 0.5)

	p, threshold, flatness := &r.plane, float32(s.Threshold), float32(1/(radius*radius))
	// A drop leans away from its slope: fully at its edge, and less as the energy rises or the slope dies away.
	shade := func(energy, across, down float32) pixel {
		lean := threshold / (energy * (across*across + down*down + flatness*energy*energy/4))
		scale := (shades - 1) / 2.0 * sqrt(lean)
		return r.sphere.pixels[int(shades/2-down*scale)][int(shades/2-across*scale)]
	}
	r.inside.mark(p, threshold)
	wider := make([]float32, p.Width+2) // a row, with its ends repeated
	for y := range p.Height {
		row, to := p.row(y), img.Pix[y*img.Stride:]
		above, below := p.row(max(y-1, 0)), p.row(min(y+1, p.Height-1))
		copy(wider[1:], row)
		wider[0], wider[p.Width+1] = row[0], row[p.Width-1]
		for i, word := range r.inside.row(y) {
			for ; word != 0; word &= word - 1 {
				x := 64*i + bits.TrailingZeros64(word)
				*(*pixel)(to[4*x:]) = shade(row[x], (wider[x+2]-wider[x])/2, (below[x]-above[x])/2)
			}
		}
	}
	if s.Antialias {
		r.inside.eachEdge(func(x, y int) {
			across, down := p.slope(x, y)
			*(*pixel)(img.Pix[y*img.Stride+4*x:]) = mix(halo[255], shade(max(p.At(x, y), threshold), across, down), covered(p.At(x, y)-threshold, across, down))
		})
	}
}

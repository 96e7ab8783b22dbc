package metaball

import (
	"image"
	"math"

	"github.com/collapselab/collapselab/core/paint"
)

// HeatRamp runs from a strongly negative energy, through none in its middle, to a strongly positive one.
// The threshold lies three quarters along.
var HeatRamp = paint.Ramp{rgb(0xb5f2ff), rgb(0x55b3d9), rgb(0x2a6fb0), rgb(0x1c3a70), rgb(0x120f24), rgb(0x54227d), rgb(0xb53c78), rgb(0xf58b57), rgb(0xfff0a8)}

// heat paints level / (|level| + 1), where level is energy / threshold, so that all energies fit.
// Contour lines lie at even steps of that, and the threshold's is white.
func (r *Renderer) heat(img *image.NRGBA, s Style) {
	const bandBits = 3
	var table, lines [256]pixel
	for i := range table {
		table[i] = pixelOf(HeatRamp.At(float64(i) / 255))
		lines[i] = mix(table[i], pixel{255, 255, 255, 255}, 0.28)
	}
	p := &r.Plane
	above := make([]byte, p.Width)
	for y := range p.Height {
		to, left := img.Pix[y*img.Stride:], byte(0)
		for x, energy := range p.Energy[y*p.Stride:][:p.Width] {
			level := byte(min(int(128+128*float64(energy)/(math.Abs(float64(energy))+s.Threshold)), 255))
			colour, band := table[level], level>>bandBits
			if x > 0 && band != left || y > 0 && band != above[x] {
				colour = lines[level]
			}
			*(*pixel)(to[4*x:]), above[x], left = colour, band, band
		}
	}
	p.eachEdge(float32(s.Threshold), func(x, y int) {
		nearness := 1 - float32(math.Abs(float64(2*p.coverage(x, y, float32(s.Threshold))-1)))
		*(*pixel)(img.Pix[y*img.Stride+4*x:]) = mix(table[192], pixel{255, 255, 255, 255}, 0.55+0.45*nearness)
	})
}

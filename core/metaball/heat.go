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
	var table [2][256]pixel // off a contour line, and on one
	for i := range 256 {
		table[0][i] = pixelOf(HeatRamp.At(float64(i) / 255))
		table[1][i] = mix(table[0][i], pixel{255, 255, 255, 255}, 0.28)
	}
	p := &r.plane
	levels, above, line := make([]byte, 1+p.Stride), make([]byte, 1+p.Stride), make([]byte, 4*p.Stride) // levels start with a spare one on the left
	for y := range p.Height {
		from := p.Energy[y*p.Stride:][:p.Stride]
		for x := 0; x < len(from); x += 4 {
			e, to := (*[4]float32)(from[x:]), (*[4]byte)(levels[1+x:])
			level := func(i int) byte { return byte(int(128 + 127.999*float64(e[i])/(math.Abs(float64(e[i]))+s.Threshold))) }
			to[0], to[1], to[2], to[3] = level(0), level(1), level(2), level(3)
		}
		if levels[0] = levels[1]; y == 0 {
			copy(above, levels)
		}
		for x := 0; x < len(from); x += 4 {
			row, up, to := (*[5]byte)(levels[x:]), (*[5]byte)(above[x:]), (*[16]byte)(line[4*x:])
			put := func(i int) {
				bands := uint((row[i+1]^row[i])|(row[i+1]^up[i+1])) >> bandBits
				*(*pixel)(to[4*i:]) = table[-bands>>8&1][row[i+1]]
			}
			put(0)
			put(1)
			put(2)
			put(3)
		}
		copy(img.Pix[y*img.Stride:], line[:4*p.Width])
		levels, above = above, levels
	}
	r.inside.mark(p, float32(s.Threshold))
	r.inside.eachEdge(func(x, y int) {
		nearness := 1 - float32(math.Abs(float64(2*p.coverage(x, y, float32(s.Threshold))-1)))
		*(*pixel)(img.Pix[y*img.Stride+4*x:]) = mix(table[0][192], pixel{255, 255, 255, 255}, 0.55+0.45*nearness)
	})
}

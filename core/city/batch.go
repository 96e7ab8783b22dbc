package city

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/city/kit"
)

// An Instance is a module in a cell, as a graphics card reads it.
type Instance struct {
	X, Y, Z, Turn int16
	// Tint multiplies its colours, and its alpha is the module's scale.
	Tint color.NRGBA
}

// A Batch has the instances of each module, with cells counted from the corner of some chunk.
type Batch [][]Instance

// Fill makes a batch of some chunks.
func (b *Batch) Fill(l *Land, origin image.Point, places []image.Point) {
	if *b == nil {
		*b = make(Batch, len(kit.Modules))
	}
	for module := range *b {
		(*b)[module] = (*b)[module][:0]
	}
	variants := kit.Variants()
	for _, at := range places {
		corner := at.Sub(origin).Mul(Side)
		for cell, variant := range l.chunks[at] {
			if variant != 0 {
				v := &variants[variant]
				x, y, z := Place(cell)
				(*b)[v.Module] = append((*b)[v.Module], Instance{int16(corner.X + x), int16(y), int16(corner.Y + z), int16(v.Turn), color.NRGBA{255, 255, 255, 255}})
			}
		}
	}
}

// Visible returns the chunks within some distance that may be in a view, which is measured from the corner of the chunk at the origin.
func (l *Land) Visible(from vec, sight float64, view mgl64.Mat4, origin image.Point) (places []image.Point) {
	const overhang = 1
	eachAround(from, sight, func(at image.Point, _ float64) {
		low := Corner(at.Sub(origin))
		if l.chunks[at] != nil && camera.Sees(view, low.Sub(vec{overhang, overhang, overhang}), low.Add(vec{Span + overhang, tourHeight + kit.Height, Span + overhang})) {
			places = append(places, at)
		}
	})
	return places
}

// Within returns the chunks at hand that lie at most some chunks from one.
func (l *Land) Within(centre image.Point, reach int) (places []image.Point) {
	for at := range Square(centre, reach) {
		if l.chunks[at] != nil {
			places = append(places, at)
		}
	}
	return places
}

// Shade returns how much each cell of such chunks hides of the sky, x fastest, then z, then up. The ground is a level of its own, and so is the sky.
func (l *Land) Shade(centre image.Point, reach int, shade []byte) []byte {
	side := (2*reach + 1) * Side
	shade = append(shade[:0], make([]byte, side*side*(Levels+2))...)
	for i := range side * side {
		shade[i] = 255
	}
	var levels [256]byte
	for i, v := range kit.Variants() {
		levels[i] = byte(255 * kit.Modules[v.Module].Shade)
	}
	for _, at := range l.Within(centre, reach) {
		corner, chunk := at.Sub(centre).Add(image.Pt(reach, reach)).Mul(Side), l.chunks[at]
		for row := range Cells / Side {
			to := shade[((row/Side+1)*side+corner.Y+row%Side)*side+corner.X:][:Side]
			for x := range to {
				to[x] = levels[chunk[row*Side+x]]
			}
		}
	}
	return shade
}

// Sun is the way to it.
var Sun = vec{-0.72, 0.56, 0.42}.Normalize()

// SunView returns the sun's matrix over the chunks within some reach of one, for a map of some texels a side. It moves by whole texels, so that shadows hold still.
func SunView(centre image.Point, reach, texels int) mgl64.Mat4 {
	look, extent := mgl64.LookAtV(Sun, vec{}, vec{0, 1, 0}), (float64(reach)+0.5)*Span*1.1
	middle, whole, tall := look.Mul4x1(mgl64.Vec4{Span / 2, 8, Span / 2, 1}), look.Mul4x1(Corner(centre).Vec4(0)), extent*Sun[1]+10
	x, y := middle[0]-math.Mod(whole[0], 2*extent/float64(texels)), middle[1]-math.Mod(whole[1], 2*tall/float64(texels))
	return mgl64.Ortho(x-extent, x+extent, y-tall, y+tall, -2*extent, 2*extent).Mul4(look)
}

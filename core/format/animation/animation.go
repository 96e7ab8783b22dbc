// Package animation writes pictures of flat colours as an animated GIF, without dithering.
package animation

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
	"sort"
)

// Times are in hundredths of a second.
const (
	duration = 800
	longest  = 50 // for one frame
	rest     = 200
)

// backdrop shows through translucent pixels, which a GIF cannot have.
var backdrop = color.RGBA{14, 17, 24, 255}

// A Source draws one of a number of frames. It is asked for them in order, and may reuse its image.
type Source func(frame, frames int) *image.NRGBA

// GIF encodes frames of one size. It first samples a few for their colours.
func GIF(frames int, source Source) ([]byte, error) {
	palette := choosePalette(source)
	nearest := map[color.RGBA]uint8{}
	var out gif.GIF
	var shown []uint8
	for frame := range frames {
		img := source(frame, frames)
		indexed := image.NewPaletted(img.Rect, palette)
		eachRun(img, func(c color.RGBA, start, length int) {
			index, known := nearest[c]
			if !known {
				index = uint8(palette.Index(c))
				nearest[c] = index
			}
			for i := range length {
				indexed.Pix[start+i] = index
			}
		})
		out.Image, out.Delay = append(out.Image, changedRows(indexed, shown)), append(out.Delay, min(duration/frames, longest))
		shown = indexed.Pix
	}
	out.Delay[frames-1] = rest
	out.Config = image.Config{ColorModel: palette, Width: out.Image[0].Rect.Dx(), Height: out.Image[0].Rect.Dy()}
	var data bytes.Buffer
	err := gif.EncodeAll(&data, &out)
	return data.Bytes(), err
}

// changedRows returns the part of a frame that differs from the pixels already shown, and at least one row.
func changedRows(frame *image.Paletted, shown []uint8) *image.Paletted {
	part := frame.Rect
	same := func(y int) bool {
		return shown != nil && part.Dy() > 1 && bytes.Equal(frame.Pix[y*frame.Stride:][:frame.Stride], shown[y*frame.Stride:][:frame.Stride])
	}
	for same(part.Min.Y) {
		part.Min.Y++
	}
	for same(part.Max.Y - 1) {
		part.Max.Y--
	}
	return frame.SubImage(part).(*image.Paletted)
}

// choosePalette keeps the last frame's colours exact as far as it can, and fills up with the commonest others.
func choosePalette(source Source) color.Palette {
	const samples = 6
	counts := map[color.RGBA]int{}
	for frame := range samples {
		eachRun(source(frame, samples), func(c color.RGBA, _, length int) {
			if frame == samples-1 {
				length <<= 24
			} else {
				c = color.RGBA{c.R&^7 | 4, c.G&^7 | 4, c.B&^7 | 4, 255} // near blends count as one
			}
			counts[c] += length
		})
	}
	colours := slices.Collect(maps.Keys(counts))
	sort.Slice(colours, func(i, j int) bool {
		a, b := colours[i], colours[j]
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B)) < 0
	})
	var palette color.Palette
	for _, c := range colours[:min(len(colours), 256)] {
		palette = append(palette, c)
	}
	return palette
}

// eachRun visits each stretch of equal pixels, with its colour over the backdrop.
func eachRun(img *image.NRGBA, visit func(c color.RGBA, start, length int)) {
	for start, end := 0, 0; start < len(img.Pix); start = end {
		p := [4]byte(img.Pix[start:])
		for end < len(img.Pix) && [4]byte(img.Pix[end:]) == p {
			end += 4
		}
		over := func(top, bottom uint8) uint8 { return uint8((int(top)*int(p[3]) + int(bottom)*(255-int(p[3]))) / 255) }
		visit(color.RGBA{over(p[0], backdrop.R), over(p[1], backdrop.G), over(p[2], backdrop.B), 255}, start/4, (end-start)/4)
	}
}

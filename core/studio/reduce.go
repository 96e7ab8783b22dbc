package studio

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/collapselab/collapselab/core/square"
)

const (
	// manyColours is more than pixel art has.
	manyColours = 64
	// Colours that differ by less than this look the same.
	noticeable = 5
)

// Advice says why a sample would only be copied, or returns "".
func Advice(sample *image.NRGBA) string {
	const effect = " Few of its patterns overlap, so the output mostly copies it."
	palette := Palette(sample)
	if len(palette) > manyColours {
		return fmt.Sprintf("It has %d colours, as photos and JPEGs do.", len(palette)) + effect
	}
	for i, a := range palette {
		if slices.ContainsFunc(palette[:i], func(b Swatch) bool { return square.Difference(a.Colour, b.Colour) < noticeable }) {
			return "It has colours that look the same and are not." + effect
		}
	}
	return ""
}

func distance(a, b color.NRGBA) int {
	r, g, bl, al := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B), int(a.A)-int(b.A)
	return 3*r*r + 4*g*g + 2*bl*bl + 4*al*al
}

func nearest(colours []color.NRGBA, c color.NRGBA) (best int) {
	for i := range colours {
		if distance(colours[i], c) < distance(colours[best], c) {
			best = i
		}
	}
	return best
}

// Reduce returns an image with some flat colours at most, of which no two look the same. It does not dither, which would make patterns rare.
func Reduce(img *image.NRGBA, most int) *image.NRGBA {
	palette := Palette(img)
	colours := []color.NRGBA{palette[0].Colour}
	for len(colours) < most { // add the colour that is missed most
		worst, missed := 0, 0
		for i, s := range palette {
			near := colours[nearest(colours, s.Colour)]
			if miss := s.Pixels * distance(near, s.Colour); miss > missed && square.Difference(near, s.Colour) >= 3*noticeable {
				worst, missed = i, miss
			}
		}
		if missed == 0 {
			break
		}
		colours = append(colours, palette[worst].Colour)
	}
	for range 8 { // move each to the mean of those that it stands for
		sums := make([][5]int, len(colours))
		for _, s := range palette {
			sum := &sums[nearest(colours, s.Colour)]
			for i, channel := range [5]uint8{s.Colour.R, s.Colour.G, s.Colour.B, s.Colour.A, 1} {
				sum[i] += s.Pixels * int(channel)
			}
		}
		for i, sum := range sums {
			if n := sum[4]; n > 0 {
				colours[i] = color.NRGBA{uint8(sum[0] / n), uint8(sum[1] / n), uint8(sum[2] / n), uint8(sum[3] / n)}
			}
		}
	}
	reduced := image.NewNRGBA(img.Rect)
	for i := range len(img.Pix) / 4 {
		x, y := i%img.Rect.Dx(), i/img.Rect.Dx()
		reduced.SetNRGBA(x, y, colours[nearest(colours, img.NRGBAAt(x, y))])
	}
	return reduced
}

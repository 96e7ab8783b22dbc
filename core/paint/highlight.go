package paint

import (
	"image"
	"image/color"
)

// highlightSize is the most pixels along a side of a highlighted sample.
const highlightSize = 256

var highlightEdge = color.NRGBA{255, 0, 170, 255}

// Highlight returns a sample at a handy size, faded but for some windows of n pixels, which are outlined.
func Highlight(sample *image.NRGBA, corners []image.Point, n int) *image.NRGBA {
	size := sample.Rect.Size()
	covered := make([]bool, size.X*size.Y)
	for _, corner := range corners {
		for i := range n * n {
			covered[(corner.Y+i/n)%size.Y*size.X+(corner.X+i%n)%size.X] = true
		}
	}
	longest := max(size.X, size.Y)
	side := highlightSize
	if longest < side {
		side -= side % longest
	}
	img := image.NewNRGBA(image.Rect(0, 0, max(size.X*side/longest, 1), max(size.Y*side/longest, 1)))
	inside := func(x, y int) bool {
		return image.Pt(x, y).In(img.Rect) && covered[y*longest/side*size.X+x*longest/side]
	}
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			c := sample.NRGBAAt(x*longest/side, y*longest/side)
			if !inside(x, y) {
				c.A /= 3
			} else if !inside(x-2, y) || !inside(x+2, y) || !inside(x, y-2) || !inside(x, y+2) {
				c = highlightEdge
			}
			img.SetNRGBA(x, y, c)
		}
	}
	return img
}

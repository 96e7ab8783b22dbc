// Package square turns and mirrors the square images that tiles and patterns are.
package square

import (
	"image"
	"image/color"
)

// New returns a transparent square.
func New(size int) *image.NRGBA { return image.NewNRGBA(image.Rect(0, 0, size, size)) }

// Dot returns a square of one pixel.
func Dot(c color.NRGBA) *image.NRGBA {
	dot := New(1)
	dot.SetNRGBA(0, 0, c)
	return dot
}

// Cut returns a copy of a square part of an image.
func Cut(src *image.NRGBA, corner image.Point, size int) *image.NRGBA {
	dst := New(size)
	for y := range size {
		copy(dst.Pix[y*dst.Stride:][:dst.Stride], src.Pix[src.PixOffset(corner.X, corner.Y+y):])
	}
	return dst
}

// Paste copies a square into an image.
func Paste(dst *image.NRGBA, corner image.Point, src *image.NRGBA) {
	for y := range src.Rect.Dy() {
		copy(dst.Pix[dst.PixOffset(corner.X, corner.Y+y):], src.Pix[y*src.Stride:][:src.Stride])
	}
}

// Edge returns the pixels along a side: left, right, top or bottom. Each runs down or to the right.
func Edge(src *image.NRGBA, side int) []color.NRGBA {
	size := src.Rect.Dx()
	edge := make([]color.NRGBA, size)
	for i := range edge {
		if edge[i] = src.NRGBAAt(side%2*(size-1), i); side >= 2 {
			edge[i] = src.NRGBAAt(i, side%2*(size-1))
		}
	}
	return edge
}

// Mismatch returns how much two edges differ, from 0 to 1: the mean over their pixels of the greatest difference in a channel.
func Mismatch(a, b []color.NRGBA) float64 {
	sum := 0
	for i := range a {
		sum += Difference(a[i], b[i])
	}
	return float64(sum) / float64(255*len(a))
}

// Difference returns the greatest difference between two colours in a channel. What is transparent has no colour.
func Difference(a, b color.NRGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))*int(min(a.A, b.A))/255, apart(a.A, b.A))
}

// Turn returns a square turned a quarter counter-clockwise.
func Turn(src *image.NRGBA) *image.NRGBA {
	return rearrange(src, src.Rect.Dx()-1, src.Rect.Dx(), -1)
}

// Mirror returns a square with left and right swapped.
func Mirror(src *image.NRGBA) *image.NRGBA {
	return rearrange(src, src.Rect.Dx()-1, -1, src.Rect.Dx())
}

// rearrange fills pixel (x, y) from the source's pixel number origin + x*right + y*down.
func rearrange(src *image.NRGBA, origin, right, down int) *image.NRGBA {
	size := src.Rect.Dx()
	dst := New(size)
	for y := range size {
		for x := range size {
			*(*[4]byte)(dst.Pix[4*(y*size+x):]) = [4]byte(src.Pix[4*(origin+x*right+y*down):])
		}
	}
	return dst
}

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

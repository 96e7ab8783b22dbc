package paint

import (
	"image"
	"image/color"

	"github.com/collapselab/collapselab/core/square"
)

// A sprite is a square of pixels, often a part of a larger image.
type sprite struct {
	pix          []byte
	stride, size int
}

func flat(c color.NRGBA) sprite { return sprite{[]byte{c.R, c.G, c.B, c.A}, 4, 1} }

func spriteOf(img *image.NRGBA, corner image.Point, size int) sprite {
	return sprite{img.Pix[img.PixOffset(corner.X, corner.Y):], img.Stride, size}
}

// draw stretches the sprite over a square of an image, keeping its pixels sharp.
func (s sprite) draw(img *image.NRGBA, corner image.Point, size int) {
	at, last := img.PixOffset(corner.X, corner.Y), -1
	if size == 1 {
		*(*[4]byte)(img.Pix[at:]) = [4]byte(s.pix)
		return
	}
	for y := range size {
		to := img.Pix[at+y*img.Stride:][:4*size]
		switch row := (2*y + 1) * s.size / (2 * size); {
		case size == s.size:
			copyRow(to, s.pix[row*s.stride:])
		case row == last:
			copyRow(to, img.Pix[at+(y-1)*img.Stride:])
		default:
			from := s.pix[row*s.stride:]
			for x := range size {
				*(*[4]byte)(to[4*x:]) = [4]byte(from[(2*x+1)*s.size/(2*size)*4:])
			}
			last = row
		}
	}
}

// resized returns a copy that is sharp if it is larger, and averaged if it is smaller.
func (s sprite) resized(size int) sprite {
	if size < s.size {
		var m mixer
		m.reset(size)
		m.add(s, 1)
		return m.mean(1)
	}
	larger := square.New(size)
	s.draw(larger, image.Point{}, size)
	return spriteOf(larger, image.Point{}, size)
}

// Mean returns the mean colour of a square image.
func Mean(img *image.NRGBA) color.NRGBA {
	pix := spriteOf(img, img.Rect.Min, img.Rect.Dx()).resized(1).pix
	return color.NRGBA{pix[0], pix[1], pix[2], pix[3]}
}

// copyRow fills to. For a short row, WebAssembly's call for copying memory costs more than the copy.
func copyRow(to, from []byte) {
	const chunk = 16
	if len(to) < chunk || len(to) > 16*chunk {
		copy(to, from)
		return
	}
	move := func(at int) {
		source, target := (*[chunk]byte)(from[at:]), (*[chunk]byte)(to[at:])
		*(*[8]byte)(target[:]), *(*[8]byte)(target[8:]) = [8]byte(source[:]), [8]byte(source[8:])
	}
	for at := 0; at < len(to)-chunk; at += chunk {
		move(at)
	}
	move(len(to) - chunk)
}

// A mixer takes the weighted mean of sprites, at its own size or less. Colours count by their alpha.
type mixer struct {
	size int
	sums []mixed
}

type mixed struct{ r, g, b, a, weight float64 }

func (m *mixer) reset(size int) {
	m.size, m.sums = size, append(m.sums[:0], make([]mixed, size*size)...)
}

func (m *mixer) add(s sprite, weight float64) {
	step := m.size << 16 / s.size
	for y := range s.size {
		from, to := s.pix[y*s.stride:], m.sums[(y*step+step/2)>>16*m.size:]
		for x := range s.size {
			p, sum := (*[4]byte)(from[4*x:]), &to[(x*step+step/2)>>16]
			covered := float64(weight * float64(p[3]))
			sum.r += float64(covered * float64(p[0]))
			sum.g += float64(covered * float64(p[1]))
			sum.b += float64(covered * float64(p[2]))
			sum.a += covered
			sum.weight += weight
		}
	}
}

func (m *mixer) mean(opacity float64) sprite {
	pix := make([]byte, 0, 4*len(m.sums))
	for _, sum := range m.sums {
		if sum.a == 0 {
			pix = append(pix, 0, 0, 0, 0)
			continue
		}
		pix = append(pix, byte(sum.r/sum.a+0.5), byte(sum.g/sum.a+0.5), byte(sum.b/sum.a+0.5), byte(opacity*sum.a/sum.weight+0.5))
	}
	return sprite{pix, 4 * m.size, m.size}
}

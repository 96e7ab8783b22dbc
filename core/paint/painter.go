// Package paint turns the state of a solver into pixels.
package paint

import (
	"image"
	"image/color"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// An undecided cell is drawn faint and set apart by a gap, so it never passes for a decided one.
const (
	undecidedOpacity = 0.55
	backdropOpacity  = 0.3 // of the picture under the Trouble view
	leastPitchForGap = 4
)

// cacheBudget bounds the bytes of the sprites that are kept between frames.
const cacheBudget = 16 << 20

// A Painter keeps an image of a part of a board, and repaints only the squares that changed.
type Painter struct {
	Image *image.NRGBA

	layout  layout
	weights *wfc.Weights
	painted []uint64 // by square: a hash of what it shows, or 0
	blends  map[uint64]sprite
	cached  int
	shrunk  []sprite // by option, when the pitch is less than the span
	mixer   mixer
}

type layout struct {
	board  *model.Board
	view   View
	window image.Rectangle
	pitch  int
}

// A content is all that decides how a square looks, given the layout and weights.
type content struct {
	options wfc.Set
	offset  image.Point
	level   int
}

func (c content) key() uint64 {
	key := uint64(c.level<<16|c.offset.X<<8|c.offset.Y) * 0xff51afd7ed558ccd
	for _, word := range c.options {
		key = exact.Hash(key, word)
	}
	return key | 1
}

// Whole paints a whole board at a scale.
func Whole(f Frame, scale int) *image.NRGBA {
	var p Painter
	p.Paint(f, image.Rectangle{Max: f.Board.Size()}, f.Board.Span*scale)
	return p.Image
}

// Paint shows a window of squares at pitch pixels each, and returns the part of the image that changed.
func (p *Painter) Paint(f Frame, window image.Rectangle, pitch int) (changed image.Rectangle) {
	p.prepare(layout{f.Board, f.View, window, pitch}, f.Wave.Weights())
	i := 0
	for y := window.Min.Y; y < window.Max.Y; y++ {
		first, last := window.Dx(), -1
		for x := range window.Dx() {
			cell, offset := f.Board.CellAt(window.Min.X+x, y)
			c := content{f.Wave.Options(cell), offset, f.level(cell)}
			if key := c.key(); key != p.painted[i] {
				p.painted[i] = key
				p.paintSquare(&f, image.Pt(x, y-window.Min.Y).Mul(pitch), c)
				first, last = min(first, x), x
			}
			i++
		}
		if last >= 0 {
			top := (y - window.Min.Y) * pitch
			changed = changed.Union(image.Rect(first*pitch, top, (last+1)*pitch, top+pitch))
		}
	}
	return changed
}

func (p *Painter) prepare(l layout, weights *wfc.Weights) {
	if l == p.layout && weights == p.weights {
		return
	}
	if size := l.window.Size().Mul(l.pitch); p.Image == nil || size != p.Image.Rect.Size() {
		p.Image = image.NewNRGBA(image.Rectangle{Max: size})
	}
	rescaled := l.board != p.layout.board || l.pitch != p.layout.pitch
	if rescaled {
		p.shrunk = nil
	}
	if rescaled || l.view != p.layout.view || weights != p.weights {
		p.blends, p.cached = map[uint64]sprite{}, 0
	}
	p.layout, p.weights = l, weights
	p.painted = append(p.painted[:0], make([]uint64, l.window.Dx()*l.window.Dy())...)
}

func (p *Painter) paintSquare(f *Frame, corner image.Point, c content) {
	size, count := p.layout.pitch, c.options.Count()
	if count > 1 && size >= leastPitchForGap {
		gap, ground := (size+12)/16, color.NRGBA{}
		if f.View == Entropy || f.View == Options { // a bright heat colour could pass for a tile
			gap, ground = max(size/6, 1), grout
		}
		flat(ground).draw(p.Image, corner, size)
		corner, size = corner.Add(image.Pt(gap/2, gap/2)), size-gap
	}
	if colour, plain := f.colour(c, count); plain {
		flat(colour).draw(p.Image, corner, size)
		if f.View == Options && count > 1 {
			drawNumber(p.Image, corner, size, count, colour)
		}
		return
	}
	switch {
	case f.View == Trouble:
		p.blend(c, backdropOpacity).draw(p.Image, corner, size)
	case count == 1:
		p.look(c.options.First(), c.offset).draw(p.Image, corner, size)
	default:
		p.blend(c, undecidedOpacity).draw(p.Image, corner, size)
	}
}

// look returns what an option shows in one square, no larger than the pitch.
func (p *Painter) look(option int, offset image.Point) sprite {
	b := p.layout.board
	whole := spriteOf(b.Options[option].Look, offset, b.Span)
	if p.layout.pitch >= b.Span {
		return whole
	}
	if p.shrunk == nil {
		p.shrunk = make([]sprite, len(b.Options))
	}
	if p.shrunk[option].pix == nil {
		var m mixer
		m.reset(p.layout.pitch)
		m.add(whole, 1)
		p.shrunk[option] = m.mean(1)
	}
	return p.shrunk[option]
}

// blend returns the mean of the options' looks, by weight.
func (p *Painter) blend(c content, opacity float64) sprite {
	key := c.key()
	if known, found := p.blends[key]; found {
		return known
	}
	p.mixer.reset(min(p.layout.pitch, p.layout.board.Span))
	for option := range c.options.All() {
		p.mixer.add(p.look(option, c.offset), p.weights.Of(option))
	}
	mean := p.mixer.mean(opacity)
	if p.cached += len(mean.pix) + 64; p.cached > cacheBudget {
		clear(p.blends)
		p.cached = 0
	}
	p.blends[key] = mean
	return mean
}

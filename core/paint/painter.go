// Package paint turns the state of a solver into pixels, and has the scales of colour and the plots that labs share.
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
	widestGap        = 4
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
	scaled  []sprite // by option: its tile at the pitch
	mixer   mixer
}

type layout struct {
	board  *model.Board
	view   View
	depth  int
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

// Pixels is Whole for the picture of a board with one pixel to a square, and much quicker if that is finished.
func Pixels(b *model.Board, s *wfc.Solver) *image.NRGBA {
	if s.Status() != wfc.Solved {
		return Whole(Frame{Board: b, View: Picture, Wave: s}, 1)
	}
	img := image.NewNRGBA(image.Rectangle{Max: b.Size()})
	for y := range b.Height {
		for x, row := 0, img.Pix[y*img.Stride:]; x < b.Width; x++ {
			cell, offset := b.CellAt(x, y)
			look := b.Options[s.Options(cell).First()].Look
			*(*[4]byte)(row[4*x:]) = [4]byte(look.Pix[offset.Y*look.Stride+4*offset.X:])
		}
	}
	return img
}

// Paint shows a window of squares at pitch pixels each, and returns the part of the image that changed.
func (p *Painter) Paint(f Frame, window image.Rectangle, pitch int) (changed image.Rectangle) {
	p.prepare(layout{f.Board, f.View, f.Depth, window, pitch}, f.Wave.Weights())
	i := 0
	for y := window.Min.Y; y < window.Max.Y; y++ {
		first, last := window.Dx(), -1
		for x := range window.Dx() {
			cell, offset := f.Board.CellAt(window.Min.X+x, y)
			c := content{f.Wave.Options(cell), offset, f.level(cell)}
			if key := c.key(); key != p.painted[i] && (!f.Over || c.options.Count() == 1) {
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
		p.scaled = make([]sprite, len(l.board.Options))
	}
	if rescaled || l.view != p.layout.view || weights != p.weights {
		p.blends = map[uint64]sprite{}
	}
	p.layout, p.weights = l, weights
	p.painted = append(p.painted[:0], make([]uint64, l.window.Dx()*l.window.Dy())...)
}

func (p *Painter) paintSquare(f *Frame, corner image.Point, c content) {
	size, count := p.layout.pitch, c.options.Count()
	meta, settled := f.meta(c.options)
	if count > 1 && !settled && size >= leastPitchForGap {
		gap, ground := min((size+12)/16, widestGap), color.NRGBA{}
		if f.View == Entropy || f.View == Options { // a bright heat colour could pass for a tile
			gap, ground = min(max(size/6, 1), 2*widestGap), grout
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
	case meta != nil:
		spriteOf(meta, image.Point{}, 1).draw(p.Image, corner, size)
	case f.View == Trouble:
		p.blend(c, backdropOpacity).draw(p.Image, corner, size)
	case count == 1:
		p.fitted(c.options.First(), c.offset).draw(p.Image, corner, size)
	default:
		p.blend(c, undecidedOpacity).draw(p.Image, corner, size)
	}
}

func (p *Painter) look(option int, offset image.Point) sprite {
	return spriteOf(p.layout.board.Options[option].Look, offset, p.layout.board.Span)
}

// fitted returns an option's look at the pitch, or as it is if that is one flat colour.
func (p *Painter) fitted(option int, offset image.Point) sprite {
	look, pitch := p.look(option, offset), p.layout.pitch
	if look.size == 1 || look.size == pitch {
		return look
	}
	if p.scaled[option].pix == nil {
		p.makeRoom(pitch)
		p.scaled[option] = look.resized(pitch)
	}
	return p.scaled[option]
}

// blend returns the mean of the options' looks, by weight.
func (p *Painter) blend(c content, opacity float64) sprite {
	key := c.key()
	if known, found := p.blends[key]; found {
		return known
	}
	source := p.look
	if p.layout.pitch < p.layout.board.Span {
		source = p.fitted
	}
	p.mixer.reset(min(p.layout.pitch, p.layout.board.Span))
	for option := range c.options.All() {
		p.mixer.add(source(option, c.offset), p.weights.Of(option))
	}
	p.makeRoom(p.mixer.size)
	p.blends[key] = p.mixer.mean(opacity)
	return p.blends[key]
}

// makeRoom empties the caches if another sprite of this size would take them past their budget.
func (p *Painter) makeRoom(size int) {
	if p.cached += 4*size*size + 64; p.cached > cacheBudget {
		clear(p.blends)
		clear(p.scaled)
		p.cached = 0
	}
}

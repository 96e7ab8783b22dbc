// Package sheet draws the cells that are no grid, the seats of a wedding and the syllables of a poem, as plain shapes for a canvas or an SVG.
package sheet

import (
	"bytes"
	"fmt"
	"image"
	"unicode/utf8"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/xmltree"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/seating"
	"github.com/collapselab/collapselab/core/model/sonnet"
	"github.com/collapselab/collapselab/core/paint"
)

// A Sheet is the places of a board's cells, on paper of some size.
type Sheet struct {
	Size  image.Point
	Boxes []image.Rectangle // by cell
	// Round says that a cell is the disc within its box.
	Round bool
	// Draw returns the shapes of a frame, the lowest first.
	Draw func(f paint.Frame) []Shape
}

// Of returns the sheet of a board, or nil for a grid.
func Of(b *model.Board) *Sheet {
	switch subject := b.Subject.(type) {
	case seating.Plan:
		return floor(subject)
	case *sonnet.Poem:
		return page(subject)
	default:
		return nil
	}
}

// CellAt returns the cell at a point, or -1.
func (s *Sheet) CellAt(at image.Point) int {
	for cell, box := range s.Boxes {
		if at.In(box) {
			return cell
		}
	}
	return -1
}

// A Shape is a box with rounded corners, or if it has a text, that text in the middle of the box and no wider.
type Shape struct {
	Box    image.Rectangle
	Corner int
	Colour string

	Text        string
	Size        int
	Bold, Serif bool
}

// The sheet is paper in either theme.
const (
	paper = "#fbf8f1"
	linen = "#ece5d6"
	open  = "#dfe2ea"
	ink   = "#1a1f2b"
	quiet = "#5f687a"
)

// Font returns a text's, as CSS writes it, for some pixels to a unit.
func (s Shape) Font(scale float64) string {
	weight, family := 400, "Inter, system-ui, sans-serif"
	if s.Bold {
		weight = 600
	}
	if s.Serif {
		family = "Georgia, 'Times New Roman', serif"
	}
	return fmt.Sprintf("%d %.1fpx %s", weight, float64(s.Size)*scale, family)
}

type drawing []Shape

func (d *drawing) box(box image.Rectangle, corner int, colour string) {
	*d = append(*d, Shape{Box: box, Corner: corner, Colour: colour})
}

func (d *drawing) text(box image.Rectangle, text string, size int, colour string) *Shape {
	if text == "" {
		return &Shape{}
	}
	*d = append(*d, Shape{Box: box, Text: text, Size: size, Colour: colour})
	return &(*d)[len(*d)-1]
}

func around(centre image.Point, width, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Add(centre.Sub(image.Pt(width/2, height/2)))
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

// tinted returns the colour that a view gives a cell, or else the usual one, with an ink that shows on it.
func tinted(f paint.Frame, cell int, usual string) (ground, onIt string) {
	tint, plain := f.Tint(cell)
	switch {
	case !plain:
		return usual, ink
	case tint.A < 255:
		return open, ink
	case paint.Dark(tint):
		return picture.Hex(tint), paper
	default:
		return picture.Hex(tint), ink
	}
}

// SVG writes a frame.
func (s *Sheet) SVG(f paint.Frame) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" text-anchor="middle" dominant-baseline="central">`+"\n", s.Size.X, s.Size.Y)
	for _, shape := range s.Draw(f) {
		box, fit := shape.Box, ""
		if shape.Text == "" {
			fmt.Fprintf(&out, `<rect x="%d" y="%d" width="%d" height="%d" rx="%d" fill="%s"/>`+"\n", box.Min.X, box.Min.Y, box.Dx(), box.Dy(), shape.Corner, shape.Colour)
			continue
		}
		if widthOf(shape.Text)*shape.Size/10 > box.Dx() {
			fit = fmt.Sprintf(` textLength="%d" lengthAdjust="spacingAndGlyphs"`, box.Dx())
		}
		fmt.Fprintf(&out, `<text x="%d" y="%d" fill="%s" style="font: %s"%s>%s</text>`+"\n", middle(box).X, middle(box).Y, shape.Colour, shape.Font(1), fit, xmltree.Escape(shape.Text))
	}
	return append(out.Bytes(), "</svg>\n"...)
}

// widthOf guesses the width of a text, in tenths of its size. Scripts from Korean on are about twice as wide as the rest.
func widthOf(text string) (width int) {
	for _, r := range text {
		if utf8.RuneLen(r) > 2 && r >= 0x2e80 {
			width += 4
		}
		width += 6
	}
	return width
}

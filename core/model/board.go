package model

import (
	"fmt"
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// The limits of a board. A cell costs cellOverhead bytes and one bit per option.
const (
	MaxSide      = 2048
	MemoryBudget = 256 << 20
	cellOverhead = 64
)

// A Board is a model laid out for a picture of Width by Height squares. A square is a pixel or a tile.
// Most squares have a cell of their own, but unless the board wraps, the last ones are covered by overhang.
type Board struct {
	*Model
	Width, Height int
	Periodic      bool
	Columns, Rows int // of cells
	Graph         *wfc.Graph
}

// NewBoard lays a model out, after checking that the solver would fit its memory budget. One with a table has its own size.
func NewBoard(m *Model, width, height int, periodic bool) (*Board, error) {
	if t := m.Table; t != nil {
		width, height = slices.Max(t.Lengths), len(t.Lengths)
		return &Board{Model: m, Width: width, Height: height, Columns: width, Rows: height, Graph: t.Graph}, nil
	}
	b := &Board{Model: m, Width: width, Height: height, Periodic: periodic, Columns: width, Rows: height}
	if periodic && m.CannotWrap != nil {
		return nil, m.CannotWrap
	}
	least := 1
	if !periodic {
		least += m.Overhang
		b.Columns, b.Rows = width-m.Overhang, height-m.Overhang
	}
	for _, side := range []struct {
		name string
		size int
	}{{"width", width}, {"height", height}} {
		if side.size < least || side.size > MaxSide {
			return nil, fmt.Errorf("%s: %d is out of range; use %d to %d", side.name, side.size, least, MaxSide)
		}
	}
	if need := width * height * (cellOverhead + 8*len(wfc.NewSet(len(m.Options)))); need > MemoryBudget {
		return nil, fmt.Errorf("width and height: %d × %d cells with %d %ss need %d MB, past the memory budget of %d MB; choose a smaller size",
			width, height, len(m.Options), m.Noun, (need-1)>>20+1, MemoryBudget>>20)
	}
	b.Graph = wfc.NewGrid(periodic, b.Columns, b.Rows)
	return b, nil
}

// Size returns the width and height.
func (b *Board) Size() image.Point { return image.Pt(b.Width, b.Height) }

// CellAt returns the cell that covers a square, and how far into that cell's look the square lies.
func (b *Board) CellAt(x, y int) (cell int, offset image.Point) {
	if b.Table != nil {
		return b.Cell(image.Pt(x, y)), offset
	}
	column, row := min(x, b.Columns-1), min(y, b.Rows-1)
	return row*b.Columns + column, image.Pt(x-column, y-row)
}

// Cover returns the squares that belong to a cell.
func (b *Board) Cover(cell int) image.Rectangle {
	cover := image.Rect(0, 0, 1, 1).Add(b.Place(cell))
	if cover.Max.X == b.Columns {
		cover.Max.X = b.Width
	}
	if cover.Max.Y == b.Rows {
		cover.Max.Y = b.Height
	}
	return cover
}

// NameAt returns the tile variant or the colour that a square shows, or "" if its cell is not decided.
func (b *Board) NameAt(options func(cell int) wfc.Set, square image.Point) string {
	cell, offset := b.CellAt(square.X, square.Y)
	switch left := options(cell); {
	case left.Count() != 1:
		return ""
	case b.Overhang > 0:
		return b.Dials[b.Options[left.First()].Dials[1+b.slot(offset)]].Name
	default:
		return b.Options[left.First()].Name
	}
}

// Place returns a cell's own square.
func (b *Board) Place(cell int) image.Point {
	if b.Table != nil {
		return b.Table.Place(cell)
	}
	return image.Pt(cell%b.Columns, cell/b.Columns)
}

// Cell is the reverse of Place, or -1 if there is none.
func (b *Board) Cell(at image.Point) int {
	switch {
	case !at.In(image.Rect(0, 0, b.Columns, b.Rows)):
		return -1
	case b.Table != nil:
		return b.Table.Cell(at)
	default:
		return at.Y*b.Columns + at.X
	}
}

// Uses counts the decided cells of each option.
func (b *Board) Uses(s *wfc.Solver) []float64 {
	uses := make([]float64, len(b.Options))
	for cell := range b.Graph.Cells() {
		if options := s.Options(cell); options.Count() == 1 {
			uses[options.First()]++
		}
	}
	return uses
}

// Limit returns the starting options of each cell, in the form of [wfc.Problem].
func (b *Board) Limit() func(cell int) wfc.Set {
	if b.Limits != nil {
		return func(cell int) wfc.Set { return b.Limits(b, cell) }
	}
	if b.Ground == nil {
		return nil
	}
	bottom, above := b.Ground(b.Periodic)
	return func(cell int) wfc.Set {
		if cell/b.Columns == b.Rows-1 {
			return bottom
		}
		return above
	}
}

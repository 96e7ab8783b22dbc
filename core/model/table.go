package model

import (
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// A Table is cells that are no grid: rows of any length, such as the seats at each table or the syllables of each line.
type Table struct {
	Lengths     []int
	Graph       *wfc.Graph
	Constraints []wfc.Constraint

	RowNoun, CellNoun string
	// Sides says where a neighbour is, by the side on which the cell lies from it.
	Sides []string
	// Steering says how the constraints steer a draw, and Advice what to do if there is no solution.
	Steering, Advice string
	// CannotPin, if set, says why a scene's pins will not do.
	CannotPin error
}

// Place returns where in which row a cell is.
func (t *Table) Place(cell int) image.Point {
	row := 0
	for ; cell >= t.Lengths[row]; row++ {
		cell -= t.Lengths[row]
	}
	return image.Pt(cell, row)
}

// Cell is the reverse of Place, or -1 past the end of a row.
func (t *Table) Cell(at image.Point) int {
	if at.X >= t.Lengths[at.Y] {
		return -1
	}
	for _, length := range t.Lengths[:at.Y] {
		at.X += length
	}
	return at.X
}

// CellNoun returns what a cell is called.
func (m *Model) CellNoun() string {
	if m.Table != nil {
		return m.Table.CellNoun
	}
	return "cell"
}

// Constraints returns the model's own.
func (m *Model) Constraints() []wfc.Constraint {
	if m.Table != nil {
		return slices.Clip(m.Table.Constraints)
	}
	return nil
}

// Package learned builds the even simpler tiled model: two tiles may touch on a side if they do so in an
// example map, and a tile's weight is how often it occurs there.
package learned

import (
	"image"
	"image/color"
	"slices"

	"github.com/collapselab/collapselab/core/model"
)

// MaxKinds is the most different tiles that an example may have.
const MaxKinds = 256

// A Map is a grid of tiles.
type Map struct {
	Width, Height int
	Kinds         []Kind
	Cells         []uint8 // row by row, each an index into Kinds
}

// A Kind is a tile of one flat colour.
type Kind struct {
	Name   string
	Colour color.NRGBA
}

// Image draws the map with one pixel to a tile.
func (e *Map) Image() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, e.Width, e.Height))
	for i, kind := range e.Cells {
		img.SetNRGBA(i%e.Width, i/e.Width, e.Kinds[kind].Colour)
	}
	return img
}

// Learn builds the model of an example.
func Learn(example *Map) *model.Model {
	m := &model.Model{Noun: "tile", Span: 1}
	for i, kind := range example.Kinds {
		dial := model.ColourDial(kind.Name, model.Tile, 0, kind.Colour)
		m.Dials = append(m.Dials, dial)
		m.Options = append(m.Options, model.Option{Name: kind.Name + " 0", Label: kind.Name, Look: dial.Look, Dials: []int{i}})
	}
	right, below := model.NewPairs(len(m.Options)), model.NewPairs(len(m.Options))
	var above []uint8
	for row := range slices.Chunk(example.Cells, example.Width) {
		for x, kind := range row {
			m.Dials[kind].Default++
			if x > 0 {
				right.Allow(int(row[x-1]), int(kind))
			}
			if above != nil {
				below.Allow(int(above[x]), int(kind))
			}
		}
		above = row
	}
	m.Right, m.Below = right.Relation(), below.Relation()
	return m.Compile()
}

package model

import (
	"image"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/wfc"
)

// A Trait is something that a square can show: a tile, a pattern or a colour. For each square of a look, row by row,
// it has the options that show it there.
type Trait []wfc.Set

func (m *Model) slot(offset image.Point) int { return offset.Y*(m.Overhang+1) + offset.X }

// IsColour reports whether a name is written as that of a pixel's colour.
func (m *Model) IsColour(name string) bool { return m.Overhang > 0 && strings.HasPrefix(name, "#") }

// Trait returns what a name stands for, or nil. A pattern shows at its top left corner.
func (m *Model) Trait(name string) Trait {
	trait := make(Trait, (m.Overhang+1)*(m.Overhang+1))
	for slot := range trait {
		trait[slot] = wfc.NewSet(len(m.Options))
	}
	if !m.IsColour(name) {
		trait[0] = m.Named(name)
	} else {
		colour := slices.IndexFunc(m.Dials, func(d Dial) bool { return strings.EqualFold(d.Name, name) })
		for i, option := range m.Options {
			for slot, dial := range option.Dials[1:] {
				if dial == colour {
					trait[slot].Add(i)
				}
			}
		}
	}
	if !slices.ContainsFunc(trait, func(options wfc.Set) bool { return options.First() >= 0 }) {
		return nil
	}
	return trait
}

// Or returns the trait of showing either. The first may be nil.
func (t Trait) Or(other Trait) Trait {
	either := make(Trait, len(other))
	for slot := range other {
		if either[slot] = slices.Clone(other[slot]); t != nil {
			either[slot].Unite(t[slot])
		}
	}
	return either
}

// Showing returns the cell that covers a square, and the options with which it shows a trait there.
func (b *Board) Showing(t Trait, square image.Point) (cell int, options wfc.Set) {
	cell, offset := b.CellAt(square.X, square.Y)
	return cell, t[b.slot(offset)]
}

// Package model holds what the ways of getting rules have in common: options that can be drawn,
// the dials that weigh them, and the flat board that they are laid on.
package model

import (
	"image"

	"github.com/collapselab/collapselab/core/wfc"
)

// MaxOptions is the most patterns or tile variants that a model may have.
const MaxOptions = 8192

// A Model is a set of rules for a flat grid, or for cells that it lays out itself.
type Model struct {
	// Noun is what an option is called, such as "tile" or "pattern".
	Noun    string
	Options []Option
	Dials   []Dial
	// Right and Below say what may lie right of and below each option.
	Right, Below wfc.Relation
	Rules        *wfc.Rules

	// Subsets names the other selections of tiles that the model's source offers.
	Subsets []string

	// Span is how many pixels of an option's look, each way, belong to its own cell.
	Span int
	// Overhang is how many further cells the look covers, to the right and below.
	Overhang int
	// Ground, if set, gives the options of the bottom row and of all rows above it.
	Ground func(periodic bool) (bottom, above wfc.Set)
	// Limits, if set, gives the options that a cell starts with. Barred says why another is not among them.
	Limits func(b *Board, cell int) wfc.Set
	Barred func(cell, option int) string
	// CannotWrap, if set, says why the output must not be periodic.
	CannotWrap error

	// Tree is set if cells are narrowed through groups of options, and Table if the cells are no grid.
	Tree  *Tree
	Table *Table
	// Lookup, if set, stands in for Named.
	Lookup func(name string) wfc.Set
	// Subject is what the model was made of, for those who know its type.
	Subject any
}

// An Option is a tile variant or a pattern.
type Option struct {
	Name  string // as scripts know it
	Label string // as people read it
	// Look is nil if it is shown by its label.
	Look *image.NRGBA
	// Dials multiply to give its weight. The first is its tile or pattern, and any others are its pixels' colours.
	Dials []int
}

// Compile makes the rules from the relations.
func (m *Model) Compile() *Model {
	m.Rules = wfc.NewRules(len(m.Options), m.Right, m.Below)
	return m
}

// Translucent reports whether anything shows through an option's look.
func (m *Model) Translucent() bool {
	for _, option := range m.Options {
		if option.Look != nil && !option.Look.Opaque() {
			return true
		}
	}
	return false
}

// Named returns the options that a name stands for: one, or every variant of a tile.
func (m *Model) Named(name string) wfc.Set {
	if m.Lookup != nil {
		return m.Lookup(name)
	}
	named := wfc.NewSet(len(m.Options))
	for i, option := range m.Options {
		if option.Name == name || m.Dials[option.Dials[0]].Name == name {
			named.Add(i)
		}
	}
	return named
}

// Neighbours returns what may lie left of, right of, above and below an option.
func (m *Model) Neighbours(option int) (sides [4]wfc.Set) {
	for axis, relation := range []wfc.Relation{m.Right, m.Below} {
		sides[2*axis] = relation.Reversed().Allowed(option, len(m.Options))
		sides[2*axis+1] = relation.Allowed(option, len(m.Options))
	}
	return sides
}

// AllNeighbours is Neighbours for every option.
func (m *Model) AllNeighbours() [][4]wfc.Set {
	all := make([][4]wfc.Set, len(m.Options))
	for i := range 4 * len(all) {
		all[i/4][i%4] = wfc.NewSet(len(all))
	}
	for axis, relation := range []wfc.Relation{m.Right, m.Below} {
		for _, match := range relation {
			for _, near := range match.Near {
				all[near][2*axis+1].Add(match.Far...)
			}
			for _, far := range match.Far {
				all[far][2*axis].Add(match.Near...)
			}
		}
	}
	return all
}

package model

import (
	"math"

	"github.com/collapselab/collapselab/core/wfc"
)

// A Tree gathers a model's options into meta-tiles.
type Tree struct {
	Groups wfc.Groups
	// Metas has the name and look of each group.
	Metas []Option
	// Variants has, by dial, how many a tile has, or 1 for a meta-tile.
	Variants []int
	// Patches returns a group's [wfc.Group.Patch] on a board.
	Patches func(b *Board, group int) func(seed uint64, cell int) uint64
}

// Choice returns an option, or past the options, a meta-tile.
func (m *Model) Choice(choice int) Option {
	if choice >= len(m.Options) {
		return m.Tree.Metas[choice-len(m.Options)]
	}
	return m.Options[choice]
}

// Groups returns those of the tree, if there is one, in the form of [wfc.Problem].
func (b *Board) Groups() (groups wfc.Groups) {
	for i := 0; b.Tree != nil && i < len(b.Tree.Groups); i++ {
		groups = append(groups, b.Tree.Groups[i])
		groups[i].Patch = b.Tree.Patches(b, i)
	}
	return groups
}

// leastShare stands for a weight of 0 in a tree, so that the weights further down still count.
const leastShare = 0x1p-90

// amongSiblings turns each setting into a share of its parent, for one variant of the child.
func (m *Model) amongSiblings(settings []float64) []float64 {
	variants := m.Tree.Variants
	shares := m.divided(settings, math.Max) // first, so that no sum overflows
	for i := range shares {
		shares[i] = float64(max(shares[i], leastShare) * float64(variants[i]))
	}
	shares = m.divided(shares, sum)
	for i := range shares {
		shares[i] /= float64(variants[i])
	}
	return shares
}

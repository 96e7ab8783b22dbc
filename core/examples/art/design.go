// Package art draws the built-in tilesets, in whole numbers so that every platform draws the same pixels.
//
// A tile's outermost pixels lie on its border, so two tiles that fit have equal pixels where they touch.
package art

import (
	"image"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/model/tiled"
)

// A design describes variant 0 of a tile.
type design struct {
	name     string
	symmetry tiled.Symmetry
	weight   float64
	plan     string // three rows of three letters; tiles fit where the letters along their sides agree
	looks    looks
}

// looks draws all variants of a tile, given the plan of each.
type looks func(symmetry tiled.Symmetry, plans []plan) []*image.NRGBA

// turned makes the variants by turning and mirroring one picture.
func turned(layers ...layer) looks {
	return func(symmetry tiled.Symmetry, _ []plan) []*image.NRGBA { return symmetry.Looks(draw(layers)) }
}

// upright draws each variant afresh from its plan, so that light and props keep their direction.
func upright(ground func(plan) []layer, props ...layer) looks {
	return func(_ tiled.Symmetry, plans []plan) (pictures []*image.NRGBA) {
		for _, p := range plans {
			pictures = append(pictures, draw(append(ground(p), props...)))
		}
		return pictures
	}
}

// A subset names some tiles, with spaces between them.
type subset struct{ name, tiles string }

// assemble draws a tileset and derives its rules from the plans.
func assemble(designs []design, subsets ...subset) *tiled.Set {
	set := &tiled.Set{}
	var plans [][]plan
	for i, d := range designs {
		plans = append(plans, variants(d.plan, d.symmetry))
		set.Tiles = append(set.Tiles, tiled.Tile{Name: d.name, Symmetry: d.symmetry, Weight: d.weight, Looks: d.looks(d.symmetry, plans[i])})
		// A rule stands for its mirror too, so each pair of tiles is needed in one order only.
		for j := range plans {
			set.Rules = append(set.Rules, rules(plans, j, i)...)
		}
	}
	for _, s := range subsets {
		var tiles []int
		for name := range strings.FieldsSeq(s.tiles) {
			tiles = append(tiles, slices.IndexFunc(designs, func(d design) bool { return d.name == name }))
		}
		set.Subsets = append(set.Subsets, tiled.Subset{Name: s.name, Tiles: tiles})
	}
	return set
}

// rules lists the ways in which one tile fits left of another.
func rules(plans [][]plan, left, right int) (found []tiled.Rule) {
	for k, a := range plans[left] {
		for l, b := range plans[right] {
			if a.fitsLeftOf(b) {
				found = append(found, tiled.Rule{Left: tiled.Pose{Tile: left, K: k}, Right: tiled.Pose{Tile: right, K: l}})
			}
		}
	}
	return found
}

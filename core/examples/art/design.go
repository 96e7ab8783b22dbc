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

// A kit is all that makes a tileset.
type kit struct {
	designs []design
	apart   string // the tiles that never touch one of their own kind
	subsets []subset
}

// assemble draws the tiles and derives the rules from their plans.
func (k kit) assemble() *tiled.Set {
	set, apart := &tiled.Set{}, k.indexes(k.apart)
	var plans [][]plan
	for i, d := range k.designs {
		plans = append(plans, variants(d.plan, d.symmetry))
		set.Tiles = append(set.Tiles, tiled.Tile{Name: d.name, Symmetry: d.symmetry, Weight: d.weight, Looks: d.looks(d.symmetry, plans[i])})
		// A rule stands for its mirror too, so each pair of tiles is needed in one order only.
		for j := range plans {
			if j != i || !slices.Contains(apart, i) {
				set.Rules = append(set.Rules, rules(plans, j, i)...)
			}
		}
	}
	for _, s := range k.subsets {
		set.Subsets = append(set.Subsets, tiled.Subset{Name: s.name, Tiles: k.indexes(s.tiles)})
	}
	return set
}

func (k kit) indexes(names string) (tiles []int) {
	for name := range strings.FieldsSeq(names) {
		tiles = append(tiles, slices.IndexFunc(k.designs, func(d design) bool { return d.name == name }))
	}
	return tiles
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

package tiled

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/model"
)

// MaxEdited is the most variants that rules are worked out for, since that compares all pairs.
const MaxEdited = 1024

// Of returns a model of tiles as a set of upright ones.
func Of(m *model.Model) *Set {
	s, all := &Set{}, m.AllNeighbours()
	for i, option := range m.Options {
		dial, neighbours := m.Dials[option.Dials[0]], all[i]
		s.Tiles = append(s.Tiles, UprightTile(dial.Name, dial.Default, option.Look))
		for axis := range 2 {
			for other := range neighbours[2*axis+1].All() {
				s.Rules = append(s.Rules, Rule{Pose{Tile: i}, Pose{Tile: other}, axis == 1})
			}
		}
	}
	return s
}

// UprightTile returns a tile that is never turned.
func UprightTile(name string, weight float64, look *image.NRGBA) Tile {
	return Tile{Name: name, Symmetry: 'X', Weight: weight, Looks: []*image.NRGBA{look}, Upright: true}
}

// Clone returns a set to edit. The methods that edit replace what the two share.
func (s *Set) Clone() *Set { return &Set{slices.Clone(s.Tiles), slices.Clip(s.Rules), s.Subsets} }

// OwnLooks reports whether some variant is more than variant 0 turned, as with light from one side.
func (t Tile) OwnLooks() bool {
	return !slices.EqualFunc(t.Looks, t.Symmetry.Looks(t.Looks[0]), func(a, b *image.NRGBA) bool { return bytes.Equal(a.Pix, b.Pix) })
}

// Paint gives a variant a new look. Without looks of their own, the others follow variant 0.
func (s *Set) Paint(p Pose, look *image.NRGBA) {
	tile := &s.Tiles[p.Tile]
	if p.K == 0 && !tile.OwnLooks() {
		tile.Looks = tile.Symmetry.Looks(look)
		return
	}
	tile.Looks = slices.Clone(tile.Looks)
	tile.Looks[p.K] = look
}

// Reshape gives a tile another symmetry, or keeps it upright. The pairs that it has as it lies stay allowed.
func (s *Set) Reshape(index int, symmetry Symmetry, upright bool) {
	tile, allowed := &s.Tiles[index], s.Allowed()
	old := *tile
	if upright {
		symmetry = 'X'
	}
	tile.Symmetry, tile.Upright, tile.Looks = symmetry, upright, symmetry.Looks(tile.Looks[0])
	for k := 0; k < len(tile.Looks) && old.OwnLooks(); k++ {
		if old.Symmetry.variant(k) == k {
			tile.Looks[k] = old.Looks[k]
		}
	}
	if old.Upright {
		allowed = s.Allowed() // its rules now turn with it
	}
	s.Derive(allowed)
}

// Duplicate adds a copy of a tile, with its rules and its subsets.
func (s *Set) Duplicate(original int) {
	tile, allowed, added := s.Tiles[original], s.Allowed(), len(s.Tiles)
	for n := 2; slices.ContainsFunc(s.Tiles, func(t Tile) bool { return strings.EqualFold(t.Name, tile.Name) }); n++ {
		tile.Name = fmt.Sprint(s.Tiles[original].Name, "-", n)
	}
	s.Tiles, s.Subsets = append(s.Tiles, tile), slices.Clone(s.Subsets)
	for i, subset := range s.Subsets {
		if slices.Contains(subset.Tiles, original) {
			s.Subsets[i].Tiles = append(slices.Clip(subset.Tiles), added)
		}
	}
	s.Derive(func(r Rule) bool {
		if r.Left.Tile == added {
			r.Left.Tile = original
		}
		if r.Right.Tile == added {
			r.Right.Tile = original
		}
		return allowed(r)
	})
}

// Keep drops the tiles that fail a test, with their rules.
func (s *Set) Keep(keeps func(tile int) bool) {
	old, index := *s, make([]int, len(s.Tiles))
	*s = Set{}
	for i, tile := range old.Tiles {
		if index[i] = len(s.Tiles); keeps(i) {
			s.Tiles = append(s.Tiles, tile)
		}
	}
	for _, r := range old.Rules {
		if keeps(r.Left.Tile) && keeps(r.Right.Tile) {
			s.Rules = append(s.Rules, Rule{Pose{index[r.Left.Tile], r.Left.K}, Pose{index[r.Right.Tile], r.Right.K}, r.Down})
		}
	}
	for _, subset := range old.Subsets {
		left := Subset{Name: subset.Name}
		for _, tile := range subset.Tiles {
			if keeps(tile) {
				left.Tiles = append(left.Tiles, index[tile])
			}
		}
		if left.Tiles != nil {
			s.Subsets = append(s.Subsets, left)
		}
	}
}

// Only returns a copy with the tiles of a subset, or with all if its name is empty.
func (s *Set) Only(subset string) (*Set, error) {
	kept, err := s.kept(subset)
	only := s.Clone()
	if err == nil {
		only.Keep(func(tile int) bool { return kept[tile] })
	}
	return only, err
}

// Package tiled builds the tiled model from square tiles and the pairs that may lie side by side.
package tiled

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/model"
)

// A Set is a tileset.
type Set struct {
	Tiles   []Tile
	Rules   []Rule
	Subsets []Subset
}

// A Tile has one look for each variant of its symmetry. All looks in a set are squares of one size.
type Tile struct {
	Name     string
	Symmetry Symmetry
	Weight   float64 // of each variant
	Looks    []*image.NRGBA
}

// A Rule allows Left directly left of Right, and every turn and mirror of that picture.
type Rule struct{ Left, Right Pose }

// A Pose is a tile, by its index, turned K mod 4 times and then mirrored if K is 4 or more.
type Pose struct{ Tile, K int }

// A Subset names some of the tiles, by index.
type Subset struct {
	Name  string
	Tiles []int
}

// Model returns the model of a subset, or of all tiles if subset is empty.
// Every tile has a dial, so that its weight stays valid when the subset changes.
func (s *Set) Model(subset string) (*model.Model, error) {
	kept, err := s.kept(subset)
	if err != nil {
		return nil, err
	}
	m := &model.Model{Noun: "tile", Subsets: s.SubsetNames(), Span: s.Tiles[0].Looks[0].Rect.Dx()}
	first := make([]int, len(s.Tiles)) // the option of each tile's variant 0
	var all moves
	for i, tile := range s.Tiles {
		m.Dials = append(m.Dials, model.Dial{Name: tile.Name, Label: tile.Name, Kind: model.Tile, Default: tile.Weight, Look: tile.Looks[0]})
		if !kept[i] {
			continue
		}
		first[i] = len(m.Options)
		own := tile.Symmetry.moves()
		for k, look := range tile.Looks {
			option := model.Option{Name: tile.Name + " " + strconv.Itoa(k), Label: tile.Name, Look: look, Dials: []int{i}}
			if len(tile.Looks) > 1 {
				option.Label = option.Name
			}
			m.Options = append(m.Options, option)
			all.turn = append(all.turn, first[i]+own.turn[k])
			all.mirror = append(all.mirror, first[i]+own.mirror[k])
		}
	}

	option := func(p Pose) int { return first[p.Tile] + s.Tiles[p.Tile].Symmetry.variant(p.K) }
	right, below := model.NewPairs(len(m.Options)), model.NewPairs(len(m.Options))
	for _, rule := range s.Rules {
		if !kept[rule.Left.Tile] || !kept[rule.Right.Tile] {
			continue
		}
		// Turn the two-tile picture full circle, noting each position and its mirror.
		a, b := option(rule.Left), option(rule.Right)
		for range 2 {
			right.Allow(a, b)
			right.Allow(all.mirror[b], all.mirror[a])
			a, b = all.turn[b], all.turn[a]
			below.Allow(a, b)
			below.Allow(all.mirror[a], all.mirror[b])
			a, b = all.turn[a], all.turn[b]
		}
	}
	m.Right, m.Below = right.Relation(), below.Relation()
	return m.Compile(), nil
}

// SubsetNames returns the names that Model accepts.
func (s *Set) SubsetNames() []string {
	names := make([]string, len(s.Subsets))
	for i, subset := range s.Subsets {
		names[i] = subset.Name
	}
	return names
}

func (s *Set) kept(subset string) ([]bool, error) {
	if subset == "" {
		return slices.Repeat([]bool{true}, len(s.Tiles)), nil
	}
	names := s.SubsetNames()
	i := slices.Index(names, subset)
	switch {
	case i < 0 && len(names) == 0:
		return nil, fmt.Errorf("subset: %q is unknown; the tileset has no subsets", subset)
	case i < 0:
		return nil, fmt.Errorf("subset: %q is unknown; the tileset has %s", subset, strings.Join(names, ", "))
	case len(s.Subsets[i].Tiles) == 0:
		return nil, fmt.Errorf("subset: %q has no tiles", subset)
	}
	kept := make([]bool, len(s.Tiles))
	for _, tile := range s.Subsets[i].Tiles {
		kept[tile] = true
	}
	return kept, nil
}

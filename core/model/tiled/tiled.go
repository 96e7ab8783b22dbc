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
	// Upright keeps a tile and its rules from being turned or mirrored. Its symmetry is then X.
	Upright bool
	// Sockets label the sides of variant 0, clockwise from the top.
	Sockets [4]string
}

// A Rule allows Left directly left of Right, or if Down, above it. Unless a tile is upright, it also allows every turn and mirror of that picture.
type Rule struct {
	Left, Right Pose
	Down        bool
}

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
	for i, tile := range s.Tiles {
		m.Dials = append(m.Dials, model.Dial{Name: tile.Name, Label: tile.Name, Kind: model.Tile, Default: tile.Weight, Look: tile.Looks[0]})
		if !kept[i] {
			continue
		}
		first[i] = len(m.Options)
		for k, look := range tile.Looks {
			m.Options = append(m.Options, model.Option{Name: tile.Name + " " + strconv.Itoa(k), Label: s.Label(Pose{i, k}), Look: look, Dials: []int{i}})
		}
	}

	right, below := model.NewPairs(len(m.Options)), model.NewPairs(len(m.Options))
	for _, rule := range s.Rules {
		if !kept[rule.Left.Tile] || !kept[rule.Right.Tile] {
			continue
		}
		for _, pair := range s.pairs(rule) {
			pairs := right
			if pair.Down {
				pairs = below
			}
			pairs.Allow(first[pair.Left.Tile]+pair.Left.K, first[pair.Right.Tile]+pair.Right.K)
		}
	}
	m.Right, m.Below = right.Relation(), below.Relation()
	return m.Compile(), nil
}

// Label names a variant as people read it.
func (s *Set) Label(p Pose) string {
	tile := s.Tiles[p.Tile]
	if len(tile.Looks) == 1 {
		return tile.Name
	}
	return tile.Name + " " + strconv.Itoa(p.K)
}

// Poses returns every variant, in the order of the options of the whole set.
func (s *Set) Poses() (poses []Pose) {
	for i, tile := range s.Tiles {
		for k := range tile.Looks {
			poses = append(poses, Pose{i, k})
		}
	}
	return poses
}

// Look returns the image of a pose.
func (s *Set) Look(p Pose) *image.NRGBA { return s.Tiles[p.Tile].Looks[s.plain(p).K] }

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

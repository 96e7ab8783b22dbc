package tiled

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/square"
)

// plain returns the pose that names the same variant by its own number.
func (s *Set) plain(p Pose) Pose { return Pose{p.Tile, s.Tiles[p.Tile].Symmetry.variant(p.K)} }

func (s *Set) plainPair(r Rule) Rule { return Rule{s.plain(r.Left), s.plain(r.Right), r.Down} }

// pairs returns all that a rule allows, in plain poses.
func (s *Set) pairs(rule Rule) []Rule {
	r := s.plainPair(rule)
	if s.Tiles[r.Left.Tile].Upright || s.Tiles[r.Right.Tile].Upright {
		return []Rule{r}
	}
	turn := func(p Pose) Pose { return Pose{p.Tile, s.Tiles[p.Tile].Symmetry.moves().turn[p.K]} }
	mirror := func(p Pose) Pose { return Pose{p.Tile, s.Tiles[p.Tile].Symmetry.moves().mirror[p.K]} }
	pairs := make([]Rule, 0, 8)
	for range 4 { // the two-tile picture turns full circle
		if r.Down {
			pairs = append(pairs, r, Rule{mirror(r.Left), mirror(r.Right), true})
			r = Rule{turn(r.Left), turn(r.Right), false}
		} else {
			pairs = append(pairs, r, Rule{mirror(r.Right), mirror(r.Left), false})
			r = Rule{turn(r.Right), turn(r.Left), true}
		}
	}
	return pairs
}

// Allowed returns a test for the pairs that the rules now allow. It holds while the tiles keep their symmetries.
func (s *Set) Allowed() func(pair Rule) bool {
	before, allowed := &Set{Tiles: slices.Clone(s.Tiles)}, map[Rule]bool{}
	for _, rule := range s.Rules {
		for _, pair := range s.pairs(rule) {
			allowed[pair] = true
		}
	}
	return func(pair Rule) bool { return allowed[before.plainPair(pair)] }
}

// Derive replaces the rules by as few as allow every pair that passes a test.
func (s *Set) Derive(allows func(pair Rule) bool) {
	poses, covered := s.Poses(), map[Rule]bool{}
	s.Rules = nil
	for _, down := range []bool{false, true} {
		for _, left := range poses {
			for _, right := range poses {
				if rule := (Rule{left, right, down}); allows(rule) && !covered[rule] {
					for _, pair := range s.allow(rule) {
						covered[pair] = true
					}
				}
			}
		}
	}
}

// Toggle allows a pair or forbids it, with its turned and mirrored forms.
func (s *Set) Toggle(pair Rule) {
	forms, count := s.pairs(pair), len(s.Rules)
	s.Rules = slices.DeleteFunc(slices.Clone(s.Rules), func(r Rule) bool { return slices.Contains(forms, s.plainPair(r)) })
	if len(s.Rules) == count {
		s.allow(pair)
	}
}

// allow adds a rule, side by side if it can be put so, and returns the pairs that it covers.
func (s *Set) allow(rule Rule) []Rule {
	forms := s.pairs(rule)
	s.Rules = append(s.Rules, forms[max(slices.IndexFunc(forms, func(r Rule) bool { return !r.Down }), 0)])
	return forms
}

// sides returns the sides that meet in a pair, as [square.Edge] numbers them.
func (r Rule) sides() (first, second int) {
	if r.Down {
		return 3, 2
	}
	return 1, 0
}

// ByEdges returns the test that the edges of a pair differ by a tolerance at most, from 0 to 1.
func (s *Set) ByEdges(tolerance float64) func(pair Rule) bool {
	edges := make([][8][4][]color.NRGBA, len(s.Tiles))
	for _, p := range s.Poses() {
		for side := range 4 {
			edges[p.Tile][p.K][side] = square.Edge(s.Look(p), side)
		}
	}
	return func(r Rule) bool {
		first, second := r.sides()
		return square.Mismatch(edges[r.Left.Tile][r.Left.K][first], edges[r.Right.Tile][r.Right.K][second]) <= tolerance
	}
}

// ParseSockets reads four labels, or none.
func ParseSockets(text string) (sockets [4]string, err error) {
	labels := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" \t,;", r) })
	if copy(sockets[:], labels); len(labels) != 0 && len(labels) != 4 {
		return sockets, errors.New("sockets: give four, clockwise from the top, such as “grass road grass road”")
	}
	return sockets, nil
}

// otherHand returns a socket's mirror image, which is also what it fits: a+ for a-, and a for a.
func otherHand(socket string) string {
	if name, right := strings.CutSuffix(socket, "+"); right {
		return name + "-"
	}
	if name, left := strings.CutSuffix(socket, "-"); left {
		return name + "+"
	}
	return socket
}

// socket returns the label on a side of a pose, as [square.Edge] numbers the sides.
func (s *Set) socket(p Pose, side int) string {
	clockwise := [4]int{3, 1, 0, 2}[side]
	if p.K >= 4 {
		return otherHand(s.Tiles[p.Tile].Sockets[(4-clockwise+p.K)%4])
	}
	return s.Tiles[p.Tile].Sockets[(clockwise+p.K)%4]
}

// BySockets returns the test that the sockets of a pair fit, unless a tile has none, or has them against its symmetry.
func (s *Set) BySockets() (func(pair Rule) bool, error) {
	for i, tile := range s.Tiles {
		if tile.Sockets[0] == "" {
			return nil, fmt.Errorf("%q has no sockets yet; give every tile its four", tile.Name)
		}
		for n := 0; n < 8*4 && !tile.Upright; n++ {
			if pose := (Pose{i, n / 4}); s.socket(pose, n%4) != s.socket(s.plain(pose), n%4) {
				return nil, fmt.Errorf("the sockets of %q do not have its symmetry, %c; choose a lower one, such as F", tile.Name, tile.Symmetry)
			}
		}
	}
	return func(r Rule) bool {
		first, second := r.sides()
		return s.socket(r.Left, first) == otherHand(s.socket(r.Right, second))
	}, nil
}

// Learn adds the pairs that touch in a map, given row by row. A pose whose tile is below 0 is a gap.
func (s *Set) Learn(cells []Pose, width int) {
	allowed, added := s.Allowed(), map[Rule]bool{}
	see := func(r Rule) {
		if r.Left.Tile < 0 || r.Right.Tile < 0 || allowed(r) || added[s.plainPair(r)] {
			return
		}
		for _, form := range s.allow(r) {
			added[form] = true
		}
	}
	for i, pose := range cells {
		if i%width > 0 {
			see(Rule{cells[i-1], pose, false})
		}
		if i >= width {
			see(Rule{cells[i-width], pose, true})
		}
	}
}

package examples_test

import (
	"image"
	"slices"
	"testing"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/square"
)

func eachTileset(t *testing.T, test func(t *testing.T, name string, set *tiled.Set)) {
	for _, name := range examples.TilesetNames() {
		set, _ := examples.Tileset(name)
		t.Run(name, func(t *testing.T) { test(t, name, set) })
	}
}

// seam reports whether two pictures differ where they touch, with b one step right of a or below it.
func seam(a, b *image.NRGBA, step image.Point) bool {
	last := a.Rect.Dx() - 1
	for i := range last + 1 {
		x, y := i*step.Y, i*step.X
		if a.NRGBAAt(x+last*step.X, y+last*step.Y) != b.NRGBAAt(x, y) {
			return true
		}
	}
	return false
}

func TestAllowedPairsJoinWithoutASeam(t *testing.T) {
	eachTileset(t, func(t *testing.T, _ string, set *tiled.Set) {
		m, err := set.Model("")
		if err != nil {
			t.Fatal(err)
		}
		for i, a := range m.Options {
			sides := m.Neighbours(i)
			for _, side := range sides {
				if side.Count() == 0 {
					t.Errorf("%s has a side that nothing may touch", a.Name)
				}
			}
			for j, b := range m.Options {
				if sides[1].Has(j) && seam(a.Look, b.Look, image.Pt(1, 0)) {
					t.Errorf("%s left of %s has a seam", a.Name, b.Name)
				}
				if sides[3].Has(j) && seam(a.Look, b.Look, image.Pt(0, 1)) {
					t.Errorf("%s above %s has a seam", a.Name, b.Name)
				}
			}
		}
	})
}

func same(a, b *image.NRGBA) bool { return slices.Equal(a.Pix, b.Pix) }

func TestTurnedTilesHaveTheirSymmetry(t *testing.T) {
	// Each number is a flip that must change nothing: that many turns, then a mirror.
	flips := map[tiled.Symmetry][]int{'X': {0, 1}, 'I': {0, 2}, '\\': {1, 3}, 'L': {1}, 'T': {0}}
	// In other sets a tile with one look may be an upright prop, such as a house.
	turned := []string{"circuit", "knots", "trellis"}
	eachTileset(t, func(t *testing.T, name string, set *tiled.Set) {
		for _, tile := range set.Tiles {
			if len(tile.Looks) != tile.Symmetry.Variants() {
				t.Fatalf("%s has %d looks for symmetry %c", tile.Name, len(tile.Looks), tile.Symmetry)
			}
			derived := slices.EqualFunc(tile.Looks, tile.Symmetry.Looks(tile.Looks[0]), same)
			if !derived || len(tile.Looks) == 1 && !slices.Contains(turned, name) {
				continue
			}
			for _, turns := range flips[tile.Symmetry] {
				look := tile.Looks[0]
				for range turns {
					look = square.Turn(look)
				}
				if !same(square.Mirror(look), tile.Looks[0]) {
					t.Errorf("%s lacks symmetry %c: %d turns and a mirror change it", tile.Name, tile.Symmetry, turns)
				}
			}
		}
	})
}

func TestSubsetsSolve(t *testing.T) {
	eachTileset(t, func(t *testing.T, name string, set *tiled.Set) {
		for _, subset := range set.SubsetNames() {
			t.Run(subset, func(t *testing.T) {
				s := scene.NewTiled()
				s.Tileset, s.Subset = name, subset
				solve(t, s, 1)
			})
		}
	})
}

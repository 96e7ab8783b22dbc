package tiled

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/square"
)

// Each drawing has exactly its letter's symmetry.
var drawings = map[Symmetry]string{
	'X': ".#.###.#.", 'I': ".#..#..#.", '\\': "#...#...#", 'L': ".#..##...", 'T': "...###.#.", 'F': ".####..#.",
}

func tileOf(letter Symmetry, shade uint8) Tile {
	look := square.New(3)
	for i, mark := range drawings[letter] {
		if mark == '#' {
			look.SetNRGBA(i%3, i/3, color.NRGBA{shade, 0, 0, 255})
		}
	}
	return Tile{Name: string(rune('a' + shade)), Symmetry: letter, Weight: 1, Looks: letter.Looks(look)}
}

func posed(tile Tile, k int) *image.NRGBA {
	look := tile.Looks[0]
	for range k % 4 {
		look = square.Turn(look)
	}
	if k >= 4 {
		look = square.Mirror(look)
	}
	return look
}

// The oracle turns and mirrors the pixels of a rule's picture, and knows nothing of the symmetry tables.
func TestARuleAllowsExactlyItsTurnsAndMirrors(t *testing.T) {
	letters := rapid.SampledFrom([]Symmetry("XI\\LTF"))
	rapid.Check(t, func(t *rapid.T) {
		rule := Rule{Pose{0, rapid.IntRange(0, 7).Draw(t, "left")}, Pose{rapid.IntRange(0, 1).Draw(t, "other"), rapid.IntRange(0, 7).Draw(t, "right")}, false}
		set := Set{Tiles: []Tile{tileOf(letters.Draw(t, "a"), 1), tileOf(letters.Draw(t, "b"), 2)}, Rules: []Rule{rule}}
		m, err := set.Model("")
		if err != nil {
			t.Fatal(err)
		}

		// A cross of 3 by 3 tiles, with one tile in the middle and the other on a side.
		picture := func(middle, beside *image.NRGBA, side int) *image.NRGBA {
			img, corner := square.New(9), []image.Point{{0, 3}, {6, 3}, {3, 0}, {3, 6}}[side]
			for i := range 9 {
				img.SetNRGBA(3+i%3, 3+i/3, middle.NRGBAAt(i%3, i/3))
				img.SetNRGBA(corner.X+i%3, corner.Y+i/3, beside.NRGBAAt(i%3, i/3))
			}
			return img
		}
		left, right := posed(set.Tiles[0], rule.Left.K), posed(set.Tiles[rule.Right.Tile], rule.Right.K)
		allowed := map[string]bool{}
		for _, img := range []*image.NRGBA{picture(left, right, 1), picture(right, left, 0)} {
			for range 4 {
				img = square.Turn(img)
				allowed[string(img.Pix)], allowed[string(square.Mirror(img).Pix)] = true, true
			}
		}
		for a, middle := range m.Options {
			for side, got := range m.Neighbours(a) {
				for b, beside := range m.Options {
					if want := allowed[string(picture(middle.Look, beside.Look, side).Pix)]; got.Has(b) != want {
						t.Fatalf("%s on side %d of %s: %v, want %v", beside.Name, side, middle.Name, got.Has(b), want)
					}
				}
			}
		}
	})
}

func TestASubsetKeepsItsTilesInOrderAndTheirRules(t *testing.T) {
	set := Set{
		Tiles:   []Tile{tileOf('X', 0), tileOf('X', 1), tileOf('I', 2)},
		Rules:   []Rule{{Right: Pose{1, 0}}, {Right: Pose{2, 1}}},
		Subsets: []Subset{{"ends", []int{2, 0}}},
	}
	m, err := set.Model("ends")
	if err != nil {
		t.Fatal(err)
	}
	if right := slices.Collect(m.Neighbours(0)[1].All()); len(m.Options) != 3 || m.Options[2].Name != "c 1" || !slices.Equal(right, []int{2}) {
		t.Fatalf("%d options, with %v right of the first", len(m.Options), right)
	}
	if _, err := set.Model("middle"); err == nil || !strings.Contains(err.Error(), `"middle" is unknown; the tileset has ends`) {
		t.Fatalf("got %v", err)
	}
}

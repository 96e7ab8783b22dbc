package tiled

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/square"
)

func drawLook(t *rapid.T) *image.NRGBA {
	look := square.New(3)
	for i, dark := range rapid.SliceOfN(rapid.Bool(), 9, 9).Draw(t, "pixels") {
		look.SetNRGBA(i%3, i/3, map[bool]color.NRGBA{true: {0, 0, 0, 255}, false: {255, 255, 255, 255}}[dark])
	}
	return look
}

func drawSet(t *rapid.T) *Set {
	s := &Set{}
	for _, name := range []string{"a", "b", "c"} {
		tile := turningTile(name, drawLook(t))
		if rapid.IntRange(0, 3).Draw(t, "upright") == 3 {
			tile = UprightTile(name, 1, tile.Looks[0])
		}
		s.Tiles = append(s.Tiles, tile)
	}
	return s
}

// eachPair visits every pair, with whether the solver's rules allow it.
func eachPair(s *Set, visit func(pair Rule, allowed bool)) {
	m, _ := s.Model("")
	all := m.AllNeighbours()
	for i, left := range s.Poses() {
		for j, right := range s.Poses() {
			visit(Rule{left, right, false}, all[i][1].Has(j))
			visit(Rule{left, right, true}, all[i][3].Has(j))
		}
	}
}

func edgesMatch(s *Set, r Rule) bool {
	a, b := s.Look(r.Left), s.Look(r.Right)
	for i := range 3 {
		if r.Down && a.At(i, 2) != b.At(i, 0) || !r.Down && a.At(2, i) != b.At(0, i) {
			return false
		}
	}
	return true
}

func TestRulesFromEdgesAllowJustThePairsThatMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSet(t)
		s.Derive(s.ByEdges(0))
		eachPair(s, func(r Rule, allowed bool) {
			if allowed != edgesMatch(s, r) {
				t.Fatalf("%v is allowed: %v", r, allowed)
			}
		})
	})
}

// A socket is read off the pixels clockwise. One that is not its own mirror image gets a hand, as a slope needs.
func TestSocketsWithHandsAgreeWithThePixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSet(t)
		for i := range s.Tiles {
			look := s.Tiles[i].Looks[0]
			for side := range 4 {
				a, b, c := rune('a'+look.Pix[0]&1), rune('a'+look.Pix[4]&1), rune('a'+look.Pix[8]&1)
				s.Tiles[i].Sockets[side], look = string([]rune{min(a, c), b, max(a, c)})+[]string{"-", "", "+"}[1+a-c], square.Turn(look)
			}
		}
		fits, err := s.BySockets()
		if err != nil {
			t.Fatal(err)
		}
		s.Derive(fits)
		eachPair(s, func(r Rule, allowed bool) {
			if allowed != edgesMatch(s, r) {
				t.Fatalf("%v is allowed: %v", r, allowed)
			}
		})
	})
}

func TestSocketsAgainstTheSymmetryAreRefused(t *testing.T) {
	s := Set{Tiles: []Tile{{Name: "slope", Symmetry: 'T', Sockets: [4]string{"sky", "hill+", "soil", "hill+"}}}}
	if _, err := s.BySockets(); err == nil || !strings.Contains(err.Error(), `"slope"`) {
		t.Errorf("got %v", err)
	}
}

func TestTogglingAPairSwitchesItAndTwiceChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSet(t)
		s.Derive(s.ByEdges(0))
		pose := rapid.SampledFrom(s.Poses())
		pair, before := Rule{pose.Draw(t, "left"), pose.Draw(t, "right"), rapid.Bool().Draw(t, "down")}, s.Allowed()
		if s.Toggle(pair); s.Allowed()(pair) == before(pair) {
			t.Fatal("it was not switched")
		}
		s.Toggle(pair)
		eachPair(s, func(r Rule, allowed bool) {
			if allowed != before(r) {
				t.Fatalf("%v has changed", r)
			}
		})
	})
}

func TestATileSetUprightKeepsItsPairsAndIsNeverTurned(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSet(t)
		s.Derive(s.ByEdges(0))
		if s.Reshape(0, 'F', true); len(s.Tiles[0].Looks) != 1 {
			t.Fatal("it still has variants")
		}
		eachPair(s, func(r Rule, allowed bool) {
			if allowed != edgesMatch(s, r) {
				t.Fatalf("%v is allowed: %v", r, allowed)
			}
		})
	})
}

func TestCuttingASheetHeedsMarginAndSpacingAndDropsCopies(t *testing.T) {
	hook := square.New(3)
	copy(hook.Pix, []byte{9, 9, 9, 255, 7, 7, 7, 255})
	sheet, layout := image.NewNRGBA(image.Rect(0, 0, 12, 12)), Layout{Size: 3, Margin: 2, Spacing: 2}
	square.Paste(sheet, image.Pt(2, 2), hook)
	square.Paste(sheet, image.Pt(7, 2), square.Turn(hook))
	square.Paste(sheet, image.Pt(2, 7), hook)
	for turns, want := range map[bool][2]int{true: {1, 8}, false: {2, 2}} {
		s, err := Cut(sheet, layout, turns)
		if err != nil || [2]int{len(s.Tiles), len(s.Poses())} != want {
			t.Fatalf("with turns %v: %+v, %v", turns, s, err)
		}
		if err := s.LearnFrom(sheet, layout); err != nil || len(s.Rules) != 2 || !s.Allowed()(Rule{Down: true}) {
			t.Errorf("with turns %v it learned %v, %v", turns, s.Rules, err)
		}
	}
	if _, err := Cut(sheet, Layout{Size: 11, Margin: 2}, true); err == nil {
		t.Error("a tile past the edge was cut")
	}
}

func TestAPictureOfOtherTilesTeachesNothing(t *testing.T) {
	s := Set{Tiles: []Tile{UprightTile("a", 1, square.Dot(color.NRGBA{1, 1, 1, 1}))}, Rules: []Rule{{}}}
	picture := &image.NRGBA{Pix: []byte{1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}, Stride: 12, Rect: image.Rect(0, 0, 3, 1)}
	if err := s.LearnFrom(picture, Layout{Size: 1}); err == nil || len(s.Rules) != 1 {
		t.Errorf("%v, %v", s.Rules, err)
	}
}

func TestTheLayoutOfASheetIsGuessedFromItsSize(t *testing.T) {
	for size, want := range map[image.Point]Layout{{128, 48}: {16, 0, 0}, {265, 199}: {32, 1, 1}, {203, 186}: {16, 0, 1}, {5, 9}: {Size: 5}} {
		if got := GuessLayout(size); got != want {
			t.Errorf("%v gives %v, want %v", size, got, want)
		}
	}
}

package tiled

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/collapselab/collapselab/core/square"
)

// MaxSheetSide is that of the largest square sheet.
const MaxSheetSide = 4096

// A Layout says how tiles lie in a sheet: their side, the margin round them all, and the spacing between two.
type Layout struct{ Size, Margin, Spacing int }

// GuessLayout returns the most usual layout that fills a size exactly.
func GuessLayout(size image.Point) Layout {
	for _, gaps := range [][2]int{{0, 0}, {1, 1}, {0, 1}, {1, 2}, {2, 2}, {0, 2}} {
		for _, side := range []int{16, 32, 24, 8} {
			if rest := gaps[1] - 2*gaps[0]; (size.X+rest)%(side+gaps[1]) == 0 && (size.Y+rest)%(side+gaps[1]) == 0 {
				return Layout{side, gaps[0], gaps[1]}
			}
		}
	}
	return Layout{Size: min(16, size.X, size.Y)}
}

// Grid returns how many whole tiles an image has each way.
func (l Layout) Grid(sheet *image.NRGBA) image.Point {
	room := sheet.Rect.Size().Add(image.Pt(1, 1).Mul(l.Spacing - l.Margin))
	return image.Pt(max(room.X, 0), max(room.Y, 0)).Div(l.Size + l.Spacing)
}

// Check reports a layout that finds no tile in an image.
func (l Layout) Check(sheet *image.NRGBA) error {
	size := sheet.Rect.Size()
	if side := max(size.X, size.Y); l.Size < 1 || min(l.Margin, l.Spacing) < 0 || max(l.Size, l.Margin, l.Spacing) > side || min(l.Grid(sheet).X, l.Grid(sheet).Y) < 1 {
		return fmt.Errorf("no tile of %d pixels fits in %d × %d with a margin of %d and a spacing of %d", l.Size, size.X, size.Y, l.Margin, l.Spacing)
	}
	return nil
}

// Tile returns one of a sheet's, counted row by row.
func (l Layout) Tile(sheet *image.NRGBA, number int) *image.NRGBA {
	columns := l.Grid(sheet).X
	return square.Cut(sheet, image.Pt(number%columns, number/columns).Mul(l.Size+l.Spacing).Add(image.Pt(l.Margin, l.Margin)), l.Size)
}

// Cut makes a set without rules from a sheet. It leaves out empty and repeated tiles, and if the tiles may turn, turned copies.
func Cut(sheet *image.NRGBA, l Layout, turns bool) (*Set, error) {
	if err := l.Check(sheet); err != nil {
		return nil, err
	}
	s, seen, grid := &Set{}, map[string]bool{}, l.Grid(sheet)
	for number := range grid.X * grid.Y {
		look := l.Tile(sheet, number)
		if seen[string(look.Pix)] || isEmpty(look) {
			continue
		}
		tile := UprightTile("tile"+strconv.Itoa(len(s.Tiles)+1), 1, look)
		if turns {
			tile = turningTile(tile.Name, look)
		}
		for _, variant := range tile.Looks {
			seen[string(variant.Pix)] = true
		}
		if s.Tiles = append(s.Tiles, tile); len(seen) > MaxEdited {
			return nil, fmt.Errorf("that makes more than %d different tiles, turned ones included; check the tile size, or cut a part of the sheet", MaxEdited)
		}
	}
	if len(s.Tiles) == 0 {
		return nil, errors.New("the sheet is transparent")
	}
	return s, nil
}

func isEmpty(look *image.NRGBA) bool {
	for i := 3; i < len(look.Pix); i += 4 {
		if look.Pix[i] != 0 {
			return false
		}
	}
	return true
}

// turningTile lays an image so that its symmetry has a letter: T and L are only symmetric one way up.
func turningTile(name string, look *image.NRGBA) Tile {
	if turned := square.Turn(look); SymmetryOf(turned).Variants() < SymmetryOf(look).Variants() {
		look = turned
	}
	symmetry := SymmetryOf(look)
	return Tile{Name: name, Symmetry: symmetry, Weight: 1, Looks: symmetry.Looks(look)}
}

// LearnFrom replaces the rules and weights by those of a picture that is made of the set's tiles. A few others are taken as gaps.
func (s *Set) LearnFrom(picture *image.NRGBA, l Layout) error {
	if err := l.Check(picture); err != nil {
		return err
	}
	byLook := map[string]Pose{}
	for _, p := range slices.Backward(s.Poses()) {
		byLook[string(s.Look(p).Pix)] = p
	}
	grid, uses := l.Grid(picture), make([]float64, len(s.Tiles))
	cells, matched, strange := make([]Pose, grid.X*grid.Y), 0, 0
	for i := range cells {
		look := l.Tile(picture, i)
		pose, known := byLook[string(look.Pix)]
		if cells[i] = (Pose{Tile: -1}); known {
			cells[i] = pose
			uses[pose.Tile]++
			matched++
		} else if !isEmpty(look) {
			strange++
		}
	}
	if matched <= 4*strange {
		return fmt.Errorf("only %d of its %d places show one of these tiles; it has to be made of them, at %d pixels each and not scaled", matched, matched+strange, l.Size)
	}
	for i := range s.Tiles {
		s.Tiles[i].Weight = uses[i] / float64(len(s.Tiles[i].Looks))
	}
	s.Rules = nil
	s.Learn(cells, grid.X)
	return nil
}

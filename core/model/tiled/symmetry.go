package tiled

import (
	"bytes"
	"image"
	"strings"

	"github.com/collapselab/collapselab/core/square"
)

// A Symmetry is named by a letter that has it: X, I, \, L, T or F. Any other acts as X.
type Symmetry byte

// moves says to which variant a turn and a mirror send each variant.
type moves struct{ turn, mirror []int }

// Symmetries lists them, the most symmetric first.
const Symmetries = `XI\TLF`

var movesOf = [len(Symmetries)]moves{
	{[]int{0}, []int{0}},
	{[]int{1, 0}, []int{0, 1}},
	{[]int{1, 0}, []int{1, 0}},
	{[]int{1, 2, 3, 0}, []int{0, 3, 2, 1}},
	{[]int{1, 2, 3, 0}, []int{1, 0, 3, 2}},
	{[]int{1, 2, 3, 0, 7, 4, 5, 6}, []int{4, 5, 6, 7, 0, 1, 2, 3}},
}

func (s Symmetry) moves() *moves { return &movesOf[max(strings.IndexByte(Symmetries, byte(s)), 0)] }

// SymmetryOf returns the highest symmetry that an image has as it lies.
func SymmetryOf(look *image.NRGBA) Symmetry {
	all := Symmetry('F').Looks(look)
	for _, letter := range Symmetries {
		fits := true
		for k := range all {
			fits = fits && bytes.Equal(all[k].Pix, all[Symmetry(letter).variant(k)].Pix)
		}
		if fits {
			return Symmetry(letter)
		}
	}
	return 'F'
}

// Variants returns how many different ways a tile can lie.
func (s Symmetry) Variants() int { return len(s.moves().turn) }

// Looks returns the images of all variants, given that of variant 0.
func (s Symmetry) Looks(first *image.NRGBA) []*image.NRGBA {
	looks := []*image.NRGBA{first}
	for k := 1; k < s.Variants(); k++ {
		if k < 4 {
			looks = append(looks, square.Turn(looks[k-1]))
		} else {
			looks = append(looks, square.Mirror(looks[k-4]))
		}
	}
	return looks
}

// variant returns where variant 0 lands when turned k mod 4 times, then mirrored if k is 4 or more.
func (s Symmetry) variant(k int) int {
	m, variant := s.moves(), 0
	for range k % 4 {
		variant = m.turn[variant]
	}
	if k >= 4 {
		variant = m.mirror[variant]
	}
	return variant
}

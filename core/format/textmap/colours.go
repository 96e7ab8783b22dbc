package textmap

import (
	"image/color"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/model/learned"
)

var terrain = []struct {
	names  string
	colour color.NRGBA
}{
	{"s w ~ sea water ocean lake river", color.NRGBA{47, 111, 183, 255}},
	{"c coast sand beach shore", color.NRGBA{230, 210, 154, 255}},
	{"l g . land grass plain", color.NRGBA{111, 187, 99, 255}},
	{"m ^ mountain mountains peak rock", color.NRGBA{160, 167, 182, 255}},
	{"f t forest tree trees wood", color.NRGBA{47, 125, 79, 255}},
	{"# wall", color.NRGBA{74, 68, 88, 255}},
}

// freeColour picks a colour that no other kind has: the natural one for a name such as "sea", if it can.
func freeColour(name string, taken []learned.Kind) color.NRGBA {
	free := func(c color.NRGBA) bool {
		return !slices.ContainsFunc(taken, func(k learned.Kind) bool { return k.Colour == c })
	}
	for _, t := range terrain {
		if slices.Contains(strings.Fields(t.names), strings.ToLower(name)) && free(t.colour) {
			return t.colour
		}
	}
	for try := uint64(len(taken)); ; try += learned.MaxKinds {
		h := exact.Hash(7, try)
		if c := (color.NRGBA{48 + uint8(h%192), 48 + uint8(h>>16%192), 48 + uint8(h>>32%192), 255}); free(c) {
			return c
		}
	}
}

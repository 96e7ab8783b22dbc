package art

import (
	"image"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/model/tiled"
)

// Island is a landscape of four levels: sea, shallows, grass and forest. A plan gives the level at each corner.
func Island() *tiled.Set {
	return kit{
		designs: []design{
			{"sea", 'X', 10, "000 000 000", upright(land)},
			{"waves", 'X', 2.5, "000 000 000", upright(land, ripple.at(2, 4), ripple.at(8, 10))},
			{"boat", 'X', 0.2, "000 000 000", upright(land, boat.centred())},
			{"reef", 'T', 0.6, "000 ... 111", upright(land)},
			{"shoal", 'L', 2.4, "0.1 0.. 000", upright(land)},
			{"inlet", 'L', 0.8, "1.0 1.. 111", upright(land)},
			{"shallows", 'X', 0.7, "111 111 111", upright(land)},
			{"beach", 'T', 1, "111 ... 222", upright(land)},
			{"cape", 'L', 3.9, "1.2 1.. 111", upright(land)},
			{"bay", 'L', 1, "2.1 2.. 222", upright(land)},
			{"grass", 'X', 3, "222 222 222", upright(land, tuft.at(3, 4), tuft.at(10, 10))},
			{"house", 'X', 0.5, "222 222 222", upright(land, house.centred())},
			{"treeline", 'T', 0.55, "222 ... 333", upright(land)},
			{"grove", 'L', 0.9, "2.3 2.. 222", upright(land)},
			{"glade", 'L', 0.35, "3.2 3.. 333", upright(land)},
			{"forest", 'X', 0.8, "333 333 333", upright(land)},
			{"peak", 'X', 1.3, "333 333 333", upright(land, peak.centred())},
		},
		apart: "shoal inlet cape bay boat house",
		subsets: []subset{
			{"atolls", "sea waves boat reef shoal inlet shallows beach cape bay grass"},
			{"lakes", "shallows beach cape bay grass house treeline grove glade forest peak"},
			{"woods", "grass house treeline grove glade forest peak"},
		},
	}.assemble()
}

// land draws the levels of a plan, with trees on the highest.
func land(p plan) []layer {
	height := relief(p)
	layers := []layer{pixels(func(x, y int) colour { return islandColour(height(x, y)) })}
	// Trees on the border are shared with the neighbour, which sees the same height there.
	for _, at := range []image.Point{{0, 0}, {7, 0}, {15, 0}, {4, 4}, {11, 4}, {0, 8}, {8, 8}, {15, 8}, {4, 11}, {11, 11}, {0, 15}, {7, 15}, {15, 15}} {
		if height(at.X, at.Y) > 2*level+level*2/5 {
			layers = append(layers, tree.at(at.X-3, at.Y-3))
		}
	}
	return layers
}

// level is the height from one level to the next.
const level = 150

func islandColour(height int) colour {
	bands := [...]struct {
		below int
		rgb   colour
	}{
		{25, 0x2561a8}, {70, 0x2a70b6}, {118, 0x3186c4}, {160, 0x3b9fd0}, {180, 0x55bcd8}, {196, 0x86dadd}, {206, 0xeefaf2},
		{217, 0xe0c68a}, {252, 0xf2dfa4}, {263, 0x62ab52}, {345, 0x82c45e}, {385, 0x6db657},
	}
	for _, band := range bands {
		if height < band.below {
			return band.rgb
		}
	}
	return 0x256b45
}

// relief returns the height of each pixel. Along a side it depends on that side's corners alone.
func relief(p plan) func(x, y int) int {
	a, b, c, d := int(p[0][0]-'0'), int(p[0][2]-'0'), int(p[2][0]-'0'), int(p[2][2]-'0')
	slope := func(x, y int) int { return level*a + level*((b-a)*x+(c-a)*y)/last }
	switch {
	case a == b && b == c && c == d:
		return slope
	case a+d == b+c:
	case a == d && b == c:
		slope = func(x, y int) int { return level*a + level*(b-a)*(x*(last-y)+y*(last-x))/(last*last) }
	case b == c && c == d:
		slope = mound(0, 0, a, d)
	case a == c && c == d:
		slope = mound(last, 0, b, c)
	case a == b && b == d:
		slope = mound(0, last, c, b)
	default:
		slope = mound(last, last, d, a)
	}
	// Each variant wanders in its own way, and not at all on its border.
	dice := exact.Hash(3, uint64(a|b<<2|c<<4|d<<6))
	lift, tiltX, tiltY := int(dice%5)-2, int(dice>>8%3)-1, int(dice>>16%3)-1
	return func(x, y int) int {
		inside := x * (last - x) * y * (last - y)
		wander := inside * (2*lift + tiltX*(2*x-last) + tiltY*(2*y-last)) / 1900
		return min(max(slope(x, y)+wander, level*min(a, b, c, d)), level*max(a, b, c, d))
	}
}

// mound slopes from one corner's level to that of the rest. Its contours lie between arcs and straight cuts,
// so that a lone cape is round and a staircase of capes and bays is a gentle wave.
func mound(cornerX, cornerY, own, rest int) func(x, y int) int {
	return func(x, y int) int {
		dx, dy := abs(x-cornerX)*level/last, abs(y-cornerY)*level/last
		return level*own + (rest-own)*min((2*length(dx, dy)+dx+dy)/3, level)
	}
}

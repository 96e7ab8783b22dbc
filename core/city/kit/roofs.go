package kit

import (
	"sort"
	"strings"
)

// overhang is how far an eave reaches past its cell.
const overhang = 0.7

// A cover is a curved roof. It has an eave on some sides and a valley in some corners, given as for [outline].
type cover struct{ eaves, valleys string }

// height rises with the distance from the nearest eave, and turns up where two meet.
func (c cover) height(x, z float64) float64 {
	sides, near := [4]float64{half - z, half - x, half + z, half + x}, []float64{Width, Width}
	for _, side := range c.eaves {
		near = append(near, sides[side-'0'])
	}
	sort.Float64s(near)
	reach := near[0]
	for _, corner := range c.valleys {
		reach = min(reach, max(sides[corner-'0'], sides[(corner-'0'+1)%4]))
	}
	first, second := max(1.3-near[0], 0)/2, max(1.3-near[1], 0)/2
	return 0.45 + 0.42*reach + 0.05*reach*reach + 0.6*first*second*second
}

func (c cover) point(x, z float64) vec { return vec{x, c.height(x, z), z} }

// lines returns where the roof is cut along one axis, given the sides at its two ends.
func (c cover) lines(low, high string) (lines []float64) {
	if strings.Contains(c.eaves, low) {
		lines = append(lines, -half-overhang)
	}
	if lines = append(lines, -half, -1, 0, 1, half); strings.Contains(c.eaves, high) {
		lines = append(lines, half+overhang)
	}
	return lines
}

// roofing is the tiles and the hips of a roof, without a hole of some size in the middle for a tower to rise from.
func roofing(eaves, valleys string, hole float64) part {
	c := cover{eaves, valleys}
	return func(b *builder) {
		xs, zs := c.lines("3", "1"), c.lines("2", "0")
		for i := range (len(xs) - 1) * (len(zs) - 1) {
			x0, x1, z0, z1 := xs[i%(len(xs)-1)], xs[i%(len(xs)-1)+1], zs[i/(len(xs)-1)], zs[i/(len(xs)-1)+1]
			if max(x0+x1, -x0-x1, z0+z1, -z0-z1) < 2*hole+1 && hole > 0 {
				continue
			}
			quad := []vec{c.point(x0, z1), c.point(x1, z1), c.point(x1, z0), c.point(x0, z0)}
			middle := c.height((x0+x1)/2, (z0+z1)/2)
			if off := func(a, b vec) float64 { return max(a[1]+b[1]-2*middle, 2*middle-a[1]-b[1]) }; off(quad[1], quad[3]) < off(quad[0], quad[2]) {
				quad = append(quad[1:], quad[0]) // so that the cut follows a hip or a valley
			}
			b.face(tiles, quad[0], quad[1], quad[2])
			b.face(tiles, quad[0], quad[2], quad[3])
		}
		for side := range 4 {
			if has := func(side int) bool { return strings.ContainsRune(eaves, rune('0'+side%4)) }; has(side) && has(side+1) {
				c.hip(b, side, has(side+2) || has(side+3) || valleys != "")
			}
		}
	}
}

func (c cover) hip(b *builder, side int, toMiddle bool) {
	stops := []float64{half + overhang + 0.12, half, 1, 0, -1, -half}
	if toMiddle {
		stops = stops[:4]
	}
	along := func(t float64) vec { p := turned(vec{t, 0, t}, side); return c.point(p[0], p[2]).Add(vec{0, 0.05, 0}) }
	for i := 1; i < len(stops); i++ {
		beam(ridging, 0.2, along(stops[i-1]), along(stops[i]))(b)
	}
}

// footing lets one walk over a roof, in steps.
func footing(height func(x, z float64) float64) part {
	return func(b *builder) {
		for i := range 64 {
			x, z := float64(i%8)/2-1.75, float64(i/8)/2-1.75
			at(x, 0, z, barrier(0.5, -0.2, height(x, z), -0.25, 0.25))(b)
		}
	}
}

func roof(name string, weight float64, turns int, eaves, valleys string, parts ...part) Module {
	c, sockets := cover{eaves, valleys}, outline(eaves, valleys, "eave", "slope", "ridge", "crest")
	parts = append(parts, roofing(eaves, valleys, 0), footing(c.height), block(lacquer, Width-0.1, -0.02, 0.42, 0.05-half, half-0.05))
	for side, socket := range strings.Fields(sockets) {
		switch y := c.height(0, 0); {
		case socket == "ridge":
			parts = append(parts, on("0123"[side:side+1], block(ridging, 0.26, y-0.1, y+0.24, -0.13, half)))
		case socket == "crest" && eaves != "":
			y = cover{eaves: "0"}.height(0, -half)
			parts = append(parts, on("0123"[side:side+1], block(ridging, Width, y-0.15, y+0.24, half-0.14, half)))
		}
	}
	return module(name, weight, turns, sockets+"peak roof", Ground, parts...)
}

func roofs() []Module {
	peak := cover{eaves: "0123"}.height(0, 0)
	knob := lathe(gold, 6, 0.2, peak, 0.28, peak+0.35, 0.08, peak+0.6, 0, peak+1.1)
	return []Module{
		roof("pyramid-roof", 1, 1, "0123", "", knob),
		roof("lantern-roof", 0.8, 1, "0123", "", post(lacquer, 1.5, 0.9, 1.9), on("0123", at(0, 0, -1.27, glazed(oblong(0.9, 1.35, 1.75)))), lathe(tiles, 4, 0, 1.9, 1.35, 1.9, 0.55, 2.25, 0, 2.9), at(0, 1.3, 0, knob)),
		roof("ridge-roof", 2, 2, "02", ""),
		roof("hip-roof", 1.2, 4, "013", "", post(gold, 0.3, peak, peak+0.55)),
		roof("bent-roof", 0.8, 4, "01", "2"),
		roof("roof-slope", 2, 4, "0", ""),
		roof("roof-corner", 1.6, 4, "01", ""),
		roof("roof-valley", 0.5, 4, "", "0"),
		roof("roof-deck", 0.1, 1, "", ""),
	}
}

package city

import (
	"strings"

	"github.com/collapselab/collapselab/core/city/kit"
)

// crossings are the cells at which a street of the plan comes in, one on each side.
var crossings = [4]int{Index(Side/2, 0, 0), Index(0, 0, Side/2), Index(Side/2, 0, Side-1), Index(Side-1, 0, Side/2)}

// walkable reports whether the crossings are joined, and can be reached from wherever one can stand, without leaving the chunk.
func (c *Chunk) walkable() bool {
	onward, back := c.ways(func(int, int) bool { return true })
	reached := flood(onward, crossings[:1])
	return reached[crossings[1]] && reached[crossings[2]] && reached[crossings[3]] && c.covered(flood(back, crossings[:1]))
}

// quartersWalkable reports whether any four quarters of such patches make a walkable chunk. The corners of a patch meet in that chunk's middle,
// and its crossings lie in the middles of the patch's sides.
func (c *Chunk) quartersWalkable() bool {
	quarter := func(cell int) int { x, _, z := Place(cell); return x*2/Side + z*2/Side*2 }
	onward, back := c.ways(func(from, to int) bool { return quarter(from) == quarter(to) })
	corners := []int{Index(0, 0, 0), Index(Side-1, 0, 0), Index(0, 0, Side-1), Index(Side-1, 0, Side-1)}
	reached := flood(onward, corners)
	return reached[Index(0, 0, Side/2)] && reached[Index(Side/2, 0, 0)] && reached[Index(0, 0, Side/2-1)] && reached[Index(Side/2-1, 0, 0)] && c.covered(flood(back, corners))
}

// A network has the cells that one step leads to from each.
type network [Cells][]int16

// ways returns where a step, a jump or a fall leads from each cell that one can stand in, and the same backwards.
func (c *Chunk) ways(allowed func(from, to int) bool) (onward, back *network) {
	onward, back = new(network), new(network)
	variants := kit.Variants()
	join := func(from, to int) {
		onward[from], back[to] = append(onward[from], int16(to)), append(back[to], int16(from))
	}
	for cell, own := range c {
		v := &variants[own]
		if v.Body != kit.Ground {
			continue
		}
		if strings.HasPrefix(string(v.Sockets[kit.Top]), "flight") {
			join(cell, cell+Side*Side)
			join(cell+Side*Side, cell)
		}
		for side, open := range v.Open {
			next, inside := neighbour(cell, side)
			if !open || !inside || !allowed(cell, next) || !variants[c[next]].Open[kit.Opposite(side)] {
				continue
			}
			for variants[c[next]].Body == kit.Hollow {
				next -= Side * Side
			}
			if variants[c[next]].Body == kit.Ground && !strings.HasPrefix(string(v.Sockets[kit.Bottom]), "flight") || v.Sockets[side] == "path" {
				join(cell, next)
			}
		}
	}
	return onward, back
}

func flood(ways *network, from []int) (reached *[Cells]bool) {
	reached = new([Cells]bool)
	var visit func(cell int)
	visit = func(cell int) {
		reached[cell] = true
		for _, next := range ways[cell] {
			if !reached[next] {
				visit(int(next))
			}
		}
	}
	for _, cell := range from {
		visit(cell)
	}
	return reached
}

func (c *Chunk) covered(reached *[Cells]bool) bool {
	for cell, own := range c {
		if kit.Variants()[own].Body == kit.Ground && !reached[cell] {
			return false
		}
	}
	return true
}

package wfc

import "slices"

// MaxCells is the size of the largest graph.
const MaxCells = 1 << cellBits

// An Edge binds two cells by one of the rules' relations, with From at its near end.
type Edge struct {
	From, To, Relation int
}

// A Graph says which cells constrain each other.
type Graph struct {
	first  []int32 // the links of cell c are links[first[c]:first[c+1]]
	links  []link
	axes   []axis // if it is a grid
	degree int    // the most links of one cell
	// remoteness grows with a cell's distance from the centre.
	remoteness func(cell int) int
}

// A link is one end's view of an edge. Side 2r reads relation r from near to far, and 2r+1 backwards.
type link struct {
	to, side int32
}

// NewGraph returns any graph of cells. Its centre, for the outward order, is cell 0.
func NewGraph(cells int, edges []Edge) *Graph {
	around := make([][]link, cells)
	for _, e := range edges {
		around[e.From] = append(around[e.From], link{int32(e.To), int32(2 * e.Relation)})
		around[e.To] = append(around[e.To], link{int32(e.From), int32(2*e.Relation + 1)})
	}
	g := &Graph{first: make([]int32, 1, cells+1)}
	for _, links := range around {
		g.links, g.degree = append(g.links, links...), max(g.degree, len(links))
		g.first = append(g.first, int32(len(g.links)))
	}
	hops := g.Hops(0)
	g.remoteness = func(cell int) int { return int(hops[cell]) }
	return g
}

// Cells returns the number of cells.
func (g *Graph) Cells() int { return len(g.first) - 1 }

// Hops returns how many links lie between a cell and each of the others; those out of reach come last.
func (g *Graph) Hops(origin int) []int32 {
	hops := slices.Repeat([]int32{int32(g.Cells())}, g.Cells())
	hops[origin] = 0
	for queue := []int32{int32(origin)}; len(queue) > 0; queue = queue[1:] {
		for _, l := range g.linksOf(queue[0]) {
			if next := hops[queue[0]] + 1; next < hops[l.to] {
				hops[l.to] = next
				queue = append(queue, l.to)
			}
		}
	}
	return hops
}

func (g *Graph) linksOf(cell int32) []link { return g.links[g.first[cell]:g.first[cell+1]] }

// around returns the cells within a radius of some distinct ones, and those just outside it.
// It borrows a flag for each cell, and leaves them all 0 as it found them.
func (g *Graph) around(centres []int32, radius int, seen []uint8) (area, rim []int32) {
	cells, outer := slices.Clone(centres), 0
	for _, cell := range cells {
		seen[cell] = 1
	}
	for range radius + 1 {
		ring := cells[outer:]
		outer = len(cells)
		for _, cell := range ring {
			for _, l := range g.linksOf(cell) {
				if seen[l.to] == 0 {
					seen[l.to], cells = 1, append(cells, l.to)
				}
			}
		}
	}
	for _, cell := range cells {
		seen[cell] = 0
	}
	return cells[:outer], cells[outer:]
}

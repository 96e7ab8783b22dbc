package wfc

import "slices"

// An axis is one dimension of a grid.
type axis struct {
	size  int
	wraps bool
}

// NewGrid returns a grid with one size per axis. Cells are numbered with the first axis fastest,
// and relation i binds each cell to the next one along axis i.
func NewGrid(wrap bool, sizes ...int) *Graph {
	var axes []axis
	for _, size := range sizes {
		axes = append(axes, axis{size, wrap})
	}
	return newGrid(axes)
}

func volume(axes []axis) int {
	cells := 1
	for _, a := range axes {
		cells *= a.size
	}
	return cells
}

func newGrid(axes []axis) *Graph {
	cells, degree := volume(axes), 2*len(axes)
	g := &Graph{first: make([]int32, cells+1), degree: degree, axes: axes}
	links, count, row := make([]link, degree*cells), 0, axes[0]
	var beside []link // what all cells of a row share: the offsets of their links along the other axes
	for start := 0; start < cells; start += row.size {
		beside = beside[:0]
		for i, stride := 1, row.size; i < len(axes); i, stride = i+1, stride*axes[i].size {
			beside = axes[i].appendLinks(beside, i, start/stride%axes[i].size, stride)
		}
		var offsets []link
		for x := range row.size {
			if x < 2 || x == row.size-1 {
				offsets = append(row.appendLinks(offsets[:0], 0, x, 1), beside...)
			}
			for _, l := range offsets {
				links[count] = link{l.to + int32(start+x), l.side}
				count++
			}
			g.first[start+x+1] = int32(count)
		}
	}
	g.links, g.remoteness = links[:count], g.distanceFromCentre
	return g
}

// appendLinks adds the links of a place along an axis, with offsets in place of cells.
func (a axis) appendLinks(links []link, index, place, stride int) []link {
	if a.wraps || place < a.size-1 {
		links = append(links, link{int32(((place+1)%a.size - place) * stride), int32(2 * index)})
	}
	if a.wraps || place > 0 {
		links = append(links, link{int32(((place+a.size-1)%a.size - place) * stride), int32(2*index + 1)})
	}
	return links
}

// distanceFromCentre makes the outward order grow a disc, or in a grid that wraps a diamond. A disc would meet itself
// at a glancing angle, in a long gap one cell wide that few rules can fill. A diamond meets itself at right angles.
func (g *Graph) distanceFromCentre(cell int) (distance int) {
	for _, a := range g.axes {
		offset := cell%a.size - a.size/2
		if cell /= a.size; a.wraps {
			distance += max(offset, -offset)
		} else {
			distance += offset * offset
		}
	}
	return distance
}

// box returns the cells that lie at some places along each axis.
func (g *Graph) box(places func(index int, a axis) []int) []int32 {
	cells, stride := []int32{0}, 1
	for index, a := range g.axes {
		lower := slices.Clone(cells)
		cells = cells[:0]
		for _, place := range places(index, a) {
			for _, cell := range lower {
				cells = append(cells, cell+int32(place*stride))
			}
		}
		stride *= a.size
	}
	return cells
}

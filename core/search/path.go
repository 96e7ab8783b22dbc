package search

import (
	"image"
	"math"
	"slices"
)

// A Path lists every cell from start to goal.
type Path struct {
	Cells []image.Point
	Cost  float64
}

// Find makes a whole search, and returns its path.
func (s *Search) Find(g *Graph, m Method, start, goal image.Point) Path {
	s.Begin(g, m, start, goal)
	s.Run(math.MaxInt)
	return s.Path()
}

// Path returns the one that was found, which is empty otherwise.
func (s *Search) Path() (p Path) {
	if !s.Found {
		return p
	}
	p = s.trace(&s.sides[0], s.meeting)
	slices.Reverse(p.Cells)
	if backward := s.sides[0].other; backward != nil {
		rest := s.trace(backward, s.meeting)
		p = Path{append(p.Cells, rest.Cells[1:]...), p.Cost + rest.Cost}
	}
	return p
}

// trace returns the way from a cell back to its side's origin.
func (s *Search) trace(side *side, cell int) Path {
	at := s.place(cell)
	cells := []image.Point{at}
	var doubled [2]int // the cells' costs along straight and diagonal edges, kept whole so that no rounding adds up
	for cell != side.origin {
		direction := side.arrival[cell]
		for parent := s.parent(side, cell); cell != parent; {
			back := cell - s.offsets[direction]
			doubled[direction/4] += int(s.costs[cell] + s.costs[back])
			cell, at = back, at.Sub(Directions[direction])
			cells = append(cells, at)
		}
	}
	return Path{cells, (float64(s.Straight*float64(doubled[0])) + float64(s.Diagonal*float64(doubled[1]))) / 2}
}

// parent returns the cell that another was reached from. After a jump it is the first one behind that is cheap enough.
func (s *Search) parent(side *side, cell int) int {
	direction := side.arrival[cell]
	parent := cell - s.offsets[direction]
	for distance := 1; s.jumps && (side.marks[parent]&visited == 0 || side.marks[parent]&seen == 0 || side.g[parent]+s.runCost(int(direction), distance) > side.g[cell]); distance++ {
		parent -= s.offsets[direction]
	}
	return parent
}

package search

import (
	"image"
	"math"
)

// A Node is what a search knows about a cell.
type Node struct {
	At image.Point
	// A cell is Visited without being Seen if it was only jumped over, in a region that MarkRegion shows.
	Seen, Visited bool
	// Backward is set if it was reached from the goal.
	Backward bool
	// Parent is the cell that it was reached from, or the cell itself at an end.
	Parent image.Point
	// G is the cost of the way that was found to it, and H the estimate of the rest.
	G, H float64
}

// Node returns a cell of the maze. Where two sides have seen it, that of the last step counts.
func (s *Search) Node(at image.Point) Node {
	side, cell := s.side, s.cell(at)
	if other := side.other; other != nil && other.marks[cell]&^costBits > side.marks[cell]&^costBits {
		side = other
	}
	return s.node(side, cell)
}

func (s *Search) node(side *side, cell int) Node {
	at, mark := s.place(cell), side.marks[cell]
	n := Node{At: at, Seen: mark&seen != 0, Visited: mark&visited != 0, Backward: side == &s.sides[1], Parent: at, H: s.Estimate(at, s.Goal)}
	if n.Backward {
		n.H = s.Estimate(at, s.Start)
	}
	if n.Seen {
		if n.G = side.g[cell]; cell != side.origin {
			n.Parent = s.place(s.parent(side, cell))
		}
	}
	return n
}

// Current returns the cell that the last step took, if it took one.
func (s *Search) Current() (n Node, taken bool) {
	if s.current < 0 {
		return n, false
	}
	return s.node(s.side, s.current), true
}

// Waiting returns the size of the frontier.
func (s *Search) Waiting() int { return s.sides[0].waiting + s.sides[1].waiting }

// GoalEnclosed reports whether the side that grows from the goal has run out of cells, and the other has not.
func (s *Search) GoalEnclosed() bool {
	return s.Method == TwoWay && s.sides[0].waiting > 0 && s.sides[1].waiting == 0
}

// Queue returns the first cells of the frontier, in the order in which they would be taken.
func (s *Search) Queue(backward bool, most int) (queue []Node) {
	side := &s.sides[0]
	if backward {
		side = &s.sides[1]
	}
	listed := map[int32]bool{}
	for cell := range side.all {
		if len(queue) == min(most, side.waiting) {
			break
		}
		if side.marks[cell]&visited == 0 && !listed[cell] {
			listed[cell], queue = true, append(queue, s.node(side, int(cell)))
		}
	}
	return queue
}

// An Offer is what became of the neighbour, or the jump point, in one direction.
type Offer struct {
	Before, After Node
	// G is the cost by way of the current cell.
	G float64
}

// Leads returns the directions in which the current cell has a neighbour or a jump point.
func (s *Search) Leads() (directions []int) {
	open := gather(openBits(s.around(s.costs, s.current)))
	for d := range Directions {
		if s.legal[open]>>d&1 != 0 && (!s.jumps || s.onward(s.current, open)>>d&1 != 0 && s.distance(d) > 0) {
			directions = append(directions, d)
		}
	}
	return directions
}

func (s *Search) distance(direction int) int {
	if s.jumps {
		return s.jump(s.place(s.current), s.current, direction)
	}
	return 1
}

// Offer is Expand for one of the Leads, with a report.
func (s *Search) Offer(direction int) (o Offer) {
	distance := s.distance(direction)
	next := s.current + distance*s.offsets[direction]
	o.G = s.side.g[s.current] + float64(s.weights[direction]*float64(distance*int(s.costs[s.current]+s.costs[next])))
	o.Before = s.node(s.side, next)
	s.Expand(1 << direction)
	o.After = s.node(s.side, next)
	return o
}

// Meeting returns the cost of the best way that joins the two sides so far, if there is one.
func (s *Search) Meeting() (cost float64, met bool) { return s.best, !math.IsInf(s.best, 1) }

// MarkRegion makes a jump point search that found no path show all cells that it could reach, not only its jump points.
func (s *Search) MarkRegion() {
	if !s.Done || s.Found || !s.jumps {
		return
	}
	region := s.Grid.Region(s.Start)
	for y := range region.Height {
		for x, cost := range region.Row(y) {
			s.side.marks[s.cell(image.Pt(x, y))] |= cost << visitedBit
		}
	}
}

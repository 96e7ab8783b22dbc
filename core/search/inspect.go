package search

import (
	"image"
	"math"
)

// A Node is what a search knows about a cell.
type Node struct {
	At            image.Point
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
	n := Node{At: at, Seen: mark&seen != 0, Visited: mark&(seen|visited) == seen|visited, Backward: side == &s.sides[1], Parent: at, H: s.Estimate(at, s.Goal)}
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

// Queue returns the first cells of the frontier, in the order in which they would be taken.
func (s *Search) Queue(backward bool, most int) (queue []Node) {
	side := &s.sides[0]
	if backward {
		side = &s.sides[1]
	}
	listed := map[int]bool{}
	for rest := side.peek(); len(queue) < min(most, side.waiting); {
		if cell := rest.take(s.oldest); side.marks[cell]&visited == 0 && !listed[cell] {
			listed[cell], queue = true, append(queue, s.node(side, cell))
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

// Offer is Expand for one direction, with a report. That is false if the direction leads nowhere.
func (s *Search) Offer(direction int) (o Offer, made bool) {
	side, from := s.side, s.place(s.current)
	edge, legal := s.Edge(from, direction)
	distance := 1
	if legal && s.jumps {
		open := gather(openBits(s.around(s.costs, s.current)))
		distance = s.jump(from, s.current, direction)
		legal = distance > 0 && s.onward(s.current, open)>>direction&1 != 0
	}
	if !legal {
		return o, false
	}
	next := s.current + distance*s.offsets[direction]
	o.Before = s.node(side, next)
	s.Expand(1 << direction)
	o.After, o.G = s.node(side, next), side.g[s.current]+edge*float64(distance)
	return o, true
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

// Package search finds paths through a maze, by seven methods that share one loop, a step at a time if need be.
package search

import (
	"image"
	"math"
	"math/bits"
)

// A side's marks hold a cell's cost and how far the search has come with it.
const (
	costBits            = 15
	seenBit, visitedBit = 4, 5
	seen, visited       = 1 << seenBit, 1 << visitedBit
)

// A side grows from one end. Only a two-way search has two.
type side struct {
	marks   []byte
	g       []float64 // the cost so far, of the cells that are seen
	arrival []byte    // the direction in which each was entered
	frontier
	waiting int // cells in the frontier
	origin  int
	other   *side
}

// A Search can be used for one route after another, and keeps its memory. The zero value is ready for Begin.
type Search struct {
	*Graph
	// Method is the one that runs, which is not the one asked for if that does not apply.
	Method      Method
	Start, Goal image.Point
	// Steps counts the cells taken from the frontier, and the last look at it if that ends the search.
	Steps, Visited int
	Done, Found    bool

	sides   [2]side
	side    *side // that the last cell was taken from
	current int
	target  int

	meeting int // the cell that the best path so far goes through
	best    float64

	oldest, improves, estimates, jumps bool
	share                              float64 // of g in a cell's key. Depth-first has neither g nor h, so the newest cell goes first.
	settledBit                         uint8   // a cell with this mark is offered no other way
}

// Begin sets out on a route between two open cells.
func (s *Search) Begin(g *Graph, m Method, start, goal image.Point) {
	if m == JumpPoints && g.Caveat(m) != "" {
		m = AStar
	}
	*s = Search{
		Graph: g, Method: m, Start: start, Goal: goal, sides: s.sides, current: -1, target: g.cell(goal), best: math.Inf(1),
		oldest: m == BreadthFirst, improves: m.Weighs(), estimates: m.Estimates(), jumps: m == JumpPoints,
	}
	if s.settledBit = seenBit; s.improves || m == DepthFirst {
		s.settledBit = visitedBit
	}
	if s.improves {
		s.share = 1
	}
	if s.jumps && g.stops == nil {
		g.stops = newStops(g)
	}
	forward, backward := &s.sides[0], &s.sides[1]
	if forward.other, backward.other = nil, nil; m != TwoWay {
		*backward = side{}
	} else {
		s.open(backward, goal)
		forward.other, backward.other = backward, forward
	}
	s.open(forward, start)
}

func (s *Search) open(side *side, origin image.Point) {
	if side.marks = append(side.marks[:0], s.costs...); len(side.g) < len(side.marks) {
		side.g, side.arrival = make([]float64, len(side.marks)), make([]byte, len(side.marks))
	}
	side.clear()
	s.side, side.waiting, side.origin = side, 0, s.cell(origin)
	s.reach(side.origin, 0, 0, origin)
}

// Run goes on until the search is done or has taken a number of steps.
func (s *Search) Run(steps int) {
	for !s.Done && s.Steps < steps {
		if s.Take() {
			s.Expand(math.MaxUint8)
		}
	}
}

// Take begins a step with the frontier's next cell. It reports false if that ends the search.
func (s *Search) Take() bool {
	s.Steps++
	side, ended := s.side, s.side.waiting == 0
	if other := side.other; other != nil {
		if ended = ended || other.waiting == 0; !ended {
			own, others := side.top(side.marks).key, other.top(other.marks).key
			// No way that is still to be found can be cheaper than the two nearest cells together.
			if ended = own+others >= s.best; !ended && others < own {
				side, s.side = other, other
			}
		}
	}
	if ended {
		s.Done, s.Found, s.current = true, !math.IsInf(s.best, 1), -1
		return false
	}
	var cell int
	if s.oldest {
		cell = side.dequeue()
	} else {
		cells := side.top(side.marks).cells
		cell = int(cells[len(cells)-1])
	}
	side.marks[cell] |= visited
	side.waiting--
	s.Visited++
	if s.current = cell; cell == s.target && side.other == nil {
		s.Done, s.Found, s.meeting = true, true, cell
	}
	return !s.Done
}

// Expand goes on with a step, by offering the frontier the cell's neighbours in some Directions, given as bits.
func (s *Search) Expand(directions uint8) {
	side, cell := s.side, s.current
	around, here, own := s.around(side.marks, cell), side.g[cell], side.marks[cell]&costBits
	open := gather(openBits(around))
	if directions &= s.legal[open]; s.jumps {
		s.jumpFrom(cell, directions, open)
		return
	}
	var at image.Point
	if s.estimates {
		at = s.place(cell)
	}
	directions &^= gather(around >> (s.settledBit & 7))
	for ; directions != 0; directions &= directions - 1 {
		d := bits.TrailingZeros32(uint32(directions)) & 7
		mark, next := byte(around>>(8*d)), cell+s.offsets[d]
		cost := here + float64(s.weights[d]*float64(own+mark&costBits))
		if mark&seen == 0 || cost < side.g[next] || !s.improves {
			s.reach(next, d, cost, at.Add(Directions[d]))
		}
	}
}

// reach notes a way to a cell, and puts that into the frontier. Only the methods that estimate need its place.
func (s *Search) reach(cell, direction int, cost float64, place image.Point) {
	side := s.side
	side.waiting += int(^side.marks[cell] & seen >> seenBit)
	side.marks[cell] |= seen
	side.g[cell], side.arrival[cell] = cost, byte(direction)
	if s.oldest {
		side.enqueue(cell)
		return
	}
	key := float64(cost * s.share)
	if s.estimates {
		key += s.Estimate(place, s.Goal)
	} else if other := side.other; other != nil && other.marks[cell]&seen != 0 && cost+other.g[cell] < s.best {
		s.meeting, s.best = cell, cost+other.g[cell]
	}
	side.insert(cell, key)
}

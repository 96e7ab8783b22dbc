package wfc

import (
	"math"
	"slices"
)

// A Supposition is a narrowing that was made between steps to see what follows. Until it is retracted,
// the solver is good only for reading options and for further suppositions.
type Supposition struct {
	// Emptied is the cell that ran out of options, or -1.
	Emptied int
	solver  *Solver
	trail   int
}

// Suppose keeps only the allowed options of a cell, and propagates. The solver must not be at a contradiction.
func (s *Solver) Suppose(cell int, allowed Set) Supposition {
	length := len(s.trail.cells)
	s.narrow(int32(cell), allowed)
	s.propagate(math.MaxInt, length)
	s.emptyQueue()
	emptied := s.event.Emptied
	s.event.Emptied, s.event.Broken = -1, ""
	return Supposition{emptied, s, length}
}

// Narrowed returns the cells that lost options, and how many they lost together.
func (p Supposition) Narrowed() (cells []int32, lost int) {
	s := p.solver
	cells = s.distinct(slices.Clone(s.trail.cells[p.trail:]))
	next := 0
	for i := p.trail; next < len(cells); i++ {
		if cell := s.trail.cells[i]; cell == cells[next] { // its first entry holds what it had
			lost += Set(s.trail.before[i*s.words:][:s.words]).Count() - s.Options(int(cell)).Count()
			next++
		}
	}
	return cells, lost
}

// Retract takes back this supposition and all made after it.
func (p Supposition) Retract() { p.solver.undo(p.trail) }

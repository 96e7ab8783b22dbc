// Package wfc solves constraint problems by Wave Function Collapse.
//
// Every cell of a [Graph] starts with all options. A step observes one cell, which keeps one option drawn
// by weight, and then propagates: each neighbour loses the options that the [Rules] no longer allow, and
// passes the loss on. A cell with no option left is a contradiction, and the next step recovers from it.
package wfc

import (
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/exact"
)

// A Solver runs one [Problem], a step at a time or flat out, with the same result.
type Solver struct {
	problem *Problem
	State

	agenda   agenda
	queued   []bool
	busy     bool // a step has begun and its propagation is unfinished
	narrowed []int32
	reopened []int32
	row      []uint64
	scratch  Set
}

// New returns a solver that has begun step 0.
func New(p *Problem) *Solver {
	cells, full := p.Graph.Cells(), FullSet(p.Rules.options)
	s := &Solver{
		problem: p,
		agenda:  make(agenda, 2*cells),
		queued:  make([]bool, cells),
		row:     p.Rules.newRow(),
		scratch: NewSet(p.Rules.options),
		busy:    true,
	}
	s.wave = slices.Repeat(full, cells)
	s.repairs = make([]uint16, cells)
	s.weights = NewWeights(p.Weights)
	s.order = p.Heuristic
	s.startAttempt(Started)

	// Unless some option has a side that nothing may touch, a full cell removes nothing from its neighbours.
	p.Rules.support.allowed(s.row, full, full)
	deadEnds := Set(s.row).Count() < p.Rules.sides*p.Rules.options
	for cell := range cells {
		if deadEnds {
			s.enqueue(int32(cell), full)
		}
		if p.Limit == nil {
			continue
		}
		if limit := p.Limit(cell); limit != nil && !s.narrow(int32(cell), limit) {
			break
		}
	}
	return s
}

// Run takes steps until the run ends.
func (s *Solver) Run() Status {
	for s.status == Running {
		s.Step()
	}
	return s.status
}

// Step takes one whole step, or finishes the one under way.
func (s *Solver) Step() { s.Work(math.MaxInt) }

// Work begins a step if none is under way, and propagates from at most limit cells.
// It reports whether the step is complete. How a step is sliced changes nothing.
func (s *Solver) Work(limit int) bool {
	if s.status != Running {
		return true
	}
	if !s.busy {
		s.begin()
	}
	if !s.event.Contradiction() {
		s.revise(limit)
	}
	if s.event.Contradiction() || s.trail.head == len(s.trail.cells) {
		s.finish()
	}
	return !s.busy
}

// Busy reports whether a step is under way.
func (s *Solver) Busy() bool { return s.busy }

// Options returns what a cell may still become. The set belongs to the solver.
func (s *Solver) Options(cell int) Set {
	words := len(s.scratch)
	return s.wave[cell*words:][:words]
}

// Narrowed returns the cells that lost options in the last step, in the order that propagation reached them.
// Like Reopened, it is empty after a start or restart, which sets every cell.
func (s *Solver) Narrowed() []int32 { return s.narrowed }

// Reopened returns the cells that got options back in the last step.
func (s *Solver) Reopened() []int32 { return s.reopened }

func (s *Solver) begin() {
	s.busy = true
	s.narrowed, s.reopened = s.narrowed[:0], s.reopened[:0]
	if s.event.Contradiction() {
		s.recover()
	} else {
		s.observe(s.Next())
	}
}

func (s *Solver) observe(cell int) {
	options := s.Options(cell)
	// A repair changes the draw, or the cell would fail again in the same way.
	option := s.weights.draw(options, exact.Hash(s.attemptSeed, uint64(s.repairs[cell])<<cellBits|uint64(cell)))
	s.stats.Observations++
	s.event = Event{
		Action: Observed, Cell: cell, Option: option, Emptied: -1,
		Among: options.Count(), Odds: s.weights.Of(option) / s.weights.Total(options),
	}

	s.forgetOldChoices()
	s.stepStart = len(s.trail.cells)
	s.choices = append(s.choices, choice{cell, option, s.stats.Steps(), s.stepStart})
	if s.depth++; s.depth > s.deepest {
		s.deepest, s.fruitless = s.depth, 0
	}

	clear(s.scratch)
	s.scratch.Add(option)
	s.narrow(int32(cell), s.scratch)
}

func (s *Solver) finish() {
	s.busy = false
	s.emptyQueue()
	if s.event.Action == Started {
		s.start = slices.Clone(s.wave)
		s.trail, s.stepStart = trail{}, 0
	}
	s.narrowed = s.distinct(append(s.narrowed, s.trail.cells[s.stepStart:]...))
	s.reopened = s.distinct(s.reopened)

	if edit, found := s.problem.editAt(s.stats.Steps()); found {
		s.weights = NewWeights(edit.Weights)
		s.rerankAll()
	} else if s.event.Cell < 0 {
		s.rerankAll()
	} else {
		s.rerank(s.reopened)
		s.rerank(s.narrowed)
	}
	if s.event.Contradiction() {
		s.stats.Contradictions++
	}
	s.status = s.verdict()
}

func (s *Solver) verdict() Status {
	failed := s.event.Contradiction()
	switch {
	case failed && s.exhaustive && s.depth == 0:
		return Unsatisfiable
	case !failed && s.Next() < 0:
		return Solved
	case failed && s.problem.Recovery == Stop, s.stats.Steps() >= s.problem.Budget():
		return GaveUp
	default:
		return Running
	}
}

// distinct drops repeats in place. It borrows the flags of the queue, which is empty between steps.
func (s *Solver) distinct(cells []int32) []int32 {
	kept := cells[:0]
	for _, cell := range cells {
		if !s.queued[cell] {
			s.queued[cell] = true
			kept = append(kept, cell)
		}
	}
	for _, cell := range kept {
		s.queued[cell] = false
	}
	return kept
}

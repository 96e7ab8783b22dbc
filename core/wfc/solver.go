// Package wfc solves constraint problems by Wave Function Collapse.
//
// Every cell of a [Graph] starts with all options. A step observes one cell, which keeps one option drawn
// by weight, and then propagates: each neighbour loses the options that the [Rules] no longer allow, and
// passes the loss on. A cell with no option left is a contradiction, and the next step recovers from it.
package wfc

import (
	"math"
	"slices"
)

// A Solver runs one [Problem], a step at a time or flat out, with the same result.
type Solver struct {
	problem *Problem
	State

	agenda   agenda
	bases    []uint64 // by cell: its baseRank
	memo     memo
	queued   []uint8 // by cell: 1 or 0
	busy     bool    // a step has begun and its propagation is unfinished
	narrowed []int32
	reopened []int32
	scratch  Set
	sparse   sparse
	trace    *Trace
	watching

	// The hot loops, in the form that suits the rules.
	revise func(s *Solver, limit int)
	rerank func(s *Solver, cells []int32)
	// The weights and the order that the memo's measures are for.
	measuredBy struct {
		weights *Weights
		order   Heuristic
	}
}

// New returns a solver that has begun step 0.
func New(p *Problem) *Solver { return NewTraced(p, nil) }

// NewTraced is New for a solver that writes each step into a trace, in place of the one before.
func NewTraced(p *Problem, trace *Trace) *Solver {
	cells, full := p.Graph.Cells(), FullSet(p.Rules.options)
	s := &Solver{
		problem: p,
		agenda:  make(agenda, 2*cells),
		bases:   make([]uint64, cells),
		queued:  make([]uint8, cells),
		scratch: NewSet(p.Rules.options),
		busy:    true,
		trace:   trace,
	}
	s.wave, s.words = slices.Repeat(full, cells), len(full)
	s.repairs = make([]uint16, cells)
	s.weights = p.Groups.weigh(p.Weights)
	s.order = p.Heuristic
	s.specialise()
	s.watch()
	s.startAttempt(Started)
	s.trace.reset()

	deadEnds := p.Rules.hasDeadEnd() // otherwise a full cell removes nothing from its neighbours
	for cell := range cells {
		if deadEnds {
			s.requeue(int32(cell), full)
		}
		if p.Limit != nil && !s.impose(cell, p.Limit(cell)) {
			break
		}
		if pin, pinned := p.Pinned[cell]; pinned && !s.impose(cell, pin) {
			break
		}
	}
	return s
}

func (s *Solver) specialise() {
	if s.problem.Rules.tables == nil {
		s.revise, s.rerank, s.sparse = reviseByClass, rerankAfresh, newSparse(s.problem.Rules, len(s.queued))
		return
	}
	switch s.memo = newMemo(s.problem.Rules, len(s.queued)); s.words {
	case 1:
		s.revise, s.rerank = reviseByTable[[1]byte], rerankByMemo[[1]byte]
	case 2:
		s.revise, s.rerank = reviseByTable[[2]byte], rerankByMemo[[2]byte]
	case 3:
		s.revise, s.rerank = reviseByTable[[3]byte], rerankByMemo[[3]byte]
	default:
		s.revise, s.rerank = reviseByTable[[4]byte], rerankByMemo[[4]byte]
	}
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
	if s.propagate(limit, s.stepStart) {
		s.finish()
	}
	return !s.busy
}

// Problem returns what is being solved.
func (s *Solver) Problem() *Problem { return s.problem }

// Busy reports whether a step is under way.
func (s *Solver) Busy() bool { return s.busy }

// Narrowed returns the cells that lost options in the last step, in the order that propagation reached them.
// It is empty unless the step [Event.Chooses]: any other narrows only what it reopened, or sets every cell.
func (s *Solver) Narrowed() []int32 { return s.narrowed }

// Reopened returns the cells that got options back in the last step.
func (s *Solver) Reopened() []int32 { return s.reopened }

func (s *Solver) begin() {
	s.busy = true
	s.narrowed = s.narrowed[:0]
	s.reopened = s.reopened[:0]
	s.trace.reset()
	edit := s.problem.editAt(s.stats.Steps())
	switch cell, byHand := s.Upcoming(); {
	case s.laysNext():
		s.layStart()
	case s.event.Contradiction():
		s.recover()
	case cell < 0:
		s.openNextBlock()
	case byHand:
		s.observe(cell, edit.Move.Option)
		s.event.Move = Made
		return
	default:
		among := s.Favoured(cell)
		steered := s.watchers != nil && !s.Options(cell).Within(among)
		s.observe(cell, s.drawAmong(cell, among))
		s.event.Steered = steered
	}
	if edit.Move != nil {
		s.event.Move = Skipped
	}
}

func (s *Solver) finish() {
	s.busy = false
	if s.trace != nil {
		s.trace.Step, s.trace.Event = s.stats.Steps(), s.event
	}
	s.emptyQueue()
	if s.event.Action == Started {
		s.start = slices.Clone(s.wave)
		s.trail, s.stepStart = trail{}, 0
	}
	if s.event.Chooses() {
		s.narrowed = append(s.narrowed, s.trail.cells[s.stepStart:]...)
		s.narrowed = s.narrowed[:len(s.distinct(s.narrowed))]
	}
	if len(s.reopened) > 0 {
		s.reopened = s.distinct(s.reopened)
	}

	if edit := s.problem.editAt(s.stats.Steps()); edit.Weights != nil {
		s.weights = s.problem.Groups.weigh(edit.Weights)
		s.rerankAll()
	} else if s.event.Resets() || s.order != s.measuredBy.order {
		s.rerankAll()
	} else {
		s.rerank(s, s.reopened)
		s.rerank(s, s.narrowed)
	}
	if s.event.Contradiction() {
		s.stats.Contradictions++
		s.reset += len(s.narrowed) / cellsPerReset
	}
	s.status = s.verdict()
	lastResort := s.status == GaveUp && s.problem.climbs()
	if asked := s.status == Running && s.event.Action == Started && s.problem.Recovery == Blocks; asked || lastResort {
		s.seekStart()
		s.status = s.verdict()
	}
}

func (s *Solver) verdict() Status {
	failed := s.event.Contradiction()
	switch {
	case failed && s.exhaustive && s.depth == 0:
		return Unsatisfiable
	case s.complete() && (s.event.Action == Started || !s.blocksRemain()):
		return Solved
	case s.complete(), s.tour.begun, s.laysNext(): // every block ends, one way or the other
		return Running
	case failed && s.problem.Recovery == Stop, s.spent() >= s.problem.Budget():
		return GaveUp
	default:
		return Running
	}
}

// complete reports whether the cells make a valid picture.
func (s *Solver) complete() bool { return !s.event.Contradiction() && s.Next() < 0 }

func (s *Solver) spent() int { return s.stats.Steps() + s.reset/cellsPerStep }

// distinct drops repeats in place. It borrows the flags of the queue, which is empty between steps.
func (s *Solver) distinct(cells []int32) []int32 {
	seen, kept := s.queued, 0
	for _, cell := range cells {
		cells[kept] = cell
		kept += int(1 - seen[cell])
		seen[cell] = 1
	}
	for _, cell := range cells[:kept] {
		seen[cell] = 0
	}
	return cells[:kept]
}

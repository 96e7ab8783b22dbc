package wfc

import "slices"

// A Trace is one step in full. Only a solver from [NewTraced] pays for keeping it.
type Trace struct {
	Step  int
	Event Event
	// Queue lists each cell that joined the queue, in order. The first Taken had their turn.
	Queue    []int32
	Taken    int
	Removals []Removal
	// TooLong says that the step did not fit the trace's budget, and only its start is here.
	TooLong bool
	sets    []uint64 // that the removals point into
	had     []uint64 // the neighbours of the cell whose turn it is
}

// traceBudget bounds the bytes of a trace.
const traceBudget = 32 << 20

// Imposed is the Turn of a removal that the step's own action made, or a constraint, or at step 0 a limit.
const Imposed = -1

// A Removal is a cell's loss of some options.
type Removal struct {
	Cell int
	Gone Set
	// Turn is where in the queue the neighbour stands that no longer allowed them.
	Turn int
	// Side is where Cell lies from that neighbour: 2r at the far end of relation r, and 2r+1 at the near end.
	Side int
	// By names the constraint that imposed it, if one did.
	By string
	// Joined says whether this put the cell in the queue, and Queued how many had joined by then.
	Joined bool
	Queued int
}

// Clone returns a copy that later steps leave alone.
func (t *Trace) Clone() *Trace {
	clone := *t
	clone.Queue, clone.Removals = slices.Clone(t.Queue), slices.Clone(t.Removals)
	t.sets = nil // the removals' sets now belong to the clone
	return &clone
}

func (t *Trace) reset() {
	if t != nil {
		*t = Trace{Queue: t.Queue[:0], Removals: t.Removals[:0], sets: t.sets[:0], had: t.had}
	}
}

// note records that a cell has lost what it had and does not keep.
func (t *Trace) note(r Removal, had, keeps Set) {
	start := len(t.sets)
	if t.TooLong = t.TooLong || 8*start+80*len(t.Removals) > traceBudget; t.TooLong {
		return
	}
	for i, word := range had {
		t.sets = append(t.sets, word&^keeps[i])
	}
	if r.Joined {
		t.Queue = append(t.Queue, int32(r.Cell))
	}
	if r.Gone, r.Queued = t.sets[start:], len(t.Queue); r.Gone.First() >= 0 {
		t.Removals = append(t.Removals, r)
	}
}

func (s *Solver) noteImposed(cell int32, allowed Set) {
	s.trace.note(Removal{Cell: int(cell), Turn: Imposed, By: s.cited, Joined: s.queued[cell] == 0}, s.Options(int(cell)), allowed)
}

// reviseTraced revises one cell at a time, and notes how its neighbours differ afterwards.
func (s *Solver) reviseTraced(limit int) {
	t := s.trace
	for ; limit > 0 && !s.event.Contradiction() && s.trail.head < len(s.trail.cells); limit-- {
		links := s.problem.Graph.linksOf(s.trail.cells[s.trail.head])
		t.had = t.had[:0]
		for _, l := range links {
			t.had = append(t.had, s.Options(int(l.to))...)
		}
		joined := len(s.trail.cells)
		s.revise(s, 1)
		for i, l := range links {
			had, keeps := Set(t.had[i*s.words:][:s.words]), s.Options(int(l.to))
			if had.Within(keeps) {
				continue
			}
			joins := joined < len(s.trail.cells) && s.trail.cells[joined] == l.to
			if joins {
				joined++
			}
			t.note(Removal{Cell: int(l.to), Turn: t.Taken, Side: int(l.side), Joined: joins}, had, keeps)
		}
		t.Taken++
	}
}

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
}

// traceBudget bounds the bytes of a trace.
const traceBudget = 32 << 20

// Imposed is the Turn of a removal that the step's own action made, or at step 0 a limit.
const Imposed = -1

// A Removal is a cell's loss of some options.
type Removal struct {
	Cell int
	Gone Set
	// Turn is where in the queue the neighbour stands that no longer allowed them.
	Turn int
	// Side is where Cell lies from that neighbour: 2r at the far end of relation r, and 2r+1 at the near end.
	Side int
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
		*t = Trace{Queue: t.Queue[:0], Removals: t.Removals[:0], sets: t.sets[:0]}
	}
}

// note records a narrowing that is about to happen.
func (s *Solver) note(cell int32, allowed Set, turn, side int) {
	t, start := s.trace, len(s.trace.sets)
	if t.TooLong = t.TooLong || 8*start+64*len(t.Removals) > traceBudget; t.TooLong {
		return
	}
	for i, word := range s.Options(int(cell)) {
		t.sets = append(t.sets, word&^allowed[i])
	}
	r := Removal{Cell: int(cell), Gone: t.sets[start:], Turn: turn, Side: side, Joined: !s.queued[cell], Queued: len(t.Queue)}
	if r.Joined {
		r.Queued++
	}
	if r.Gone.First() >= 0 {
		t.Removals = append(t.Removals, r)
	}
}

package wfc

// enqueue notes that a cell is about to lose some of the given options.
func (s *Solver) enqueue(cell int32, before Set) {
	s.queued[cell] = 1
	s.trail.cells = append(s.trail.cells, cell)
	s.trail.before = append(s.trail.before, before...)
}

// requeue puts a cell into the queue that has not changed, so that its neighbours hear of it again.
func (s *Solver) requeue(cell int32, before Set) {
	s.sparse.forgetSource(cell)
	if s.enqueue(cell, before); s.trace != nil && !s.trace.TooLong {
		s.trace.Queue = append(s.trace.Queue, cell)
	}
}

// narrow keeps only the allowed options of a cell, and reports false if none is left.
func (s *Solver) narrow(cell int32, allowed Set) bool {
	options := s.Options(int(cell))
	if s.queued[cell] == 0 {
		s.enqueue(cell, options)
	}
	s.sparse.forgetSource(cell)
	var left uint64
	for i, word := range allowed[:len(options)] {
		options[i] &= word
		left |= options[i]
	}
	if left == 0 {
		s.event.Emptied = int(cell)
	}
	return left != 0
}

// impose is narrow for a loss that no neighbour caused.
func (s *Solver) impose(cell int, allowed Set) bool {
	if s.trace != nil {
		s.noteImposed(int32(cell), allowed)
	}
	return s.narrow(int32(cell), allowed)
}

// batch is how many cells are revised between two looks at the trail's room.
const batch = 256

// propagate takes up to limit cells from the queue, and removes from their neighbours what they no longer allow.
// It stops at the first cell that runs out of options. From a position on, it keeps the trail to a few entries a cell.
func (s *Solver) propagate(limit, from int) (done bool) {
	t, cells := &s.trail, len(s.queued)
	for ; !s.event.Contradiction() && (t.head < len(t.cells) || s.watchers != nil && s.enforce()); limit -= batch {
		if limit <= 0 {
			return false
		}
		if t.head-from > 2*cells {
			t.compact(from, s.words, cells)
		}
		t.reserve(batch*s.problem.Graph.degree+1, s.words)
		head := t.head
		if s.trace != nil {
			s.reviseTraced(min(limit, batch))
		} else {
			s.revise(s, min(limit, batch))
		}
		if s.watchers != nil {
			s.changed = append(s.changed, t.cells[head:t.head]...)
		}
	}
	return true
}

// emptyQueue abandons the rest of a propagation.
func (s *Solver) emptyQueue() {
	for _, cell := range s.trail.cells[s.trail.head:] {
		s.queued[cell] = 0
	}
	s.trail.head, s.changed, s.afresh = len(s.trail.cells), s.changed[:0], false
}

// undo gives back every option removed since the trail had the given length.
func (s *Solver) undo(length int) {
	for i := len(s.trail.cells) - 1; i >= length; i-- {
		copy(s.Options(int(s.trail.cells[i])), s.trail.before[i*s.words:])
	}
	s.recall(s.trail.cells[length:])
	s.trail.cut(length, s.words)
}

// reopen is undo as part of a step.
func (s *Solver) reopen(length int) {
	s.reopened = append(s.reopened, s.trail.cells[length:]...)
	s.undo(length)
}

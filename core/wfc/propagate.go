package wfc

// enqueue notes that a cell is about to lose some of the given options.
func (s *Solver) enqueue(cell int32, before Set) {
	s.queued[cell] = true
	s.trail.cells = append(s.trail.cells, cell)
	if s.trace != nil && !s.trace.TooLong {
		s.trace.Queue = append(s.trace.Queue, cell)
	}
	for _, word := range before { // quicker than a call to memmove
		s.trail.before = append(s.trail.before, word)
	}
}

// narrow keeps only the allowed options of a cell, and reports false if none is left.
func (s *Solver) narrow(cell int32, allowed Set) bool {
	options := s.Options(int(cell))
	if !s.queued[cell] {
		s.enqueue(cell, options)
	}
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
		s.note(int32(cell), allowed, Imposed, 0)
	}
	return s.narrow(int32(cell), allowed)
}

// propagate is revise, with the trail from a position on kept to a few entries a cell.
func (s *Solver) propagate(limit, from int) {
	cells := len(s.queued)
	for ; limit > 0 && !s.event.Contradiction() && s.trail.head < len(s.trail.cells); limit -= cells {
		if s.trail.head-from > 2*cells {
			s.trail.compact(from, s.words, cells)
		}
		s.revise(min(limit, cells))
	}
}

// revise takes up to limit cells from the queue, and removes from their neighbours what they no longer allow.
// It stops at the first cell that runs out of options.
func (s *Solver) revise(limit int) {
	rules, graph, t := s.problem.Rules, s.problem.Graph, &s.trail
	words, wave, row := rules.words, s.wave, s.row
	for ; limit > 0 && t.head < len(t.cells); limit-- {
		cell := t.cells[t.head]
		rules.support.allowed(row, t.before[t.head*words:][:words], wave[int(cell)*words:][:words])
		s.queued[cell] = false
		t.head++
		if s.trace != nil {
			s.trace.Taken++
		}
		for _, l := range graph.linksOf(cell) {
			far, side := int(l.to)*words, int(l.side)*words
			lost := wave[far] &^ row[side]
			for i := 1; i < words; i++ {
				lost |= wave[far+i] &^ row[side+i]
			}
			if lost == 0 {
				continue
			}
			if s.trace != nil {
				s.note(l.to, row[side:side+words], s.trace.Taken-1, int(l.side))
			}
			if !s.narrow(l.to, row[side:side+words]) {
				return
			}
		}
	}
}

// emptyQueue abandons the rest of a propagation.
func (s *Solver) emptyQueue() {
	for _, cell := range s.trail.cells[s.trail.head:] {
		s.queued[cell] = false
	}
	s.trail.head = len(s.trail.cells)
}

// undo gives back every option removed since the trail had the given length.
func (s *Solver) undo(length int) {
	for i := len(s.trail.cells) - 1; i >= length; i-- {
		copy(s.Options(int(s.trail.cells[i])), s.trail.before[i*s.words:])
	}
	s.trail.cut(length, s.words)
}

// reopen is undo as part of a step.
func (s *Solver) reopen(length int) {
	s.reopened = append(s.reopened, s.trail.cells[length:]...)
	s.undo(length)
}

package wfc

import "slices"

// A Constraint binds cells that no edge joins, as a count does. It has its turn whenever the queue is empty.
type Constraint interface {
	// Watch returns what one solver needs to enforce it.
	Watch(s *Solver) Watcher
	// String names it in a sentence.
	String() string
}

// A Watcher enforces a constraint. All that it keeps must follow from the cells' options, so that a run can be restored.
type Watcher interface {
	// Enforce takes in some changed cells, and narrows others with [Solver.Require]. The constraint was
	// fully enforced before the change, unless afresh is set. It must refuse any finished picture that breaks it.
	Enforce(changed []int32, afresh bool)
	// Recall takes in cells that have been put back as they were.
	Recall(changed []int32)
	// Favour may narrow the options that a cell is drawn among. Phase is a random number that holds for an attempt.
	Favour(cell int, among Set, phase float64)
}

// watching is a solver's dealings with its constraints.
type watching struct {
	watchers []Watcher
	every    []int32 // cell
	changed  []int32
	afresh   bool
	cited    string // the constraint that has its turn
}

func (s *Solver) watch() {
	for _, c := range s.problem.Constraints {
		s.watchers = append(s.watchers, c.Watch(s))
	}
	if s.watchers != nil {
		s.every = make([]int32, len(s.queued))
		for cell := range s.every {
			s.every[cell] = int32(cell)
		}
	}
}

// enforce gives each constraint a turn, and reports whether that leaves something to propagate.
func (s *Solver) enforce() bool {
	changed, afresh := s.distinct(s.changed), s.afresh
	if s.changed, s.afresh = s.changed[:0], false; afresh {
		changed = s.every
	}
	for i, w := range s.watchers {
		s.cited = s.problem.Constraints[i].String()
		if w.Enforce(changed, afresh); s.event.Contradiction() {
			s.event.Broken = s.cited
			break
		}
	}
	s.cited = ""
	return !s.event.Contradiction() && s.trail.head < len(s.trail.cells)
}

func (s *Solver) recall(cells []int32) {
	for _, w := range s.watchers {
		w.Recall(cells)
	}
}

// Require is for a [Watcher]. It keeps only the allowed options of a cell, and reports false if none is left.
func (s *Solver) Require(cell int, allowed Set) bool {
	return s.Options(cell).Within(allowed) || s.impose(cell, allowed)
}

// Cite is for a [Watcher] whose constraint has parts. It names the one that is to blame for what is required next.
func (s *Solver) Cite(part string) { s.cited = part }

// Decline is for a [Watcher]. It asks to treat a step as a contradiction at a cell, though it may lead to a picture,
// because that would be a poor one. It reports whether the run can afford that.
func (s *Solver) Decline(cell int) bool {
	if !s.busy || !s.event.Chooses() || s.event.Move == Made || s.problem.Recovery == Stop || s.spent() > s.problem.Budget()/4 {
		return false
	}
	s.event.Declined, s.exhaustive = true, false
	return !s.Require(cell, NewSet(s.problem.Rules.options))
}

// Favoured returns the options that a cell is drawn among.
func (s *Solver) Favoured(cell int) Set {
	among := s.Options(cell)
	for i, w := range s.watchers {
		fewer := slices.Clone(among)
		if w.Favour(cell, fewer, luck(s.attemptSeed, ^i)); s.weights.Total(fewer) >= leastWeight {
			among = fewer
		}
	}
	return among
}

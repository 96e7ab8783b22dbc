package wfc

import "github.com/collapselab/collapselab/core/exact"

// CanChoose reports whether the next step could give a cell an option.
func (s *Solver) CanChoose(cell, option int) bool {
	options := s.Options(cell)
	return s.status == Running && !s.event.Contradiction() && !s.laysNext() && options.Has(option) && options.Count() > 1
}

// Upcoming is Next, unless an edit has a move for the next step that still fits, or that step lays a start for blocks.
func (s *Solver) Upcoming() (cell int, byHand bool) {
	if s.laysNext() {
		return -1, false
	}
	if edit := s.problem.editAt(s.stats.Steps()); edit.Move != nil && s.CanChoose(edit.Move.Cell, edit.Move.Option) {
		return edit.Move.Cell, true
	}
	return s.Next(), false
}

// drawSeed changes with each repair of the cell, or it would fail again in the same way.
func (s *Solver) drawSeed(cell int) uint64 {
	return exact.Hash(s.attemptSeed, uint64(s.repairs[cell])<<cellBits|uint64(cell))
}

// Draw returns the option that a cell would keep if it were observed next.
func (s *Solver) Draw(cell int) int { return s.weights.draw(s.Favoured(cell), s.drawSeed(cell)) }

// Luck returns the random number, between 0 and 1, with which an option runs if a cell is observed next.
// The option with the least -log(luck) / weight is drawn.
func (s *Solver) Luck(cell, option int) float64 { return luck(s.drawSeed(cell), option) }

func (s *Solver) observe(cell, option int) {
	options := s.Options(cell)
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

	s.keepOnly(cell, option)
}

func (s *Solver) keepOnly(cell, option int) {
	clear(s.scratch)
	s.scratch.Add(option)
	s.impose(cell, s.scratch)
}

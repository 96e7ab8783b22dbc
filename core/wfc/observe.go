package wfc

import "github.com/collapselab/collapselab/core/exact"

// CanChoose reports whether the next step could make a choice at a cell.
func (s *Solver) CanChoose(cell, choice int) bool {
	choices := s.Choices(cell, s.Options(cell))
	return s.status == Running && !s.event.Contradiction() && !s.laysNext() && choices.Count() > 1 && choices.Has(choice)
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
	if g := s.fork(cell); g != nil && g.Patch != nil { // a first repair keeps to the patch, so that it leaves no scar
		return exact.Hash(g.Patch(s.attemptSeed, cell), uint64(s.repairs[cell]/2))
	}
	return exact.Hash(s.attemptSeed, uint64(s.repairs[cell])<<cellBits|uint64(cell))
}

// Draw returns the choice that a cell would make if it were observed next.
func (s *Solver) Draw(cell int) int { return s.drawAmong(cell, s.Favoured(cell)) }

func (s *Solver) drawAmong(cell int, options Set) int {
	return s.weights.draw(s.Choices(cell, options), s.drawSeed(cell))
}

// Luck returns the random number, between 0 and 1, with which an option runs if a cell is observed next.
// The option with the least -log(luck) / weight is drawn.
func (s *Solver) Luck(cell, option int) float64 { return s.weights.luck(s.drawSeed(cell), option) }

func (s *Solver) observe(cell, option int) {
	options := s.Choices(cell, s.Options(cell))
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

func (s *Solver) keepOnly(cell, choice int) {
	clear(s.scratch)
	s.scratch.addSpan(s.problem.Groups.Span(choice))
	s.impose(cell, s.scratch)
}

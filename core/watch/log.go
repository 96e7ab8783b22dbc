package watch

import (
	"maps"
	"slices"

	"github.com/collapselab/collapselab/core/scene"
)

// changeAt drops the changes after a step, and returns the last one at it, which it adds if need be.
func changeAt(s *scene.Solving, step int) *scene.Change {
	s.Changes = slices.DeleteFunc(slices.Clone(s.Changes), func(c scene.Change) bool { return c.Step > step })
	if len(s.Changes) == 0 || s.Changes[len(s.Changes)-1].Step < step {
		s.Changes = append(s.Changes, scene.Change{Step: step})
	}
	return &s.Changes[len(s.Changes)-1]
}

// MakeMove has the user take the step after the given one, and drops the later changes.
func MakeMove(s *scene.Solving, step int, move scene.Pin) { changeAt(s, step).Move = &move }

// rewrite edits a copy of each change, and drops those that are left empty.
func rewrite(s *scene.Solving, edit func(c *scene.Change)) {
	s.Changes = slices.Clone(s.Changes)
	for i := range s.Changes {
		edit(&s.Changes[i])
	}
	s.Changes = slices.DeleteFunc(s.Changes, func(c scene.Change) bool { return len(c.Weights) == 0 && c.Move == nil })
}

// ResetWeights sets the starting weights, and drops all changes of weight.
func ResetWeights(s *scene.Solving, weights scene.Weights) {
	s.Weights = weights
	rewrite(s, func(c *scene.Change) { c.Weights = nil })
}

// DropMoves forgets the user's own choices and selection, for when the cells or their options are about to be others.
func DropMoves(s *scene.Solving) {
	s.Cell = nil
	rewrite(s, func(c *scene.Change) { c.Move = nil })
}

// DropPatterns keeps only the weights of colours, for when the sample is about to be cut into other patterns.
func DropPatterns(s *scene.Solving) {
	colours := func(weights scene.Weights) scene.Weights {
		kept := maps.Clone(weights)
		maps.DeleteFunc(kept, func(name string, _ float64) bool { return name[0] != '#' })
		return kept
	}
	DropMoves(s)
	s.Weights = colours(s.Weights)
	rewrite(s, func(c *scene.Change) { c.Weights = colours(c.Weights) })
}

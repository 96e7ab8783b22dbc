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
	s.Weights, s.Held = weights, nil
	rewrite(s, func(c *scene.Change) { c.Weights = nil })
}

// DropMoves forgets the user's own choices, the selection and the held picture, for when the cells or their options are about to be others.
func DropMoves(s *scene.Solving) {
	s.Cell, s.Held = nil, nil
	rewrite(s, func(c *scene.Change) { c.Move = nil })
}

// DropPatterns keeps only the weights of colours, for when the sample is about to be cut into other patterns.
func DropPatterns(s *scene.Solving) {
	KeepWeights(s, func(name string) bool { return name[0] == '#' })
}

// KeepWeights is DropMoves, and also drops the weights and shares of the names that fail a test.
func KeepWeights(s *scene.Solving, keeps func(name string) bool) {
	kept := func(weights scene.Weights) scene.Weights {
		weights = maps.Clone(weights)
		maps.DeleteFunc(weights, func(name string, _ float64) bool { return !keeps(name) })
		return weights
	}
	DropMoves(s)
	s.Weights, s.Shares = kept(s.Weights), kept(s.Shares)
	rewrite(s, func(c *scene.Change) { c.Weights = kept(c.Weights) })
}

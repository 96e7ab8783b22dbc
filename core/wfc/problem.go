package wfc

import (
	"cmp"
	"slices"
)

// A Problem is all that decides a run: equal problems take the same steps on every platform.
type Problem struct {
	Rules   *Rules
	Graph   *Graph
	Weights []float64
	// Groups, if set, have a cell narrowed in several steps.
	Groups Groups
	// Limit, if set, returns the options that a cell may start with.
	Limit func(cell int) Set
	// Pinned, if set, narrows that further for some cells.
	Pinned map[int]Set
	// Constraints hold for the picture as a whole.
	Constraints []Constraint
	// Edits are the changes made during the run, one to a step, in order.
	Edits []Edit

	Seed      uint64
	Heuristic Heuristic
	Recovery  Recovery
}

// An Edit changes a run once Step steps have been taken.
type Edit struct {
	Step    int
	Weights []float64 // or nil to keep them
	Move    *Move     // for the next step, or nil
}

// A Move is an observation that the user makes in the solver's place. Its Option is a choice: see [Group].
type Move struct{ Cell, Option int }

// Equal reports whether two edits do the same.
func (e Edit) Equal(other Edit) bool {
	return e.Step == other.Step && slices.Equal(e.Weights, other.Weights) &&
		(e.Move == other.Move || e.Move != nil && other.Move != nil && *e.Move == *other.Move)
}

// cellsPerStep is how many cells a repair or restart may reopen for the price of one step.
const cellsPerStep = 4

// cellsPerReset is how many cells a step that fails may narrow for the price of reopening one.
const cellsPerReset = 8

// Budget returns the number of steps after which a run gives up. Repairs, restarts and steps that fail count by their size.
func (p *Problem) Budget() int {
	if p.climbs() { // about ten attempts. What those cannot finish, and blocks cannot start, seldom has a solution.
		return 50_000 + 16*p.Graph.Cells()
	}
	return 50_000 + 60*p.Graph.Cells()
}

// climbs reports whether the run may take the ladder of [Auto].
func (p *Problem) climbs() bool { return p.Recovery == Auto || p.Recovery == Blocks }

// editAt returns the edit for a step, which is empty if there is none.
func (p *Problem) editAt(step int) *Edit {
	if len(p.Edits) == 0 {
		return &noEdit
	}
	return p.findEdit(step)
}

var noEdit Edit

func (p *Problem) findEdit(step int) *Edit {
	if i, found := slices.BinarySearchFunc(p.Edits, step, func(e Edit, step int) int { return cmp.Compare(e.Step, step) }); found {
		return &p.Edits[i]
	}
	return &noEdit
}

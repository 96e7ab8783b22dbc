// Package undo keeps the states that edits replaced.
package undo

import "slices"

// depth is how many edits can be undone.
const depth = 200

// A History is the states before and after the present one, which its user holds.
type History[T any] struct {
	before, after []T
}

// Record notes the state that an edit is about to replace.
func (h *History[T]) Record(present T) {
	h.before, h.after = append(h.before, present), nil
	if len(h.before) > depth {
		h.before = slices.Delete(h.before, 0, 1)
	}
}

// CanUndo reports whether there is an earlier state.
func (h *History[T]) CanUndo() bool { return len(h.before) > 0 }

// CanRedo reports whether there is a later state.
func (h *History[T]) CanRedo() bool { return len(h.after) > 0 }

// Undo trades the present state for the one before it.
func (h *History[T]) Undo(present T) (T, bool) { return trade(present, &h.before, &h.after) }

// Redo trades the present state for the one that was undone last.
func (h *History[T]) Redo(present T) (T, bool) { return trade(present, &h.after, &h.before) }

func trade[T any](present T, from, to *[]T) (T, bool) {
	last := len(*from) - 1
	if last < 0 {
		return present, false
	}
	state := (*from)[last]
	*from, *to = (*from)[:last], append(*to, present)
	return state, true
}

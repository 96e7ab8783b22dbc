// Package why explains a run after the fact: why an option is gone from a cell, and which few choices
// caused a contradiction. It works by replay, so a run that nobody questions pays nothing.
package why

import (
	"slices"

	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Loss is options that a cell lost in one go and has not got back.
type Loss struct {
	Gone  wfc.Set
	trace *wfc.Trace
	index int // of the removal
}

// Step returns when the options went.
func (l Loss) Step() int { return l.trace.Step }

// Side returns where the cell lies from the neighbour that removed them, in the terms of [wfc.Removal], if one did.
func (l Loss) Side() (side int, byNeighbour bool) {
	r := l.trace.Removals[l.index]
	return r.Side, r.Turn != wfc.Imposed
}

// An Inquiry finds out when a cell lost each option that it lacks. It goes back through the timeline one
// checkpoint at a time, and replays only the stretches in which the cell changed.
type Inquiry struct {
	// Losses are the latest first. They are complete once Work reports false.
	Losses []Loss
	// Incomplete says that a step was too long to trace, so some losses may be missing.
	Incomplete bool

	line        *timeline.Timeline
	cursor      *timeline.Cursor
	cell        int
	unexplained wfc.Set
	next, last  int    // the steps left of the stretch being replayed
	earlier     int    // the cell's last change before that stretch, or -1
	found       []Loss // in that stretch
}

// Inquire asks about a cell at a moment of a timeline. The cursor must have a trace.
func Inquire(line *timeline.Timeline, cursor *timeline.Cursor, m *timeline.Moment, cell int) *Inquiry {
	q := &Inquiry{line: line, cursor: cursor, cell: cell, unexplained: wfc.FullSet(line.Problem().Rules.Options()), earlier: m.ChangedAt(cell)}
	for option := range m.Options(cell).All() {
		q.unexplained.Remove(option)
	}
	q.goBack()
	return q
}

// goBack moves on to the stretch from a checkpoint to the cell's last change before the present stretch.
func (q *Inquiry) goBack() {
	if q.last = q.earlier; q.last <= 0 {
		q.next, q.earlier = 0, -1
		return
	}
	checkpoint, changedAt := q.line.Before(q.last, q.cell)
	q.next, q.earlier = checkpoint+1, changedAt
}

// Work does a slice of the replay, and reports false if there was none left to do.
func (q *Inquiry) Work() bool {
	if q.last < 0 || q.unexplained.First() < 0 {
		return false
	}
	for effort := 0; effort < 256 && q.next <= q.last && q.cursor.Toward(q.line, q.next); q.next++ {
		q.examine()
		effort += 1 + len(q.cursor.Trace.Removals)
	}
	if q.next > q.last && !q.Incomplete {
		q.accept()
		q.goBack()
	}
	return true
}

func (q *Inquiry) examine() {
	if q.cursor.Trace.TooLong {
		q.Incomplete, q.found, q.last = true, nil, -1
		return
	}
	var kept *wfc.Trace
	for i, r := range q.cursor.Trace.Removals {
		if r.Cell == q.cell && r.Gone.Meets(q.unexplained) {
			if kept == nil {
				kept = q.cursor.Trace.Clone()
			}
			q.found = append(q.found, Loss{r.Gone, kept, i})
		}
	}
}

// accept keeps the last removal of each option, which is the one in force.
func (q *Inquiry) accept() {
	for _, loss := range slices.Backward(q.found) {
		if loss.Gone = loss.Gone.And(q.unexplained); loss.Gone.First() >= 0 {
			for option := range loss.Gone.All() {
				q.unexplained.Remove(option)
			}
			q.Losses = append(q.Losses, loss)
		}
	}
	q.found = nil
}

// LossOf returns the loss that took an option.
func (q *Inquiry) LossOf(option int) (Loss, bool) {
	i := slices.IndexFunc(q.Losses, func(l Loss) bool { return l.Gone.Has(option) })
	if i < 0 {
		return Loss{}, false
	}
	return q.Losses[i], true
}

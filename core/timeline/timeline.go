// Package timeline lets a run be watched at any step, forwards and backwards.
//
// A scout runs ahead and leaves checkpoints, and a second solver replays from the nearest one to the step
// that is wanted. All work is done in short slices, so a page never waits for it.
package timeline

import (
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// End is the step to seek for the last one.
const End = math.MaxInt

// slice is about how many cells one call of Work changes.
const slice = 256

// A Timeline is one run, with a step that is being looked at.
type Timeline struct {
	problem     *wfc.Problem
	scout       *Moment
	head        Cursor
	edition     int // counts the edits
	target      int
	record      record
	checkpoints checkpoints
}

// New returns the timeline of a problem, which it takes over.
func New(p *wfc.Problem) *Timeline {
	cells := p.Graph.Cells()
	return &Timeline{
		problem:     p,
		scout:       newMoment(p, nil),
		record:      record{stride: cells/4096 + 1, entropy: make([]float32, cells)},
		checkpoints: checkpoints{spacing: cells/4 + 512},
	}
}

// A Version is comparable, and differs once the run is another one.
type Version struct {
	problem *wfc.Problem
	edition int
}

// Version returns the run's version.
func (t *Timeline) Version() Version { return Version{t.problem, t.edition} }

// Problem returns what is being solved.
func (t *Timeline) Problem() *wfc.Problem { return t.problem }

// Seek sets the step to look at. Work gets there.
func (t *Timeline) Seek(step int) { t.target = max(step, 0) }

// Known returns the last step that the scout has taken, and whether the run ends there.
func (t *Timeline) Known() (step int, ended bool) {
	return len(t.record.marks) - 1, t.scout.Status() != wfc.Running
}

// Scout returns the moment at the last known step. Work changes it.
func (t *Timeline) Scout() *Moment { return t.scout }

// Now returns the moment that was sought, or one on the way there if it is not reached yet.
// Work changes it.
func (t *Timeline) Now() (m *Moment, reached bool) {
	if known, ended := t.Known(); t.target > known || ended && t.target == known {
		return t.scout, ended
	}
	if !t.head.follows(t) {
		return t.scout, false
	}
	return t.head.At(t, t.target)
}

// Work does a fraction of a millisecond of what is left to do, and reports false if that was nothing.
func (t *Timeline) Work() bool {
	known, ended := t.Known()
	if _, reached := t.Now(); !reached && t.target <= known {
		t.head.Toward(t, t.target)
		return true
	}
	for effort := 0; effort < slice && t.scout.Status() == wfc.Running && t.scout.advance(slice); effort += t.scout.effort() {
		t.record.note(t.scout)
		t.checkpoints.offer(t.scout)
	}
	return !ended
}

// Edit replaces the run's edits, and keeps all history from before the first difference.
func (t *Timeline) Edit(edits []wfc.Edit) {
	step, differ := firstDifference(t.problem.Edits, edits)
	if !differ {
		return
	}
	t.problem.Edits = edits
	t.edition++
	kept := t.checkpoints.before(step)
	if kept == 0 {
		fresh := New(t.problem)
		fresh.target, fresh.edition = t.target, t.edition
		*t = *fresh
		return
	}
	if t.scout.Steps() >= step {
		t.checkpoints.list, t.checkpoints.effort = slices.Delete(t.checkpoints.list, kept, len(t.checkpoints.list)), 0
		last := t.checkpoints.list[kept-1]
		last.restore(t.scout)
		t.record.rewind(last.step())
	}
}

func firstDifference(a, b []wfc.Edit) (step int, differ bool) {
	for len(a) > 0 && len(b) > 0 && a[0].Equal(b[0]) {
		a, b = a[1:], b[1:]
	}
	step = End
	for _, rest := range [][]wfc.Edit{a, b} {
		if len(rest) > 0 {
			step, differ = min(step, rest[0].Step), true
		}
	}
	return step, differ
}

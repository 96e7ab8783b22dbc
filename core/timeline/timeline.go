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
	head        *Moment // made when a step behind the scout is first wanted
	headStale   bool
	target      int
	record      record
	checkpoints checkpoints
}

// New returns the timeline of a problem, which it takes over.
func New(p *wfc.Problem) *Timeline {
	cells := p.Graph.Cells()
	return &Timeline{
		problem:     p,
		scout:       newMoment(p),
		record:      record{stride: cells/4096 + 1, entropy: make([]float32, cells)},
		checkpoints: checkpoints{spacing: cells + 1024},
	}
}

// Seek sets the step to look at. Work gets there.
func (t *Timeline) Seek(step int) { t.target = max(step, 0) }

// Known returns the last step that the scout has taken, and whether the run ends there.
func (t *Timeline) Known() (step int, ended bool) {
	return len(t.record.marks) - 1, t.scout.Status() != wfc.Running
}

// Now returns the moment that was sought, or one on the way there if it is not reached yet.
// Work changes it.
func (t *Timeline) Now() (m *Moment, reached bool) {
	if known, ended := t.Known(); t.target > known || ended && t.target == known {
		return t.scout, ended
	}
	if t.head == nil || t.headStale {
		return t.scout, false
	}
	return t.head, !t.head.Busy() && t.head.Steps() == t.target
}

// Work does a fraction of a millisecond of what is left to do, and reports false if that was nothing.
func (t *Timeline) Work() bool {
	known, ended := t.Known()
	if _, reached := t.Now(); !reached && t.target <= known {
		t.replay()
		return true
	}
	for effort := 0; effort < slice && t.scout.Status() == wfc.Running && t.scout.advance(slice); effort += t.scout.effort() {
		t.record.note(t.scout)
		t.checkpoints.offer(t.scout)
	}
	return !ended
}

func (t *Timeline) replay() {
	if t.head == nil {
		t.head, t.headStale = newMoment(t.problem), true
	}
	// A checkpoint does not say what its step changed, so the step wanted is always replayed.
	nearest := t.checkpoints.list[max(t.checkpoints.before(t.target)-1, 0)]
	if at := t.head.Steps(); t.headStale || at > t.target || at < nearest.step() {
		nearest.restore(t.head)
		t.headStale = false
	}
	for effort := 0; effort < slice && (t.head.Busy() || t.head.Steps() < t.target) && t.head.advance(slice); {
		effort += t.head.effort()
	}
}

// Edit replaces the run's edits, and keeps all history from before the first difference.
func (t *Timeline) Edit(edits []wfc.Edit) {
	step, differ := firstDifference(t.problem.Edits, edits)
	if !differ {
		return
	}
	t.problem.Edits = edits
	kept := t.checkpoints.before(step)
	if kept == 0 {
		target := t.target
		*t = *New(t.problem)
		t.target = target
		return
	}
	t.headStale = t.headStale || t.head != nil && t.head.Steps() >= step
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

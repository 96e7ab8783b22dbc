// Package slow takes one step of the solver apart into ticks, to show propagation a cell at a time.
package slow

import (
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// A Line is an index into Pseudocode.
type Line int

// The lines.
const (
	Pick Line = iota
	Keep
	Loop
	Take
	Remove
	Join
	Fail
	Recover
)

// Pseudocode is the algorithm, a Line at a time.
var Pseudocode = []string{
	Pick:    "pick an undecided cell",
	Keep:    "keep one option; queue the cell",
	Loop:    "until the queue is empty:",
	Take:    "  take the first cell from it",
	Remove:  "  trim each neighbour to what fits",
	Join:    "  queue those that changed",
	Fail:    "  if one is empty: contradiction",
	Recover: "after one: recover, then propagate",
}

// A Tick is one small part of a step.
type Tick struct {
	Line Line
	// Active is the cell whose turn it is, or -1.
	Active int
	// Removal is what this tick removes, if anything.
	Removal *wfc.Removal

	removed       int // how many of the step's removals have happened
	taken, queued int
}

// A Step is a traced step as ticks. After the last, the cells are as the step leaves them.
type Step struct {
	Trace *wfc.Trace
	Ticks []Tick
}

// Split takes a step apart. One that was too long to trace stays whole.
func Split(t *wfc.Trace) *Step {
	s, e := &Step{Trace: t}, t.Event
	if t.TooLong {
		s.Ticks = []Tick{{Line: Loop, Active: -1, removed: len(t.Removals)}}
		return s
	}
	now := Tick{Line: Recover, Active: e.Cell, queued: len(t.Queue)}
	for _, r := range t.Removals {
		if r.Joined && (r.Turn != wfc.Imposed || r.By != "" || e.Action != wfc.Started) {
			now.queued--
		}
	}
	emit := func(line Line, r *wfc.Removal) {
		now.Line, now.Removal = line, r
		s.Ticks = append(s.Ticks, now)
	}
	// remove applies the removals of a turn, and gives each to a function.
	remove := func(turn int, each func(r *wfc.Removal)) {
		for now.removed < len(t.Removals) && t.Removals[now.removed].Turn == turn {
			r := &t.Removals[now.removed]
			now.removed, now.queued = now.removed+1, max(now.queued, r.Queued)
			each(r)
		}
	}

	switch e.Action {
	case wfc.Observed:
		emit(Pick, nil)
		remove(wfc.Imposed, func(r *wfc.Removal) { emit(Keep, r) })
	case wfc.Started:
		remove(wfc.Imposed, func(*wfc.Removal) {})
	default:
		remove(wfc.Imposed, func(*wfc.Removal) {})
		emit(Recover, nil)
	}
	for turn := range t.Taken {
		now.Active, now.taken = int(t.Queue[turn]), turn+1
		emit(Take, nil)
		remove(turn, func(r *wfc.Removal) {
			if r.Joined {
				emit(Join, r)
			} else {
				emit(Remove, r)
			}
		})
		var required *wfc.Removal
		if remove(wfc.Imposed, func(r *wfc.Removal) { required = r }); required != nil {
			now.Active = required.Cell
			emit(Loop, required)
		}
	}
	if now.Active = -1; e.Contradiction() {
		emit(Fail, nil)
	} else {
		emit(Loop, nil)
	}
	return s
}

// Queue returns the cells that are waiting at a tick.
func (s *Step) Queue(tick int) []int32 {
	return s.Trace.Queue[s.Ticks[tick].taken:s.Ticks[tick].queued]
}

// A Wave is the cells as they were at a tick.
type Wave struct {
	*wfc.Solver
	earlier map[int]wfc.Set
}

// Wave winds a solver that has finished the step back to a tick, without changing it.
func (s *Step) Wave(after *wfc.Solver, tick int) Wave {
	w := Wave{after, map[int]wfc.Set{}}
	for _, r := range s.Trace.Removals[s.Ticks[tick].removed:] {
		options := slices.Clone(w.Options(r.Cell))
		for i := range options {
			options[i] |= r.Gone[i]
		}
		w.earlier[r.Cell] = options
	}
	return w
}

// Options returns what a cell could become at the tick.
func (w Wave) Options(cell int) wfc.Set {
	if options, changesLater := w.earlier[cell]; changesLater {
		return options
	}
	return w.Solver.Options(cell)
}

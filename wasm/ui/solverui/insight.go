//go:build js && wasm

package solverui

import (
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/slow"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/why"
)

// A focus is what the user is asking about, beside the step itself. Each number is -1 for none.
type focus struct {
	cursor, selected int // cells
	previewed        int // the option under the pointer, of those left
	questioned       int // the option whose chain is wanted, of those gone
	paused           bool
	task             *scene.Task
	causes           *[]why.Cause
}

var unfocused = focus{cursor: -1, selected: -1, previewed: -1, questioned: -1}

// An insight is what the panels and marks say about the step and the focus. It never changes once made.
type insight struct {
	focus
	step int

	cell    *watch.Cell
	secret  bool // the cell is the one that an open task asks about
	preview *watch.Preview

	inquiry  *why.Inquiry
	losses   []why.Loss // that it had found
	awaiting bool       // more of them
	chain    *why.Chain
	option   int // that the chain is about

	line  slow.Line // these three are for slow motion
	told  string
	queue []int32
}

// lookInto keeps the insight up to date.
func (l *Lab) lookInto(shown watch.Shown, cursor int, fresh bool) *insight {
	f := &l.focus
	f.cursor, f.selected, f.paused, f.task = cursor, l.Selected(), !l.App.Player.Playing(), l.App.OpenTask()
	if f.selected >= 0 {
		f.cursor = -1
	}
	f.causes = l.followCauses(shown, f.paused)
	if fresh || *f != l.insight.focus || l.insight.awaiting && (!l.Inquiring() || l.insight.chain == nil && len(l.insight.inquiry.Losses) > 0) {
		l.insight = l.gather(shown, *f)
	}
	return l.insight
}

func (l *Lab) gather(shown watch.Shown, f focus) *insight {
	in := &insight{focus: f, step: shown.Steps()}
	if shown.Slow != nil {
		in.line, in.told, in.queue = shown.Slow.Ticks[shown.Tick].Line, narrate.Tick(l.Board, shown.Slow, shown.Tick), shown.Slow.Queue(shown.Tick)
	}
	cell := max(f.selected, f.cursor)
	if cell < 0 && !f.hidesNext() && (!l.OwnConflicts || !shown.Hopeless()) {
		if focused, found := shown.Focus(); found {
			cell = focused
		}
	}
	if cell < 0 {
		return in
	}
	in.cell = l.Cell(shown, cell)
	in.secret = f.task != nil && f.task.Cell != nil && *f.task.Cell == scene.Point(in.cell.At)
	if f.selected < 0 || in.secret || !shown.Reached || !shown.Whole() || !f.paused {
		return in
	}

	if f.previewed >= 0 && shown.CanChoose(cell, f.previewed) {
		in.preview = l.Preview(shown, cell, f.previewed)
	}
	in.inquiry = l.Why(shown, cell)
	if in.losses, in.awaiting = in.inquiry.Losses, l.Inquiring(); len(in.losses) > 0 {
		loss := in.losses[0]
		in.option = loss.Gone.First()
		if f.questioned >= 0 {
			if asked, lost := in.inquiry.LossOf(f.questioned); lost {
				loss, in.option = asked, f.questioned
			}
		}
		in.chain = new(loss.Chain(shown.Problem(), in.option))
	}
	return in
}

func (f focus) hidesNext() bool { return f.task != nil && f.task.Kind == "next-cell" }

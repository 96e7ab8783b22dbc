//go:build js && wasm

package solverui

import (
	"context"
	"slices"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/core/why"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/worker"
)

// causes are those of the contradiction on the stage, which a worker looks for.
type causes struct {
	of    contradiction // zero if there is none
	job   worker.Job
	found *[]why.Cause
	fault error
}

type contradiction struct {
	version    timeline.Version
	step, cell int
}

// followCauses starts the search when the user stops at a contradiction, and returns what it has found.
func (l *Lab) followCauses(shown watch.Shown, paused bool) *[]why.Cause {
	c := &l.causes
	var now contradiction
	if e := shown.Event(); paused && shown.Reached && shown.Whole() && e.Contradiction() && !e.Declined && (shown.Steps() > 0 || l.Scene.Setup().Any()) && (!l.OwnConflicts || shown.Status() != wfc.Unsatisfiable) {
		now = contradiction{l.Timeline.Version(), shown.Steps(), e.Emptied}
	}
	if now == c.of {
		return c.found
	}
	c.job.Stop()
	if c.of, c.found, c.fault = now, nil, nil; now != (contradiction{}) {
		d := l.App.Document()
		scene.HeadOf(d.Scene).Step = &now.step
		c.job.Start(func(ctx context.Context) {
			var answer struct{ Causes []why.Cause }
			if err := worker.Ask(ctx, "causes", d, &answer); ctx.Err() == nil {
				c.found, c.fault = &answer.Causes, err
				l.App.Wake()
			}
		})
	}
	return nil
}

// hasCauses reports whether the causes are about the run that the lab now has.
func (l *Lab) hasCauses() bool {
	return l.causes.of != contradiction{} && l.causes.of.version == l.Timeline.Version()
}

func (l *Lab) causesPanel() ui.Panel {
	whole := false
	return ui.Panel{
		State: func() any { return [...]any{l.causes.of, l.causes.found, l.hasCauses(), l.Selected() < 0, whole} },
		Render: func() *vecty.HTML {
			c := l.causes
			switch {
			case !l.hasCauses() || l.Selected() >= 0:
				whole = false
				return ui.El("section.empty")
			case c.found == nil:
				return ui.El("section.causes", ui.Text("h2", "What caused it"), ui.Text("p.quiet", "Replaying to find the few choices that matter…"))
			case c.fault != nil:
				return ui.El("section.causes", ui.Text("h2", "What caused it"), ui.Text("p.quiet", narrate.Capital(c.fault.Error())+"."))
			}
			reasons := make([]narrate.Reason, len(*c.found))
			for i, cause := range *c.found {
				reasons[i] = narrate.Cause(l.Board, l.Timeline.Problem(), cause)
			}
			var prove *vecty.HTML
			if l.Board.Table == nil && !slices.ContainsFunc(*c.found, func(c why.Cause) bool { return c.Root != why.Choice }) {
				prove = ui.Button("button.prove", "Start again with just these as pins, to see them contradict by themselves", l.pinCauses, vecty.Text("Pin these alone"))
			}
			emptied, about := c.of.cell, "Together these contradict. Without any one of them, they do not."
			if len(reasons) == 0 {
				return ui.El("section.causes", ui.Text("h2", "What caused it"), ui.Text("p.quiet", "The rules alone. The constraints make no difference."))
			} else if len(reasons) == 1 {
				about = "This contradicts by itself."
			}
			return ui.El("section.causes",
				ui.Text("h2", "What caused it"),
				ui.Text("p.quiet", about),
				l.reasons(reasons, whole, func() { whole = true; l.App.Wake() }),
				ui.El("div.buttons", ui.Button("button.ask", "Select the empty cell", func() { l.selectCell(emptied) }, vecty.Text("Why is it empty?")), prove))
		},
	}
}

func (l *Lab) pinCauses() {
	if !l.hasCauses() || l.causes.found == nil {
		return
	}
	d := l.App.Document()
	setup := Setup(d.Scene)
	setup.Pins, setup.Changes = slices.Clone(setup.Pins), nil
	for _, cause := range *l.causes.found {
		setup.Pins = append(setup.Pins, scene.PinOf(l.Board, cause.Cell, cause.Option))
	}
	l.App.Report(l.App.Open(d))
}

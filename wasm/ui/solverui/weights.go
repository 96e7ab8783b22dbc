//go:build js && wasm

package solverui

import (
	"maps"
	"slices"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// DialsState changes whenever a DialRow would.
func (l *Lab) DialsState() any { return [...]any{l.Pane().Report, l.shows} }

// WeightsPanel has a slider for each dial of a kind.
func (l *Lab) WeightsPanel(title string, kind model.Kind) ui.Panel {
	pager := &ui.Pager{Size: 24}
	return ui.Panel{
		State: func() any { return [...]any{l.DialsState(), *pager, l.App.Fault()} },
		Render: func() *vecty.HTML {
			dials := l.taskFirst(l.Dials(kind))
			var rows vecty.List
			for _, dial := range ui.Window(pager, dials) {
				rows = append(rows, l.DialRow(dial))
			}
			return ui.El("section.weights",
				ui.El("div.heading", ui.Text("h2", title),
					ui.Text("span", "asked · got", ui.Attrs("title", "The share that the weights ask for, and the share of the decided cells. The rules decide how near they come."))),
				ui.El("div.dials", rows),
				l.App.Pager(pager, len(dials)),
				l.App.FaultAt("weights"),
				ui.El("div.heading",
					ui.Checkbox("steady", "Steady while dragging",
						"Takes cells in an order that weights cannot disturb, such as outward, so that a small change moves the picture only a little",
						steady(l.Scene.Setup().Heuristic), l.setSteady),
					l.ResetButton()))
		},
	}
}

// taskFirst moves the dial that a lesson asks about to the top, where it is in view.
func (l *Lab) taskFirst(dials []int) []int {
	if set := scene.HeadOf(l.Scene).Lesson; set != nil && set.Task != nil {
		if i := slices.IndexFunc(dials, func(dial int) bool { return l.Board.Dials[dial].Name == set.Task.Tile }); i > 0 {
			return slices.Concat(dials[i:i+1], dials[:i], dials[i+1:])
		}
	}
	return dials
}

// DialRow makes the slider of one of the lab's dials.
func (l *Lab) DialRow(index int) *vecty.HTML {
	return l.Pane().DialRow(l.App, index, l.App.Player.Sought(), func(s scene.Scene, step int) (*scene.Solving, int) { return Setup(s), step })
}

// DialRow makes a dial's slider as it stands at a step, with its shares. For a drag that began at some step,
// target returns the fields to change and the step to change them at.
func (p *Pane) DialRow(app *ui.App, index, step int, target func(s scene.Scene, step int) (*scene.Solving, int)) *vecty.HTML {
	dial := p.Board.Dials[index]
	setting, shares := p.Settings(step)[index], ""
	if r := p.Report; r != nil {
		if shares = narrate.Percent(r.Asked[index]) + " · "; r.Decided == 0 {
			shares += "–"
		} else {
			shares += narrate.Percent(r.Got[index])
		}
	}
	noun := "weight"
	if dial.Kind == model.Colour {
		noun = "factor"
	}
	name := dial.Name
	turn := func(notch int) {
		app.Drag("weights", func(s scene.Scene, step int) {
			// An edit can bring other rules, before the slider is rendered again.
			if m := p.Board.Model; index < len(m.Dials) && m.Dials[index].Name == name {
				setup, step := target(s, step)
				watch.Reweigh(setup, m, step, index, watch.Setting(m.Dials[index], notch))
			}
		})
	}
	return ui.El("div.dial", ui.Attrs("data-dial", dial.Label),
		p.Swatch(dial.Look, ""),
		ui.Text("span.name", dial.Label, ui.Attrs("title", dial.Label)),
		ui.Slider(narrate.Capital(noun)+" of "+dial.Label, noun+" "+strconv.FormatFloat(setting, 'g', -1, 64), watch.Notch(dial, setting), turn, app.Release),
		ui.Text("span.shares", shares))
}

// steady reports whether the weights have no say in the order of cells.
func steady(heuristic string) bool { return heuristic != "entropy" && heuristic != "mrv" }

func (l *Lab) setSteady(on bool) {
	heuristic := l.steadyOrder
	if !on {
		heuristic, l.steadyOrder = "entropy", l.Scene.Setup().Heuristic
	}
	l.App.Edit("weights", func(s scene.Scene) { Setup(s).Heuristic = heuristic })
}

// ResetButton goes back to a lesson's weights, or a built-in example's own, and from there to the defaults.
func (l *Lab) ResetButton() *vecty.HTML {
	s := l.Scene.Setup()
	changed := slices.ContainsFunc(s.Changes, func(c scene.Change) bool { return len(c.Weights) > 0 })
	var weights scene.Weights
	if i := watch.Among(l.examples, l.Scene, l.Files); i >= 0 {
		weights = l.examples[i].Scene.Setup().Weights
	}
	label, tip := "Reset", "Back to the weights that this example comes with"
	if scene.HeadOf(l.Scene).Lesson != nil {
		weights, tip = Setup(lesson.Restart(l.Scene)).Weights, "Back to the weights that the lesson starts with"
	} else if !changed && len(weights) > 0 && maps.Equal(weights, s.Weights) {
		weights, label, tip = nil, "As learned", "This example comes tuned. Use the weights as they were counted."
	}
	return ui.Button("button.plain.reset", tip, func() { l.App.Edit("weights", func(s scene.Scene) { watch.ResetWeights(Setup(s), weights) }) },
		ui.Enabled(changed || !maps.Equal(weights, s.Weights)), vecty.Text(label))
}

//go:build js && wasm

package solverui

import (
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// DialsState changes whenever a DialRow would.
func (l *Lab) DialsState() any { return [...]any{l.report, l.shows} }

// WeightsPanel has a slider for each dial of a kind.
func (l *Lab) WeightsPanel(title string, kind model.Kind) ui.Panel {
	pager := &ui.Pager{Size: 24}
	return ui.Panel{
		State: func() any { return [...]any{l.DialsState(), *pager, l.App.Fault()} },
		Render: func() *vecty.HTML {
			dials, s := l.Dials(kind), l.Scene.Solver()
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
						"Grows the picture outward from the centre, so that a small change of weight moves it only a little",
						s.Heuristic == "outward", l.setSteady),
					ui.Button("button.plain.reset", "Put every weight back to its default", l.resetWeights,
						ui.Prop("disabled", len(s.Weights)+len(s.Changes) == 0), vecty.Text("Reset"))))
		},
	}
}

// DialRow makes a dial's slider, with its shares.
func (l *Lab) DialRow(index int) *vecty.HTML {
	dial, step := l.Board.Dials[index], l.editStep()
	setting, shares := l.Settings(step)[index], ""
	if r := l.report; r != nil {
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
	return ui.El("div.dial", ui.Attrs("data-dial", dial.Label),
		l.Swatch(dial.Look, ""),
		ui.Text("span.name", dial.Label, ui.Attrs("title", dial.Label)),
		ui.Slider(ui.Capital(noun)+" of "+dial.Label, noun+" "+strconv.FormatFloat(setting, 'g', -1, 64), watch.Notch(dial, setting),
			func(notch int) { l.turn(index, notch) }, l.App.Release),
		ui.Text("span.shares", shares))
}

func (l *Lab) editStep() int {
	if l.App.Player.AtEnd() {
		return timeline.End
	}
	return l.App.Player.Step()
}

func (l *Lab) turn(dial, notch int) {
	l.App.Drag("weights", func(s scene.Scene) {
		watch.Reweigh(solving(s), l.Board.Model, l.editStep(), dial, watch.Setting(l.Board.Dials[dial], notch))
	})
}

func (l *Lab) setSteady(steady bool) {
	l.App.Edit("weights", func(s scene.Scene) {
		if solving(s).Heuristic = "entropy"; steady {
			solving(s).Heuristic = "outward"
		}
	})
}

func (l *Lab) resetWeights() {
	l.App.Edit("weights", func(s scene.Scene) { solving(s).Weights, solving(s).Changes = nil, nil })
}

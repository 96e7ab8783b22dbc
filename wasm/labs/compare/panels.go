//go:build js && wasm

package compare

import (
	"fmt"
	"slices"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/study"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

func (l *lab) editor(place string, sides ...int) solverui.Editor {
	return solverui.Editor{App: l.App, Place: place, Setups: func(s scene.Scene) (setups []*scene.Solving) {
		for _, side := range sides {
			setups = append(setups, s.(*scene.Compare).Edit(side))
		}
		return setups
	}}
}

func (l *lab) sharedPanel() ui.Panel {
	e := l.editor("both", 0, 1)
	return ui.Panel{
		State: func() any {
			s := l.Pair[0].Scene.Setup()
			return [...]any{l.Pair[0].Board, s.Seed, l.chosenDial(), l.App.Fault()}
		},
		Render: func() *vecty.HTML {
			first := &l.Pair[0]
			s := first.Scene.Setup()
			var dials []ui.Choice
			for _, i := range l.dials() {
				dials = append(dials, ui.Choice{Value: first.Board.Dials[i].Name, Label: first.Board.Dials[i].Label})
			}
			return ui.Section("Both sides",
				solverui.RulesField(first.Scene, first.Files, func(example scene.Collapse) {
					l.App.Report(l.App.Open(scene.Document{Scene: study.WithRules(l.scene, example)}))
				}),
				e.Size(s, "cells"), e.Seed(s, "Seed"),
				ui.Field("Weight of", "The weight that each side gets a slider for", ui.Select("dial", l.chosenDial(), dials, func(name string) { l.dial = name; l.App.Wake() })),
				e.Periodic(s), l.App.FaultAt(e.Place))
		},
	}
}

// mostDials is how many weights are offered.
const mostDials = 100

func (l *lab) dials() []int {
	dials := slices.Concat(l.Pair[0].Dials(model.Tile), l.Pair[0].Dials(model.Colour))
	return dials[:min(len(dials), mostDials)]
}

// chosenDial returns the weight that the user picked, or else one in which the sides differ, or else the first.
func (l *lab) chosenDial() string {
	a, b := l.Pair[0].Scene.Setup().Weights, l.Pair[1].Scene.Setup().Weights
	chosen := ""
	for _, i := range slices.Backward(l.dials()) {
		switch name := l.Pair[0].Board.Dials[i].Name; {
		case name == l.dial:
			return name
		case a[name] != b[name] || a[chosen] == b[chosen]:
			chosen = name
		}
	}
	return chosen
}

func (l *lab) sidePanel(side int) ui.Panel {
	e := l.editor(sideNames[side], side)
	return ui.Panel{
		State: func() any {
			s := l.Pair[side].Scene.Setup()
			return [...]any{s.Heuristic, s.Recovery, l.App.Fault()}
		},
		Render: func() *vecty.HTML {
			return ui.El("section.side-"+sideNames[side],
				ui.El("div.heading", ui.Text("h2", "Side "+sideNames[side]),
					ui.Button("button.plain.alone", "Study this side in its own lab", func() { l.openAlone(side) }, vecty.Text("Open alone"))),
				e.Strategy(l.Pair[side].Scene.Setup()), l.App.FaultAt(e.Place))
		},
	}
}

func (l *lab) openAlone(side int) {
	s := scene.Clone(l.Pair[side].Scene)
	scene.HeadOf(s).Step = scene.HeadOf(l.App.Document().Scene).Step
	l.App.Report(l.App.Open(scene.Document{Scene: s, Files: l.Pair[side].Files}))
}

// weightPanel sets a side's starting weight, so that the whole run is compared.
func (l *lab) weightPanel(side int) ui.Panel {
	p := l.Panes[side]
	return ui.Panel{
		State: func() any { return [...]any{p.Report, p.Scene, l.chosenDial()} },
		Render: func() *vecty.HTML {
			name := l.chosenDial()
			index := slices.IndexFunc(p.Board.Dials, func(d model.Dial) bool { return d.Name == name })
			if index < 0 {
				return ui.El("div.empty")
			}
			return ui.El("div.picked.side-"+sideNames[side], p.DialRow(l.App, index, 0, func(s scene.Scene, _ int) (*scene.Solving, int) {
				l.dial = name
				return s.(*scene.Compare).Edit(side), 0
			}))
		},
	}
}

func (l *lab) label(side int) string {
	s, other := l.Pair[side].Scene.Setup(), l.Pair[1-side].Scene.Setup()
	label := sideNames[side] + ": " + narrate.Strategy(s.Heuristic, s.Recovery)
	name := l.chosenDial()
	if i := slices.IndexFunc(l.Pair[side].Board.Dials, func(d model.Dial) bool { return d.Name == name }); i >= 0 && s.Weights[name] != other.Weights[name] {
		label += fmt.Sprintf(" · %s %g", name, l.Pair[side].Settings(0)[i])
	}
	return label
}

func (l *lab) labelsPanel() ui.Panel {
	return ui.Panel{
		State:  func() any { return [...]string{l.label(0), l.label(1)} },
		Render: func() *vecty.HTML { return ui.El("div.sides", ui.Text("b", l.label(0)), ui.Text("b", l.label(1))) },
	}
}

var scores = []struct {
	label string
	value func(r *watch.Report) int
}{
	{"Decided, %", func(r *watch.Report) int { return r.Percent() }},
	{"Steps", func(r *watch.Report) int { return r.Stats.Steps() }},
	{"Choices", func(r *watch.Report) int { return r.Stats.Observations }},
	{"Contradictions", func(r *watch.Report) int { return r.Stats.Contradictions }},
	{"Backtracks", func(r *watch.Report) int { return r.Stats.Backtracks }},
	{"Repairs", func(r *watch.Report) int { return r.Stats.Repairs }},
	{"Blocks", func(r *watch.Report) int { return r.Block }},
	{"Restarts", func(r *watch.Report) int { return r.Stats.Restarts }},
}

func (l *lab) scorePanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Panes[0].Report, l.Panes[1].Report} },
		Render: func() *vecty.HTML {
			a, b := l.Panes[0].Report, l.Panes[1].Report
			if a == nil || b == nil {
				return ui.El("section.empty")
			}
			var rows vecty.List
			for _, s := range scores {
				rows = append(rows, ui.El("tr", ui.Text("th", s.label), ui.Text("td", narrate.Number(s.value(a))), ui.Text("td", narrate.Number(s.value(b)))))
			}
			return ui.El("section.score", ui.Text("h2", "So far"),
				ui.El("table.figures", ui.El("thead", ui.El("tr", ui.El("th"), ui.Text("th", "A"), ui.Text("th", "B"))), ui.El("tbody", rows)),
				ui.Text("p.quiet.small", "On the timeline, A is above B. One seed proves little: the Experiment tab runs many."))
		},
	}
}

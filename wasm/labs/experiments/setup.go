//go:build js && wasm

package experiments

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/experiment"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/study"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

func (l *lab) edit(place string, change func(e *scene.Experiment)) {
	l.app.Edit(place, func(s scene.Scene) { change(s.(*scene.Experiment)) })
}

func (l *lab) setupPanel() ui.Panel {
	e := solverui.Editor{App: l.app, Place: "setup", Setups: func(s scene.Scene) []*scene.Solving {
		base := &s.(*scene.Experiment).Scene
		*base = scene.Nest(base.Collapse)
		return []*scene.Solving{base.Setup()}
	}}
	return ui.Panel{
		State: func() any { return [...]any{l.scene, l.app.Fault()} },
		Render: func() *vecty.HTML {
			base := l.scene.Scene
			return ui.Section("Runs",
				solverui.RulesField(base.Collapse, l.files, func(example scene.Collapse) {
					next := scene.Clone(l.scene).(*scene.Experiment)
					next.Scene = study.Base(example)
					l.app.Report(l.app.Open(scene.Document{Scene: next}))
				}),
				ui.Field("Grid sizes", "Cells along a side, such as 8, 16, 32", ui.El("input", ui.Attrs("name", "sizes"),
					ui.Prop("value", strings.ReplaceAll(strings.Trim(fmt.Sprint(l.scene.Sizes), "[]"), " ", ", ")),
					ui.On("change", func(event *vecty.Event) {
						if sizes, err := study.ParseSizes(event.Target.Get("value").String()); err != nil {
							l.app.Refuse(e.Place, err)
						} else {
							l.edit(e.Place, func(e *scene.Experiment) { e.Sizes = sizes })
						}
					}))),
				ui.Field("Seeds each", "How many runs each strategy gets at each size. Four times as many halve the intervals.",
					l.app.Number(e.Place, "seeds", int64(l.scene.Seeds), func(s scene.Scene, seeds int64) { s.(*scene.Experiment).Seeds = int(seeds) })),
				e.Seed(base.Setup(), "First seed"), e.Periodic(base.Setup()), l.app.FaultAt(e.Place))
		},
	}
}

func marker(strategy int) *vecty.HTML { return ui.El("i.series.series-" + strconv.Itoa(strategy)) }

func (l *lab) strategiesPanel() ui.Panel {
	const place = "strategies"
	// Each starts from the list that was rendered, in case a row has gone since.
	change := func(strategies []experiment.Strategy, i int, set func(s *experiment.Strategy, value string)) func(string) {
		return func(value string) {
			l.edit(place, func(e *scene.Experiment) {
				e.Strategies = slices.Clone(strategies)
				set(&e.Strategies[i], value)
			})
		}
	}
	return ui.Panel{
		State: func() any { return [...]any{l.scene, l.app.Fault()} },
		Render: func() *vecty.HTML {
			strategies := l.scene.Strategies
			var rows vecty.List
			for i, s := range strategies {
				rows = append(rows, ui.El("div.strategy", marker(i),
					ui.El("label", ui.Text("span.unseen", "Next cell"), solverui.TermSelect("heuristic", s.Heuristic, narrate.Heuristics, change(strategies, i, func(s *experiment.Strategy, value string) { s.Heuristic = value }))),
					ui.El("label", ui.Text("span.unseen", "When stuck"), solverui.TermSelect("recovery", s.Recovery, narrate.Recoveries, change(strategies, i, func(s *experiment.Strategy, value string) { s.Recovery = value }))),
					ui.IconButton("close", "Remove this strategy", len(strategies) > 1, func() {
						l.edit(place, func(e *scene.Experiment) { e.Strategies = slices.Delete(slices.Clone(strategies), i, i+1) })
					})))
			}
			return ui.El("section",
				ui.El("div.heading", ui.Text("h2", "Strategies"),
					ui.Button("button.plain.add", "Add a strategy", func() { l.edit(place, study.AddStrategy) }, ui.Enabled(len(strategies) < scene.MaxStrategies), vecty.Text("Add"))),
				ui.El("div", rows), l.app.FaultAt(place))
		},
	}
}

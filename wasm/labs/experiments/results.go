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
)

func (l *lab) progressPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.easel.drawn.results, l.job.Running(), l.fault} },
		Render: func() *vecty.HTML {
			done, total := len(l.runs), len(l.scene.Strategies)*len(l.scene.Sizes)*l.scene.Seeds
			news := narrate.Number(done) + " of " + narrate.Count(total, "run")
			label := "Continue"
			if done == 0 {
				label = "Start"
			}
			action := ui.Button("button.resume", "Make the remaining runs", l.start, vecty.Text(label))
			switch {
			case l.job.Running():
				action = ui.Button("button.cancel", "Stop, and keep the results so far", func() { l.job.Stop(); l.app.Wake() }, vecty.Text("Cancel"))
			case l.fault != nil:
				news += ": " + l.fault.Error()
			case done == total:
				news, action = "All "+narrate.Count(total, "run")+" done", nil
			}
			return ui.El("div.progress", ui.Text("span", news), ui.El("progress", ui.Attrs("aria-label", "Runs done", "max", strconv.Itoa(total), "value", strconv.Itoa(done))), action)
		},
	}
}

func describe(r *experiment.Run) string {
	return brief(r) + " and " + narrate.Count(r.Contradictions, "contradiction")
}

func brief(r *experiment.Run) string {
	return fmt.Sprintf("Seed %d: %s after %s", r.Seed, strings.ReplaceAll(r.Status, "-", " "), narrate.Count(r.Steps, "step"))
}

func (l *lab) legendPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.scene, l.easel.hovered} },
		Render: func() *vecty.HTML {
			var entries vecty.List
			for i, s := range l.scene.Strategies {
				entries = append(entries, ui.El("span", marker(i), vecty.Text(narrate.Strategy(s.Heuristic, s.Recovery))))
			}
			pointed := "Whiskers are 95% confidence intervals."
			if l.easel.hovered != nil {
				pointed = describe(l.easel.hovered) + ". Click to open it."
			}
			return ui.El("div.key", ui.El("div", entries), ui.Text("p.quiet.pointed", pointed))
		},
	}
}

func estimate(label, format string, e *experiment.Estimate, factor float64) *vecty.HTML {
	value, interval := "–", ""
	if e != nil {
		value, interval = fmt.Sprintf(format, factor*e.Value), fmt.Sprintf(format+" to "+format, factor*e.Low, factor*e.High)
	}
	zero := strings.NewReplacer("-0.0", "0.0", "+0.0", "0.0")
	return ui.El("tr", ui.Text("th", label), ui.Text("td", zero.Replace(value)), ui.Text("td.quiet", zero.Replace(interval)))
}

// tablePanel gives the figures at one size.
func (l *lab) tablePanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.easel.drawn.results },
		Render: func() *vecty.HTML {
			results := l.summarised()
			var sizes []ui.Choice
			for _, size := range results.Sizes {
				sizes = append(sizes, ui.Choice{Value: strconv.Itoa(size), Label: fmt.Sprintf("%d × %[1]d cells", size)})
			}
			var groups vecty.List
			for i, s := range results.Strategies {
				m, success := results.Summary(s, results.Detailed), (*experiment.Estimate)(nil)
				if m == nil {
					m = &experiment.Summary{}
				} else {
					success = &m.Success
				}
				groups = append(groups, ui.El("tbody",
					ui.El("tr", ui.El("th.group", ui.Attrs("colspan", "3"), marker(i), vecty.Text(narrate.Strategy(s.Heuristic, s.Recovery)))),
					estimate(fmt.Sprintf("Solved %d of %d", m.Solved, m.Runs), "%.0f%%", success, 100),
					estimate("Work", "%.2f", m.Work, 1),
					estimate("Straight bias", "%+.1f", m.Straight, 1),
					estimate("Diagonal bias", "%+.1f", m.Diagonal, 1)))
			}
			return ui.El("section.results", ui.Text("h2", "Results, with 95% intervals"),
				ui.Field("In detail", "The size for this table and the lower two charts", ui.SelectNumber("size", results.Detailed, sizes, func(size int) {
					l.app.Look(func(s scene.Scene) { s.(*scene.Experiment).Size = size })
				})),
				ui.El("table.figures", groups))
		},
	}
}

// runsPanel reaches every run without a pointer.
func (l *lab) runsPanel() ui.Panel {
	pager := &ui.Pager{Size: 5}
	return ui.Panel{
		State: func() any { return [...]any{l.easel.drawn.results, *pager} },
		Render: func() *vecty.HTML {
			runs := slices.DeleteFunc(slices.Clone(l.summarised().Runs), func(r experiment.Run) bool { return r.Size != study.Detailed(l.scene) })
			var rows vecty.List
			for _, run := range ui.Window(pager, runs) {
				rows = append(rows, ui.Button("button.run", describe(&run), func() { l.openRun(run) },
					marker(slices.Index(l.scene.Strategies, run.Strategy)), ui.Text("span.name", brief(&run))))
			}
			return ui.El("section", ui.El("div.heading", ui.Text("h2", "Open a run"), l.app.Pager(pager, len(runs))), ui.El("div", rows))
		},
	}
}

var guidePanel = ui.Panel{Render: func() *vecty.HTML {
	return ui.Section("The measures", ui.Text("p.quiet.small", "Work is the steps of all runs, failed ones too, per cell of the pictures that were finished."), ui.Text("p.quiet.small",
		"For bias, in a finished picture, count how often two cells that touch show the same tile or colour, by direction. "+
			`Straight bias is side by side less one above the other, and diagonal bias is along \ less along /. `+
			"If the rules favour no direction, a fair order of cells gives 0 on average. An interval that misses 0 shows a grain."))
}}

//go:build js && wasm

package solverui

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/audit"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/worker"
)

type fitting struct {
	*Lab
	job worker.Job
	fit *audit.Fit
	of  any // what the fit is about
}

func (f *fitting) subject() any {
	return [...]any{f.Board, fmt.Sprint(f.Scene.Setup().Shares, f.Scene.Setup().Weights)}
}

func (l *Lab) fitPanel() ui.Panel {
	f := &fitting{Lab: l}
	return ui.Panel{
		State:  func() any { return [...]any{f.subject(), f.fit, f.job.Running(), l.App.Fault()} },
		Render: f.render,
	}
}

func (f *fitting) ask(change func(shares scene.Weights)) {
	f.App.Edit("fit", func(s scene.Scene) {
		Setup(s).Shares = maps.Collect(maps.All(Setup(s).Shares))
		change(Setup(s).Shares)
	})
}

func (f *fitting) render() *vecty.HTML {
	shares := f.Scene.Setup().Shares
	if f.of != f.subject() {
		f.job.Stop()
		f.fit = nil
	}
	var rows vecty.List
	left := 1.0
	for _, name := range slices.Sorted(maps.Keys(shares)) {
		left -= shares[name]
		rows = append(rows, ui.El("div.wish", ui.El("div.tile", f.lookOf(name), ui.Text("span", name)),
			f.App.Figure("fit", "share of "+name, 100*shares[name], func(percent float64) { f.ask(func(s scene.Weights) { s[name] = percent / 100 }) }), ui.Text("span.quiet", "%"),
			ui.IconButton("close", "Leave "+name+" free", true, func() { f.ask(func(s scene.Weights) { delete(s, name) }) })), f.outcome(name))
	}
	action := ui.Button("button.primary.fit-weights", "Search for weights that give these shares", f.start, ui.Enabled(len(shares) > 0), vecty.Text("Fit"))
	obstacle := "rules"
	if inForce := f.Scene.Setup().Summary(); inForce != nil {
		obstacle = "rules, with " + strings.Join(inForce, ", ") + ","
	}
	var news *vecty.HTML
	switch {
	case f.job.Running():
		action = ui.Button("button.cancel", "Stop the search", func() { f.job.Stop(); f.App.Wake() }, vecty.Text("Cancel"))
		news = ui.El("progress", ui.Attrs("aria-label", "Searching"))
	case f.fit != nil && f.fit.Reached:
		news = ui.Text("p.sound", "The weights are set. Measured over "+narrate.Count(f.fit.Seeds, "seed")+".", ui.Attrs("role", "status"))
	case f.fit != nil:
		news = ui.Text("p.short", "The "+obstacle+" do not allow that. The weights are set to come as near as the search could. Measured over "+narrate.Count(f.fit.Seeds, "seed")+".", ui.Attrs("role", "status"))
	}
	return ui.El("section.fitting", ui.Text("h2", "Fit the weights"), rows,
		ui.El("div.wish.new", f.paintSelect("wish", "", func(name string) {
			browser.Element("[name=wish]").Set("value", "")
			f.ask(func(s scene.Weights) { s[name] = max(min(0.3, float64(int(100*left))/100), 0) })
		}, ui.Choice{Label: "Ask for a share of…"}), action), news, f.App.FaultAt("fit"))
}

func (f *fitting) lookOf(name string) *vecty.HTML {
	for _, dial := range f.Board.Dials {
		if dial.Name == name {
			return f.Pane().Swatch(dial.Look, "")
		}
	}
	return nil
}

// outcome draws the range of a share over the seeds, against what was asked.
func (f *fitting) outcome(name string) *vecty.HTML {
	for i := 0; f.fit != nil && i < len(f.fit.Shares); i++ {
		if s := f.fit.Shares[i]; s.Name == name {
			return ui.El("div.obtained",
				ui.El("div.gauge", ui.Style("--asked", fmt.Sprint(s.Asked)), ui.Style("--got", fmt.Sprint(s.Got)), ui.Style("--least", fmt.Sprint(s.Least)), ui.Style("--most", fmt.Sprint(s.Most))),
				ui.Text("span.small", fmt.Sprintf("Asked %s, got %s, from %s to %s", narrate.Percent(s.Asked), narrate.Percent(s.Got), narrate.Percent(s.Least), narrate.Percent(s.Most))))
		}
	}
	return nil
}

func (f *fitting) start() {
	d := f.App.Document()
	f.of, f.fit = f.subject(), nil
	f.job.Start(func(ctx context.Context) {
		fit := &audit.Fit{}
		switch err := worker.Ask(ctx, "fit", d, fit); {
		case ctx.Err() != nil:
		case err != nil:
			f.App.Refuse("fit", err)
		case f.of == f.subject() && f.App.Document().Work == d.Work:
			f.App.Revise("fit", func(d *scene.Document) error { watch.ResetWeights(Setup(d.Scene), fit.Weights); return nil })
			f.of, f.fit = f.subject(), fit
		}
		f.App.Wake()
	})
	f.App.Wake()
}

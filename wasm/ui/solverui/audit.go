//go:build js && wasm

package solverui

import (
	"context"
	"fmt"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/audit"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/worker"
)

// auditPanel has a worker check the rules whenever it shows and they have changed.
func (l *Lab) auditPanel() ui.Panel {
	var (
		job    worker.Job
		about  any
		report *audit.Report
		fault  error
	)
	subject := func() any { return [...]any{l.Board, fmt.Sprint(l.Scene.Setup().Weights), l.Scene.Setup().Heuristic} }
	return ui.Panel{
		State: func() any { return [...]any{subject(), report, fault} },
		Render: func() *vecty.HTML {
			if about != subject() {
				about, report, fault = subject(), nil, nil
				d := l.App.Document()
				job.Start(func(ctx context.Context) {
					found := &audit.Report{}
					if err := worker.Ask(ctx, "audit", d, found); ctx.Err() == nil {
						report, fault = found, err
						l.App.Wake()
					}
				})
			}
			switch {
			case fault != nil:
				return ui.Section("Rule check", ui.Text("p.quiet", narrate.Capital(fault.Error())+"."))
			case report == nil:
				return ui.Section("Rule check", ui.El("progress", ui.Attrs("aria-label", "Checking the rules")))
			default:
				return ui.El("div.audit", ui.Section("Rule check", l.findings(report)), ui.Section("Where it contradicts", l.holes(report)))
			}
		},
	}
}

func (l *Lab) swatchOf(name string) *vecty.HTML {
	option := l.Board.Options[max(l.Board.Named(name).First(), 0)]
	return l.Pane().Swatch(option.Look, option.Label)
}

func (l *Lab) findings(r *audit.Report) *vecty.HTML {
	if len(r.Findings) == 0 {
		return ui.Text("p.sound", fmt.Sprintf("No fault found. Every side can be touched, every %s can appear anywhere, and all allowed edges match.", l.Board.Noun))
	}
	var rows vecty.List
	for _, f := range r.Findings {
		var looks vecty.List
		for _, name := range f.Tiles {
			looks = append(looks, l.swatchOf(name))
		}
		rows = append(rows, ui.El("li", ui.El("span.pair", vecty.Markup(vecty.ClassMap{"down": f.Down}), looks), ui.Text("span", f.Text)))
	}
	if r.More > 0 {
		rows = append(rows, ui.Text("li.quiet", "And "+narrate.Number(r.More)+" more."))
	}
	return ui.El("ul.findings", ui.Attrs("tabindex", "0"), rows)
}

func (l *Lab) holes(r *audit.Report) vecty.List {
	text := fmt.Sprintf("%d of %d seeds met a contradiction, at %d × %d.", r.Failed, r.Seeds, r.Width, r.Height)
	if len(r.Holes) > 0 {
		text += fmt.Sprintf(" No %s fits between these neighbours. The middle shows the sides that a new one would need.", l.Board.Noun)
	}
	var figures vecty.List
	for _, hole := range r.Holes {
		neighbours, missing := hole.Looks(l.Board.Model)
		parts := vecty.List{ui.El("img.swatch.missing", ui.Attrs("src", picture.DataURL(missing), "alt", "The missing "+l.Board.Noun))}
		for side, look := range neighbours {
			if look != nil {
				parts = append(parts, ui.El("span."+audit.Sides[side]+"-of", l.swatchOf(hole.Neighbours[side])))
			}
		}
		figures = append(figures, ui.El("li", ui.El("div.hole", parts), ui.Text("span.small", narrate.Count(hole.Seeds, "seed"))))
	}
	return vecty.List{ui.Text("p.quiet", text), ui.El("ol.holes", figures)}
}

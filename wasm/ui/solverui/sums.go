//go:build js && wasm

package solverui

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

func figure(x float64) string {
	if math.IsInf(x, 0) || math.IsNaN(x) {
		return "∞"
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}

// sumsPanel works out the selected cell's entropy and its draw.
func (l *Lab) sumsPanel() ui.Panel {
	pager, open := &ui.Pager{Size: 8}, ""
	fold := func(name, title string, body func(c *watch.Cell) vecty.List) *vecty.HTML {
		var content vecty.List
		if open == name {
			content = body(l.insight.cell)
		}
		return ui.El("div."+name,
			ui.Button("button.fold", "", func() {
				if pager.Page = 0; open == name {
					open = ""
				} else {
					open = name
				}
				l.App.Wake()
			}, ui.Attrs("aria-expanded", strconv.FormatBool(open == name)), vecty.Text(title)),
			content)
	}
	return ui.Panel{
		State: func() any { return [...]any{l.insight.selected >= 0, l.insight.cell, *pager, open} },
		Render: func() *vecty.HTML {
			if in := l.insight; in.selected < 0 || in.secret || len(in.cell.Odds) == 0 {
				return ui.El("section.empty")
			}
			return ui.El("section.sums",
				fold("entropy-sum", "Entropy, worked out", func(c *watch.Cell) vecty.List { return l.entropySum(c, pager) }),
				fold("draw-sum", "The weighted draw, worked out", func(c *watch.Cell) vecty.List { return l.drawSum(c, pager) }))
		},
	}
}

func cells(tag string, texts ...string) (list vecty.List) {
	for _, text := range texts {
		list = append(list, ui.Text(tag, text))
	}
	return list
}

func (l *Lab) sumRow(selector string, option int, texts ...string) *vecty.HTML {
	o := l.Board.Choice(option)
	return ui.El(selector, ui.El("th", ui.El("div.tile", l.Pane().Swatch(o.Look, ""), ui.Text("span", o.Label))), cells("td", texts...))
}

func (l *Lab) entropySum(c *watch.Cell, pager *ui.Pager) vecty.List {
	var rows vecty.List
	for _, o := range ui.Window(pager, c.Odds) {
		rows = append(rows, l.sumRow("tr", o.Option, figure(o.Weight), fmt.Sprintf("%.3f", o.Chance), fmt.Sprintf("%.3f", o.Bits)))
	}
	return vecty.List{
		ui.Text("p.quiet", "Each chance p is the weight w divided by the sum of the weights, "+figure(c.Total)+"."),
		ui.El("table.figures",
			ui.El("thead", ui.El("tr", cells("th", "", "w", "p", "−p·log₂ p"))),
			ui.El("tbody", rows),
			ui.El("tfoot", ui.El("tr", ui.Text("th", "Sum of all"), cells("td", figure(c.Total), "1.000", fmt.Sprintf("%.3f bits", c.Entropy))))),
		l.App.Pager(pager, len(c.Odds)),
	}
}

func (l *Lab) drawSum(c *watch.Cell, pager *ui.Pager) vecty.List {
	if c.DecidedAt > 0 {
		return vecty.List{ui.El("p.quiet", vecty.Text("It is decided. See its odds as they were at "), l.stepLink(c.DecidedAt-1), vecty.Text("."))}
	}
	if c.Winner < 0 {
		return vecty.List{ui.Text("p.quiet", "The next step cannot draw at this cell.")}
	}
	race, steered := slices.DeleteFunc(slices.Clone(c.Choices), func(o watch.Odds) bool { return o.Barred }), ""
	if len(race) < len(c.Choices) {
		steered = " " + narrate.Steering(l.Board) + ", so the others are out of this race."
	}
	sort.SliceStable(race, func(a, b int) bool { return race[a].Time < race[b].Time })
	var rows vecty.List
	for _, o := range ui.Window(pager, race) {
		selector := "tr"
		if o.Option == c.Winner {
			selector = "tr.winner"
		}
		rows = append(rows, l.sumRow(selector, o.Option, figure(o.Weight), fmt.Sprintf("%.3f", o.Luck), figure(o.Time)))
	}
	return vecty.List{
		ui.Text("p.quiet", "The options race. The seed gives each a random u, and the least time wins, which happens in proportion to weight. "+
			"If this cell is observed next, "+l.Board.Choice(c.Winner).Label+" wins."+steered),
		ui.El("table.figures", ui.El("thead", ui.El("tr", cells("th", "", "w", "u", "−ln u / w"))), ui.El("tbody", rows)),
		l.App.Pager(pager, len(race)),
	}
}

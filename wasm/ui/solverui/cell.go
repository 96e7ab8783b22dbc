//go:build js && wasm

package solverui

import (
	"fmt"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// mostOdds is how many of a cell's options are listed at a time.
const mostOdds = 6

// PointedOption returns the option of the cell that the user points at, or -1 unless that has exactly one.
func (l *Lab) PointedOption() int {
	if in := l.insight; max(in.cursor, in.selected) >= 0 && in.cell != nil && !in.secret && len(in.cell.Odds) == 1 {
		return in.cell.Odds[0].Option
	}
	return -1
}

// cellPanel shows the options of the selected cell, or of the one under the pointer, or of the one that matters next.
func (l *Lab) cellPanel() ui.Panel {
	pager, paged := &ui.Pager{Size: mostOdds}, -1
	return ui.Panel{
		State: func() any { return [...]any{l.insight, *pager} },
		Render: func() *vecty.HTML {
			in := l.insight
			c := in.cell
			if c == nil {
				return ui.El("section.cell", ui.Text("h2", "A "+l.Board.CellNoun()), ui.Text("p.card.quiet", "Point at one to see its options. Click it to choose one, or to ask why the others are gone."))
			}
			if paged != c.Index {
				pager.Page, paged = 0, c.Index
			}
			heading := narrate.Capital(in.role("cell")) + " · " + narrate.Place(l.Board, c.Index)
			if l.Board.Table != nil { // whose places are long, and name the cell
				heading = narrate.Capital(strings.TrimSpace(in.role(""))) + " · " + narrate.Place(l.Board, c.Index)
			}
			body := vecty.List{l.facts(c), l.glance(c)}
			if in.selected >= 0 {
				body[1] = l.choices(in, pager)
			}
			if in.secret {
				body = vecty.List{ui.Text("p.quiet", "This is the cell that the task asks about.")}
			}
			if in.selected < 0 {
				return ui.El("section.cell", ui.Text("h2", heading), ui.El("div.card", body))
			}
			return ui.El("section.cell.selected",
				ui.El("div.heading", ui.Text("h2", heading), ui.IconButton("close", "Let the cell go (Esc)", true, func() { l.selectCell(-1) })),
				ui.El("div.card", body))
		},
	}
}

func (in *insight) role(cell string) string {
	switch {
	case in.selected >= 0:
		return "selected " + cell
	case in.cursor >= 0:
		return cell + " under the pointer"
	case len(in.cell.Odds) == 0:
		return cell + " with nothing left"
	case in.cell.Winner < 0:
		return cell + " at work"
	default:
		return "next " + cell
	}
}

func (l *Lab) facts(c *watch.Cell) *vecty.HTML {
	headline := fmt.Sprintf("H = −Σ p·log₂ p = %.2f bits", c.Entropy)
	detail := ui.Text("span", narrate.Count(len(c.Odds), l.Board.Noun)+" of "+narrate.Number(len(l.Board.Options))+" left.")
	switch {
	case len(c.Odds) == 0:
		headline, detail = "No "+l.Board.Noun+" fits", ui.Text("span", "Every one is ruled out.")
	case c.DecidedAt >= 0:
		detail = ui.El("span", vecty.Text("Decided at "), l.stepLink(c.DecidedAt), vecty.Text("."))
	}
	trouble := ""
	if c.Trouble > 0 {
		trouble = " It has had " + narrate.Count(c.Trouble, "contradiction") + "."
	}
	return ui.El("div.facts", ui.Text("p.formula", headline), ui.El("p.quiet", detail, vecty.Text(trouble)))
}

func (l *Lab) stepLink(step int) *vecty.HTML {
	return ui.Button("button.jump", "Go to this step", func() { l.App.Seek(step) }, vecty.Text("step "+narrate.Number(step)))
}

func oddsRow(swatch *vecty.HTML, label string, chance float64) vecty.List {
	return vecty.List{swatch, ui.Text("span.name", label),
		ui.El("span.bar", ui.Style("width", fmt.Sprintf("%.1f%%", 100*chance))), ui.Text("span.shares", narrate.Percent(chance))}
}

func (l *Lab) optionRow(o watch.Odds) vecty.List {
	option := l.Board.Choice(o.Option)
	return oddsRow(l.Pane().Swatch(option.Look, ""), option.Label, o.Chance)
}

// glance lists the likeliest options.
func (l *Lab) glance(c *watch.Cell) *vecty.HTML {
	var rows vecty.List
	listed := len(c.Choices)
	if listed > mostOdds {
		listed = mostOdds - 1
	}
	for _, o := range c.Choices[:listed] {
		rows = append(rows, ui.El("div.odds", l.optionRow(o)))
	}
	if rest := c.Choices[listed:]; len(rest) > 0 {
		chance := 0.0
		for _, o := range rest {
			chance += o.Chance
		}
		rows = append(rows, ui.El("div.odds", oddsRow(ui.El("span"), narrate.Number(len(rest))+" more: click", chance)))
	}
	return ui.El("div", rows)
}

// choices lists all options, as moves for the user to make.
func (l *Lab) choices(in *insight, pager *ui.Pager) *vecty.HTML {
	c := in.cell
	preview := func(option int) func(*vecty.Event) {
		return func(*vecty.Event) {
			l.focus.previewed = option
			l.App.Wake()
		}
	}
	var rows vecty.List
	for _, o := range ui.Window(pager, c.Choices) {
		if c.Winner < 0 {
			rows = append(rows, ui.El("div.odds", l.optionRow(o)))
			continue
		}
		label := l.Board.Choice(o.Option).Label
		move := scene.PinOf(l.Board, c.Index, o.Option)
		rows = append(rows, ui.Button("button.odds", "Choose "+label, func() { l.makeMove(move) }, ui.Attrs("data-option", label), l.optionRow(o),
			ui.On("pointerenter", preview(o.Option)), ui.On("focus", preview(o.Option)), ui.On("pointerleave", preview(-1)), ui.On("blur", preview(-1))))
	}
	var advice *vecty.HTML
	if c.Winner >= 0 {
		advice = ui.Text("p.preview", l.foretell(in.preview), ui.Attrs("aria-live", "polite"))
	}
	return ui.El("div", ui.El("div", rows), l.App.Pager(pager, len(c.Choices)), advice, l.App.FaultAt("move"))
}

func (l *Lab) foretell(p *watch.Preview) string {
	switch {
	case p == nil:
		return "Point at a " + l.Board.Noun + " to preview it, and click to choose it. Play hands back to the solver."
	case p.Emptied >= 0:
		return "This would leave nothing that fits at " + narrate.Place(l.Board, p.Emptied) + ": a contradiction."
	default:
		return fmt.Sprintf("This would remove %s, here and in %s.", narrate.Count(p.Lost, "option"), narrate.Count(len(p.Narrowed)-1, "other cell"))
	}
}

func (l *Lab) makeMove(move scene.Pin) {
	a, step := l.App, l.App.Player.Step()
	l.focus.previewed = -1
	a.Player.Seek(step)
	if a.Edit("move", func(s scene.Scene) {
		watch.MakeMove(Setup(s), step, move)
		Setup(s).Cell = nil
	}) {
		a.Player.Seek(step)
		a.Player.Forward()
		a.Settle()
	}
}

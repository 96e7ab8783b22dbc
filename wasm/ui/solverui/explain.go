//go:build js && wasm

package solverui

import (
	"fmt"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// mostOdds is how many of a cell's options are listed.
const mostOdds = 7

// NarrationPanel says what the last step did.
func (l *Lab) NarrationPanel() ui.Panel {
	sentence := func() narrate.Sentence {
		if l.report == nil {
			return narrate.Sentence{Tone: narrate.Plain, Lead: "Working…"}
		}
		return l.report.Sentence
	}
	return ui.Panel{
		State: func() any { return [...]any{sentence(), l.App.Player.Playing()} },
		Render: func() *vecty.HTML {
			s, live := sentence(), "polite"
			if l.App.Player.Playing() {
				live = "off" // too fast to be read out
			}
			return ui.Section("What just happened",
				ui.El("p.card.narration."+string(s.Tone), ui.Attrs("aria-live", live, "aria-atomic", "true"), ui.Text("b", s.Lead), vecty.Text(" "+s.Rest)))
		},
	}
}

// PointedOption returns the option of the cell under the pointer, or -1 unless that has exactly one.
func (l *Lab) PointedOption() int {
	if !l.cell.pointed || len(l.cell.Odds) != 1 {
		return -1
	}
	return l.cell.Odds[0].Option
}

// CellPanel shows the options of the cell under the pointer, or else of the one that matters next.
func (l *Lab) CellPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.cell },
		Render: func() *vecty.HTML {
			c := l.cell.Cell
			if c == nil {
				return ui.El("section.cell", ui.Text("h2", "A cell"), ui.Text("p.card.quiet", "Point at a cell to see its options, their odds and its entropy."))
			}
			title := "Next cell"
			if l.cell.pointed {
				title = "Cell under the pointer"
			} else if len(c.Odds) == 0 {
				title = "The empty cell"
			}
			return ui.El("section.cell",
				ui.Text("h2", fmt.Sprintf("%s · (%d, %d)", title, c.At.X, c.At.Y)),
				ui.El("div.card", l.facts(c), l.odds(c.Odds)))
		},
	}
}

func (l *Lab) facts(c *watch.Cell) *vecty.HTML {
	headline := fmt.Sprintf("H = −Σ p·log₂ p = %.2f bits", c.Entropy)
	detail := narrate.Count(len(c.Odds), l.Board.Noun) + " of " + narrate.Number(len(l.Board.Options)) + " left."
	switch {
	case len(c.Odds) == 0:
		headline, detail = "No "+l.Board.Noun+" fits", "Its neighbours rule out every one."
	case c.DecidedAt >= 0:
		detail = "Decided at step " + narrate.Number(c.DecidedAt) + "."
	}
	if c.Trouble > 0 {
		detail += " It has had " + narrate.Count(c.Trouble, "contradiction") + "."
	}
	return ui.El("div.facts", ui.Text("p.formula", headline), ui.Text("p.quiet", detail))
}

func (l *Lab) odds(odds []watch.Odds) vecty.List {
	var rows vecty.List
	row := func(swatch *vecty.HTML, label string, chance float64) {
		rows = append(rows, ui.El("div.odds", swatch, ui.Text("span.name", label),
			ui.El("span.bar", ui.Style("width", fmt.Sprintf("%.1f%%", 100*chance))), ui.Text("span.shares", narrate.Percent(chance))))
	}
	listed := len(odds)
	if listed > mostOdds {
		listed = mostOdds - 1
	}
	for _, o := range odds[:listed] {
		option := l.Board.Options[o.Option]
		row(l.Swatch(option.Look, ""), option.Label, o.Chance)
	}
	if rest := odds[listed:]; len(rest) > 0 {
		chance := 0.0
		for _, o := range rest {
			chance += o.Chance
		}
		row(ui.El("span"), narrate.Number(len(rest))+" more", chance)
	}
	return rows
}

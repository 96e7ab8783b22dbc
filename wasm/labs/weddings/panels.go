//go:build js && wasm

package weddings

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/seating"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/worker"
)

func (l *lab) guestsPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.Board.Model },
		Render: func() *vecty.HTML {
			p := l.plan()
			return ui.Section("Guests",
				ui.Text("p.headcount", narrate.Count(len(p.Guests), "guest")+" for "+narrate.Count(p.Seats(), "seat")+". Drag one to pin them to a seat."),
				ui.El("div.buttons.study", ui.Button("button.guests", "Type the names, or paste them from a spreadsheet", l.showGuests, vecty.Text("Edit or paste the list…")),
					l.App.Picker("Open a guest list saved as CSV or text", textmap.Extensions...)))
		},
	}
}

func (l *lab) rulesPanel() ui.Panel {
	pager := &ui.Pager{Size: 12}
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, *pager, l.conflict.rules, l.App.Fault()} },
		Render: func() *vecty.HTML {
			var rows vecty.List
			rules := l.plan().Rules
			for i := range ui.Window(pager, rules) {
				rows = append(rows, l.ruleRow(pager.Page*pager.Size+i))
			}
			return ui.El("section", ui.El("div.heading", ui.Text("h2", "Rules"), l.App.Pager(pager, len(rules)),
				ui.Button("button.plain.add-rule", "Add a rule", func() { l.showRule(len(rules)) }, vecty.Text("Add…"))), ui.El("ul.wishes", rows), l.App.FaultAt("rules"))
		},
	}
}

func (l *lab) ruleRow(i int) *vecty.HTML {
	plan := l.plan()
	text := plan.Rules[i].String()
	return ui.El("li", vecty.Markup(vecty.ClassMap{"clash": slices.Contains(l.clashing(), i)}),
		ui.Button("button.wording", "Change this rule", func() { l.showRule(i) }, vecty.Text(text)),
		ui.IconButton("close", "Remove the rule: "+text, true, func() {
			without := plan // which stays as it was rendered, in case of a double click
			without.Former, without.Rules = l.plan().Former, slices.Delete(slices.Clone(plan.Rules), i, i+1)
			l.change("rules", without)
		}))
}

func (l *lab) tablesPanel() ui.Panel {
	whole := func(name string, value int, change func(tables []int, value int) []int) *vecty.HTML {
		return l.App.Figure("tables", name, float64(value), func(typed float64) {
			if plan := l.plan(); typed < 1 || typed > seating.MaxSeats || typed != float64(int(typed)) {
				l.App.Refuse("tables", errors.New("type a whole number from 1 up"))
			} else {
				plan.Tables = change(slices.Clone(plan.Tables), int(typed))
				l.change("tables", plan)
			}
		})
	}
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, l.App.Fault()} },
		Render: func() *vecty.HTML {
			tables := l.plan().Tables
			var each vecty.List
			for i, size := range tables {
				each = append(each, ui.El("label", ui.Text("span.quiet", strconv.Itoa(i+1)), whole(fmt.Sprint("seats at table ", i+1), size, func(tables []int, size int) []int { tables[i] = size; return tables })))
			}
			return ui.Section("Tables",
				ui.Field("All tables", "The number of tables, and the seats at all of them",
					whole("tables", len(tables), func(tables []int, count int) []int {
						return append(tables, slices.Repeat(tables[len(tables)-1:], count)...)[:count]
					}), ui.Text("span.quiet", "×"),
					whole("seats", slices.Max(tables), func(tables []int, size int) []int { return slices.Repeat([]int{size}, len(tables)) })),
				ui.El("div.sizes", each), l.App.FaultAt("tables"))
		},
	}
}

// pinPanel is the way to pin a guest without dragging.
func (l *lab) pinPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, l.Selected()} },
		Render: func() *vecty.HTML {
			if l.Selected() < 0 {
				return ui.El("span.empty")
			}
			plan, seat, pinned, choices := l.plan(), l.Board.Place(l.Selected()), "", []ui.Choice{{Label: "Nobody"}}
			for _, r := range plan.Rules {
				if r.Seat != nil && *r.Seat == seat.X && r.Table == seat.Y {
					pinned = r.Guests[0]
				}
			}
			for _, guest := range plan.Guests {
				choices = append(choices, ui.Choice{Value: guest, Label: guest})
			}
			return ui.Field("Pinned here", "The guest who has to take the selected seat", ui.Select("pinned", pinned, choices, func(guest string) {
				if guest == "" {
					l.change("rules", plan.Unpinned(pinned))
				} else {
					l.pin(guest, seat)
				}
			}))
		},
	}
}

// A conflict is the few rules of an impossible plan that a worker has found.
type conflict struct {
	of    *model.Model
	job   worker.Job
	rules *[]int
}

func (l *lab) clashing() []int {
	if c := l.conflict; c.of == l.Board.Model && c.rules != nil {
		return *c.rules
	}
	return nil
}

func (l *lab) conflictPanel() ui.Panel {
	impossible := func() bool { return l.Timeline.Scout().Status() == wfc.Unsatisfiable }
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, impossible(), l.conflict.rules} },
		Render: func() *vecty.HTML {
			c := &l.conflict
			if !impossible() {
				return ui.El("span.empty")
			}
			if c.of != l.Board.Model {
				c.of, c.rules = l.Board.Model, nil
				l.seekConflict()
			}
			plan, about := l.plan(), "These cannot hold together. Drop or change one of them."
			switch {
			case c.rules == nil:
				about = "Looking for the few rules that matter…"
			case len(plan.Guests) > plan.Seats():
				about = "No rule is to blame. Add " + narrate.Count(len(plan.Guests)-plan.Seats(), "seat") + " or more."
			case len(*c.rules) == 0:
				about = "They could not be found."
			case len(*c.rules) == 1:
				about = "This cannot hold at these tables."
			}
			var rows vecty.List
			for _, i := range l.clashing() {
				rows = append(rows, l.ruleRow(i))
			}
			return ui.El("section.conflict", ui.Text("h2", "Rules in conflict"), ui.Text("p.quiet", about), ui.El("ul.wishes", rows))
		},
	}
}

func (l *lab) seekConflict() {
	d := l.App.Document()
	l.conflict.job.Start(func(ctx context.Context) {
		var result scene.SeatingResult
		if err := worker.Ask(ctx, "run", d, &result); ctx.Err() == nil {
			l.conflict.rules = &result.Conflict
			l.App.Report(err)
			l.App.Wake()
		}
	})
}

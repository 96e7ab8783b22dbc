//go:build js && wasm

package mazes

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/search"
	"github.com/collapselab/collapselab/wasm/ui"
)

// reportInterval spaces out the panels' changes while the search keeps changing.
const reportInterval = 150 * time.Millisecond

// mostQueued is how many cells of a frontier are listed.
const mostQueued = 8

// A report is the right column's text. Panels render a frame or two late, when the search may have moved on.
type report struct {
	subject
	at      time.Time
	summary string

	method  search.Method
	told    narrate.Sentence
	lines   uint
	queues  [2][]search.Node
	waiting int
	cell    *cellReport
	race    []explore.Standing
}

type cellReport struct {
	search.Node
	cost byte
}

// describe brings the report up to date, unless it is too soon after the last, and reports whether it is stale.
func (l *lab) describe(now subject, changing bool) (stale bool) {
	if now == l.report.subject {
		return false
	}
	if changing && (l.app.Player.Playing() || l.app.Dragging() || !l.Ready()) && time.Since(l.report.at) < reportInterval {
		return true
	}
	lane := l.Lanes[min(now.pane, len(l.Lanes)-1)]
	r := &report{subject: now, at: time.Now(), summary: l.summary(), method: lane.Method, waiting: lane.Waiting()}
	r.told, r.lines = lane.Tell(l.app.Player.Slow())
	if lane.End == nil {
		r.told = narrate.Sentence{Tone: narrate.Plain, Lead: "Searching…"}
	}
	r.queues = [2][]search.Node{lane.Queue(false, mostQueued), lane.Queue(true, mostQueued/2)}
	if now.pointing {
		r.cell = &cellReport{lane.Node(now.cursor), lane.Grid.At(now.cursor)}
	}
	for _, lane := range l.Lanes {
		r.race = append(r.race, lane.Standing())
	}
	l.report = r
	return false
}

// explaining makes a panel of the report, which is left out if it is for another view.
func (l *lab) explaining(forRace bool, state func(r *report) any, render func(r *report) *vecty.HTML) ui.Panel {
	wanted := func() bool { return l.report.method != "" && forRace == (l.Scene.View == "race") }
	return ui.Panel{
		State: func() any { return [...]any{wanted(), state(l.report)} },
		Render: func() *vecty.HTML {
			if !wanted() {
				return ui.El("section.empty")
			}
			return render(l.report)
		},
	}
}

func (l *lab) racePanel() ui.Panel {
	return l.explaining(true, func(r *report) any { return r.version }, func(r *report) *vecty.HTML {
		var rows, caveats vecty.List
		for i, row := range r.race {
			if row.Caveat != "" {
				row.Title += "\u00a0†"
				caveats = append(caveats, ui.Text("p.quiet.small", "† "+row.Caveat))
			}
			rows = append(rows, ui.El("tr", ui.El("th", ui.El("i.series.lane", ui.Style("background", picture.Hex(explore.LaneColours[i]))), vecty.Text(row.Title)),
				ui.Text("td", row.Cost), ui.Text("td", row.Steps), ui.Text("td", row.Visited)))
		}
		return ui.Section("The race",
			ui.El("table.figures.race",
				ui.El("thead", ui.El("tr", ui.Text("th", ""), ui.Text("th", "Cost"), ui.Text("th", "Steps"), ui.Text("th", "Examined", ui.Attrs("title", "Cells visited, which is taken from the frontier")))),
				ui.El("tbody", rows)),
			caveats)
	})
}

func (l *lab) narrationPanel() ui.Panel {
	return l.explaining(false, func(r *report) any { return [...]any{r.told, l.app.Player.Playing()} }, func(r *report) *vecty.HTML {
		return l.app.Narration("What just happened", r.told, nil)
	})
}

func (l *lab) codePanel() ui.Panel {
	return l.explaining(false, func(r *report) any { return [...]any{r.method, r.lines, l.app.Player.Slow()} }, func(r *report) *vecty.HTML {
		return ui.El("section.slow",
			ui.El("div.heading", ui.Text("h2", explore.Guides[r.method].Title),
				ui.Button("button.slow.small", "Go through each step a line at a time (S)", l.app.ToggleSlow, ui.Pressed(l.app.Player.Slow()), vecty.Text("Slow motion"))),
			ui.Code(explore.Pseudocode(r.method), r.lines))
	})
}

func (l *lab) queuePanel() ui.Panel {
	return l.explaining(false, func(r *report) any { return r.version }, func(r *report) *vecty.HTML {
		var entries vecty.List
		for side, queue := range r.queues {
			for _, n := range queue[:min(len(queue), mostQueued-len(r.queues[1])*(1-side))] {
				text := strings.ReplaceAll(explore.Label(n.At), "\u00a0", "")
				if letter, key := explore.Key(r.method, n); letter != "" {
					text += " " + letter + " " + explore.Cost(key)
				}
				entries = append(entries, ui.Text([]string{"span.forward", "span.backward"}[side], text))
			}
		}
		if more := r.waiting - len(entries); more > 0 {
			entries = append(entries, ui.Text("i.quiet", "+"+narrate.Number(more)))
		}
		return ui.El("section", ui.El("div.heading", ui.Text("h2", "The "+explore.Guides[r.method].Holder), ui.Text("span", "next first, as (row, column)")), ui.El("p.queue.frontier", entries))
	})
}

func (l *lab) cellPanel() ui.Panel {
	return ui.Panel{
		State: func() any {
			if c := l.report.cell; c != nil {
				return [...]any{*c, l.report.method}
			}
			return nil
		},
		Render: func() *vecty.HTML {
			c, method := l.report.cell, l.report.method
			if c == nil {
				return ui.El("section.node", ui.Text("h2", "Cell"), ui.Text("p.card.quiet", "Point at a cell for its g, h and f."))
			}
			title := ui.Text("h2", fmt.Sprintf("Row %d, column %d", c.At.Y, c.At.X))
			if c.cost == maze.Wall {
				return ui.El("section.node", title, ui.Text("p.card.quiet", "A wall."))
			}
			state, g, f, origin := "Not reached", "–", "–", "A"
			if c.Backward {
				origin = "B"
			}
			if c.Seen {
				state, g, f = map[bool]string{true: "Visited", false: "In the frontier"}[c.Visited], explore.Cost(c.G), explore.Cost(c.G+c.H)
			}
			if c.Visited && !c.Seen {
				state = "It can be reached, and was jumped over"
			}
			if c.Parent != c.At {
				state += ", from " + explore.Label(c.Parent)
			}
			if c.cost > maze.Floor {
				state += fmt.Sprintf(". Terrain %d", c.cost)
			}
			letter, _ := explore.Key(method, c.Node)
			figure := func(name, value, meaning string) *vecty.HTML {
				return ui.El("div", ui.Attrs("aria-current", strconv.FormatBool(name == letter)), ui.Text("b", name+" = "+value), ui.Text("span.quiet", meaning))
			}
			return ui.El("section.node", title, ui.El("div.card",
				ui.Text("p", state+"."),
				ui.El("div.ghf", figure("g", g, "from "+origin), figure("h", explore.Cost(c.H), "estimate"), figure("f", f, "g + h"))))
		},
	}
}

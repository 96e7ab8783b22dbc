//go:build js && wasm

package solverui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/tree"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/wasm/ui"
)

const (
	treeRows = 13
	// deepestIndent keeps a deep search within the column.
	deepestIndent = 9
)

// treePanel shows the rows of the search tree around the step, and pages through the rest.
func (l *Lab) treePanel() ui.Panel {
	type source struct {
		version timeline.Version
		marks   int
	}
	var built source
	var whole *tree.Tree
	shift, shifted := 0, -1 // rows, and the step at which the user paged
	return ui.Panel{
		State: func() any {
			if !l.treeOpen {
				return nil
			}
			return [...]any{l.Pane().Report, shift}
		},
		Render: func() *vecty.HTML {
			marks := l.Timeline.Marks()
			if !l.treeOpen || len(marks) == 0 {
				return ui.El("section.empty")
			}
			if now := (source{l.Timeline.Version(), len(marks)}); now != built {
				built, whole = now, tree.New(marks)
			}
			step := l.App.Player.Step()
			if step != shifted {
				shift, shifted = 0, step
			}
			rows, at := whole.Rows(step)
			first := max(min(at-treeRows/2, len(rows)-treeRows), 0)
			first = max(min(first+shift, len(rows)-treeRows), 0)
			last := min(first+treeRows, len(rows))
			page := func(by int) func() { return func() { shift += by * (treeRows - 1); l.App.Wake() } }
			return ui.El("section.search",
				ui.El("div.heading", ui.Text("h2", "Search tree"), ui.El("div.pager",
					ui.IconButton("back", "Earlier rows", first > 0, page(-1)),
					ui.Text("span", fmt.Sprintf("%d–%d of %d", first+1, last, len(rows))),
					ui.IconButton("forward", "Later rows", last < len(rows), page(1)))),
				l.branches(rows[first:last], at-first))
		},
	}
}

func (l *Lab) branches(rows []tree.Row, current int) *vecty.HTML {
	deepest := 0
	for _, r := range rows {
		deepest = max(deepest, r.Depth)
	}
	var items vecty.List
	for i, r := range rows {
		classes := []string{"button.node", [...]string{"started", "observed", "backtracked", "repaired", "restarted", "started", "restarted", "repaired"}[r.Action]}
		for _, flag := range []struct {
			set   bool
			class string
		}{{r.Opens, "opens"}, {r.Contradiction, "fails"}, {r.First < r.Last, "many"}, {r.Depth > 0, "abandoned"}} {
			if flag.set {
				classes = append(classes, flag.class)
			}
		}
		steps := narrate.Number(r.First)
		if r.First < r.Last {
			steps += "–" + narrate.Number(r.Last)
		}
		items = append(items, ui.Button(strings.Join(classes, "."), "Go to step "+narrate.Number(r.Last), func() { l.App.Seek(r.Last) },
			ui.Pressed(i == current), ui.Style("--depth", strconv.Itoa(max(r.Depth-max(deepest-deepestIndent, 0), 0))),
			ui.El("i"), ui.Text("span.name", rowText(r)), ui.Text("span.shares", steps)))
	}
	return ui.El("div.branches", items)
}

func rowText(r tree.Row) string {
	text := "Start"
	switch count := r.Last - r.First + 1; {
	case r.Folded:
		return "Dead end of " + narrate.Count(count, "step")
	case r.Action == wfc.Observed:
		if text = "Choice"; count > 1 {
			text = narrate.Count(count, "choice")
		}
	case r.Action == wfc.Backtracked:
		text = "Takes back " + narrate.Number(r.Undone)
	case r.Action == wfc.Repaired:
		text = "Repair"
	case r.Action == wfc.Restarted:
		text = "Restart"
	case r.Action > wfc.Restarted:
		text = [...]string{"Valid start", "Block", "Block put back"}[r.Action-wfc.Laid]
	}
	if r.Contradiction {
		text += ", fails"
	}
	return text
}

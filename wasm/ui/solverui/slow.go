//go:build js && wasm

package solverui

import (
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/slow"
	"github.com/collapselab/collapselab/wasm/ui"
)

// mostQueued is how many cells of the queue are listed.
const mostQueued = 9

func (l *Lab) toggleTree() {
	l.treeOpen = !l.treeOpen
	l.App.Wake()
}

// toolsPanel switches the two closer looks at a run.
func (l *Lab) toolsPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]bool{l.App.Player.Slow(), l.treeOpen} },
		Render: func() *vecty.HTML {
			return ui.El("div.tools",
				ui.Button("button.slow", "Step through propagation one cell at a time (S)", l.App.ToggleSlow, ui.Pressed(l.App.Player.Slow()), vecty.Text("Slow motion")),
				ui.Button("button.tree", "Choices, abandoned branches and repairs (T)", l.toggleTree, ui.Pressed(l.treeOpen), vecty.Text("Search tree")))
		},
	}
}

// slowPanel shows the pseudocode with its current line lit, and the queue.
func (l *Lab) slowPanel() ui.Panel {
	return ui.Panel{
		State: func() any {
			if l.insight.told == "" {
				return nil
			}
			return l.insight
		},
		Render: func() *vecty.HTML {
			in := l.insight
			if in.told == "" {
				return ui.El("section.empty")
			}
			lit := uint(1) << in.line
			if in.line == slow.Join {
				lit |= 1 << slow.Remove
			}
			var waiting []string
			for _, cell := range in.queue[:min(len(in.queue), mostQueued)] {
				waiting = append(waiting, strings.ReplaceAll(narrate.Place(l.Board, int(cell)), " ", ""))
			}
			if more := len(in.queue) - len(waiting); more > 0 {
				waiting = append(waiting, "+"+narrate.Number(more))
			}
			return ui.El("section.slow",
				ui.Code(slow.Pseudocode, lit),
				ui.Text("p.tick", in.told, ui.Attrs("aria-live", "polite")),
				ui.El("p.queue", ui.Text("b", "Queue of "+narrate.Number(len(in.queue))+" "), cells("span", waiting...)))
		},
	}
}

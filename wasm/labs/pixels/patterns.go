//go:build js && wasm

package pixels

import (
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/wasm/ui"
)

// patternPanels show the learned patterns with their counts, and the slider of the one that is picked.
func (l lab) patternPanels() []ui.Panel {
	pager, rank := &ui.Pager{Size: 21}, 0
	picked := func() int {
		dials := l.Dials(model.Pattern)
		return dials[min(rank, len(dials)-1)]
	}
	atlas := ui.Panel{
		State: func() any { return [...]any{l.Board.Model, *pager, rank} },
		Render: func() *vecty.HTML {
			dials := l.Dials(model.Pattern)
			var buttons vecty.List
			for i, index := range ui.Window(pager, dials) {
				dial := l.Board.Dials[index]
				count := int(dial.Default)
				buttons = append(buttons, ui.Button("button.pattern", ui.Capital(dial.Label)+", seen "+narrate.Count(count, "time"),
					func() { rank = pager.Page*pager.Size + i; l.App.Wake() },
					ui.Pressed(index == picked()), l.Swatch(dial.Look, dial.Label), vecty.Text(strconv.Itoa(count))))
			}
			return ui.El("section.patterns",
				ui.El("div.heading", ui.Text("h2", "Pattern counts"), l.App.Pager(pager, len(dials))),
				ui.El("div.atlas", buttons))
		},
	}
	slider := ui.Panel{
		State:  func() any { return [...]any{l.DialsState(), rank} },
		Render: func() *vecty.HTML { return ui.El("div.picked", l.DialRow(picked())) },
	}
	return []ui.Panel{atlas, slider}
}

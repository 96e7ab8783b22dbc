//go:build js && wasm

package tiles

import (
	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

// mostInTable is how many tiles have their rules shown all at once.
const mostInTable = 8

// rulesPanel shows what may lie on each side of a tile: of all if they are few, or else of one, which follows the pointer.
func (l lab) rulesPanel() ui.Panel {
	pager := &ui.Pager{Size: 1}
	return ui.Panel{
		State: func() any {
			if option := l.PointedOption(); option >= 0 && len(l.Board.Options) > mostInTable {
				pager.Page = option
			}
			return [...]any{l.Board.Model, *pager}
		},
		Render: func() *vecty.HTML {
			if len(l.Board.Options) <= mostInTable {
				return ui.El("section", ui.El("div.heading", ui.Text("h2", "Rules: what may touch")), l.allRules())
			}
			ui.Window(pager, l.Board.Options)
			return ui.El("section",
				ui.El("div.heading", ui.Text("h2", "Rules: what may touch"), l.App.Pager(pager, len(l.Board.Options))),
				l.tileName(l.Board.Options[pager.Page]), l.NeighboursTable(pager.Page), ui.Text("p.quiet.small", "Point at a decided cell to see its rules."))
		},
	}
}

func (l lab) allRules() *vecty.HTML {
	head := vecty.List{ui.Text("th", "Tile")}
	for _, side := range solverui.Sides {
		head = append(head, ui.Text("th", narrate.Capital(side)))
	}
	var rows vecty.List
	for i, option := range l.Board.Options {
		cells := vecty.List{ui.El("th", ui.Attrs("scope", "row"), l.tileName(option))}
		for side, allowed := range l.Board.Neighbours(i) {
			cells = append(cells, ui.El("td", l.Neighbours(i, side, allowed)))
		}
		rows = append(rows, ui.El("tr", cells))
	}
	return ui.El("table.rules.all", ui.El("thead", ui.El("tr", head)), ui.El("tbody", rows))
}

func (l lab) tileName(option model.Option) *vecty.HTML {
	var count *vecty.HTML
	if tilesOf(l.Scene).Example != "" {
		count = ui.Text("small", "seen "+narrate.Number(int(l.Board.Dials[option.Dials[0]].Default))+"×")
	}
	return ui.El("div.tile", l.Pane().Swatch(option.Look, ""), ui.El("span", vecty.Text(option.Label), count))
}

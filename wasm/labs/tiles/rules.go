//go:build js && wasm

package tiles

import (
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/wasm/ui"
)

const (
	// mostInTable is how many tiles have their rules shown all at once.
	mostInTable = 8
	// mostNeighbours is how many tiles one side lists.
	mostNeighbours = 27
)

var sides = [4]string{"left", "right", "above", "below"}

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
				ui.El("div.heading", ui.Text("h2", "Rules: what may touch"), l.App.Pager(pager, len(l.Board.Options))), l.rulesOf(pager.Page))
		},
	}
}

func (l lab) allRules() *vecty.HTML {
	head := vecty.List{ui.Text("th", "Tile")}
	for _, side := range sides {
		head = append(head, ui.Text("th", ui.Capital(side)))
	}
	var rows vecty.List
	for i, option := range l.Board.Options {
		cells := vecty.List{ui.El("th", ui.Attrs("scope", "row"), l.tileName(option))}
		for side, allowed := range l.Board.Neighbours(i) {
			cells = append(cells, ui.El("td", l.neighbours(option.Label, sides[side], allowed)))
		}
		rows = append(rows, ui.El("tr", cells))
	}
	return ui.El("table.rules.all", ui.El("thead", ui.El("tr", head)), ui.El("tbody", rows))
}

func (l lab) rulesOf(i int) *vecty.HTML {
	option := l.Board.Options[i]
	var rows vecty.List
	for side, allowed := range l.Board.Neighbours(i) {
		rows = append(rows, ui.El("tr",
			ui.Text("th", ui.Capital(sides[side]), ui.Attrs("scope", "row")), ui.El("td", l.neighbours(option.Label, sides[side], allowed))))
	}
	return ui.El("table.rules.one", ui.El("caption", l.tileName(option)), ui.El("tbody", rows))
}

func (l lab) tileName(option model.Option) *vecty.HTML {
	var count *vecty.HTML
	if tilesOf(l.Scene).Example != "" {
		count = ui.Text("small", "seen "+narrate.Number(int(l.Board.Dials[option.Dials[0]].Default))+"×")
	}
	return ui.El("div.tile", l.Swatch(option.Look, ""), ui.El("span", vecty.Text(option.Label), count))
}

func (l lab) neighbours(tile, side string, allowed wfc.Set) (swatches vecty.List) {
	for option := range allowed.All() {
		if len(swatches) == mostNeighbours {
			return append(swatches, ui.Text("small", "+"+strconv.Itoa(allowed.Count()-mostNeighbours)))
		}
		other := l.Board.Options[option]
		swatches = append(swatches, l.Swatch(other.Look, fmt.Sprintf("(%s, %s, %s)", tile, other.Label, side)))
	}
	if swatches == nil {
		return vecty.List{ui.Text("small", "nothing")}
	}
	return swatches
}

//go:build js && wasm

package solverui

import (
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/wasm/ui"
)

// mostNeighbours is how many options one side lists.
const mostNeighbours = 26

// Sides are in the order of [model.Model.Neighbours].
var Sides = [4]string{"left", "right", "above", "below"}

// NeighboursTable lists what may lie on each side of an option.
func (l *Lab) NeighboursTable(option int) *vecty.HTML {
	var rows vecty.List
	for side, allowed := range l.Board.Neighbours(option) {
		rows = append(rows, ui.El("tr", ui.Text("th", narrate.Capital(Sides[side]), ui.Attrs("scope", "row")), ui.El("td", l.Neighbours(option, side, allowed))))
	}
	return ui.El("table.rules.one", ui.El("tbody", rows))
}

// Neighbours makes a swatch for each option allowed on one side of another, named as a rule: (sea, coast, left).
func (l *Lab) Neighbours(option, side int, allowed wfc.Set) (swatches vecty.List) {
	for neighbour := range allowed.All() {
		if len(swatches) == mostNeighbours {
			return append(swatches, ui.Text("small", "+"+strconv.Itoa(allowed.Count()-mostNeighbours)))
		}
		other := l.Board.Options[neighbour]
		swatches = append(swatches, l.Pane().Swatch(other.Look, fmt.Sprintf("(%s, %s, %s)", l.Board.Options[option].Label, other.Label, Sides[side])))
	}
	if swatches == nil {
		return vecty.List{ui.Text("small", "nothing")}
	}
	return swatches
}

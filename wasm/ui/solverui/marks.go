//go:build js && wasm

package solverui

import (
	"image"
	"strconv"

	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/core/why"
	"github.com/collapselab/collapselab/wasm/ui"
)

// draw shows what the last step did, or what the user is asking about, over the picture.
func (k marks) draw(shown watch.Shown, d drawn, view paint.View) {
	in := d.insight
	if in == nil {
		in = &insight{focus: unfocused}
	}
	if k.Sheet != nil && k.Sheet.Round && shown.Hopeless() {
		return
	}
	k.constraints(k.Scene.Setup().Constraints)
	if block, _ := shown.Block(); shown.Status() != wfc.Solved {
		places := make([]image.Point, len(block))
		for i, cell := range block {
			places[i] = k.Board.Place(int(cell))
		}
		k.frame(places, reopenedColour)
	}
	switch {
	case in.preview != nil:
		k.dots(in.preview.Narrowed[1:], view)
		if in.preview.Emptied >= 0 {
			k.cross(in.preview.Emptied)
		}
	case !shown.Whole():
		k.tick(shown)
	case in.chain != nil:
		if e := shown.Event(); e.Contradiction() {
			k.cross(e.Emptied)
		}
		k.chain(in.chain)
	case shown.Status() != wfc.Solved:
		k.step(shown, d, view, in)
	}
	if in.causes != nil && in.chain == nil {
		for i, cause := range *in.causes {
			k.badge(cause.Cell, strconv.Itoa(i+1), reasonColour)
		}
	}
	if in.task != nil && in.task.Cell != nil {
		if cell, err := in.task.Cell.On("", k.Board); err == nil {
			k.badge(cell, "?", chosenColour)
		}
	}
	if in.selected >= 0 {
		k.ring(in.selected, pointerColour, 3.5, 9)
	}
	if d.cursor >= 0 {
		k.ring(d.cursor, pointerColour, 1.5, 0)
	}
}

func (k marks) constraints(c scene.Constraints) {
	var locked []image.Point
	for _, pin := range c.Locked.Pins() {
		locked = append(locked, image.Point(pin.Point))
	}
	k.frame(locked, lockedColour)
	k.tags(c.Pins, 0.8, reasonColour)
	k.tags(c.Bans, 0.2, emptiedColour)
	if c.Connect != nil {
		for i, point := range c.Connect.Points[:min(len(c.Connect.Points), mostMarks)] {
			k.flag(image.Point(point), string(rune('A'+i%26)))
		}
	}
}

func (k marks) step(shown watch.Shown, d drawn, view paint.View, in *insight) {
	e := shown.Event()
	if narrowed := shown.Narrowed(); len(narrowed) > 0 {
		reached := narrowed[1:] // the first is the step's own cell
		k.dots(reached[:int(d.ripple*float64(len(reached)))], view)
	}
	k.hatch(shown.Reopened())
	defer k.spots(shown.TroubleSpots(k.Board.Columns))
	switch e.Action {
	case wfc.Observed:
		k.ring(e.Cell, chosenColour, 2.5, 7)
	case wfc.Backtracked, wfc.Repaired:
		k.ring(e.Cell, reopenedColour, 2.5, 7)
	}
	if e.Contradiction() {
		k.cross(e.Emptied)
	} else if next, _ := shown.Upcoming(); next >= 0 && d.paused && shown.Status() == wfc.Running && d.ripple == 1 && !in.hidesNext() {
		k.Call("setLineDash", []any{3 * k.unit, 3 * k.unit}) // the method of package dom panics
		k.ring(next, chosenColour, 2, 7)
		k.Call("setLineDash", []any{})
	}
}

// mostNumbered is how many waiting cells show their place in the queue.
const mostNumbered = 40

func (k marks) tick(shown watch.Shown) {
	tick, queue := shown.Slow.Ticks[shown.Tick], shown.Slow.Queue(shown.Tick)
	numbered := 0
	if _, _, _, pitch := k.bounds(0); pitch >= 18*k.unit {
		numbered = min(len(queue), mostNumbered)
	}
	k.dots(queue[numbered:], paint.Picture)
	for i, cell := range queue[:numbered] {
		k.badge(int(cell), strconv.Itoa(i+1), narrowedColour)
	}
	if tick.Active >= 0 {
		k.ring(tick.Active, chosenColour, 2.5, 7)
	}
	if r := tick.Removal; r != nil && r.Cell != tick.Active {
		k.arrows([][2]int{{tick.Active, r.Cell}}, narrowedColour)
	}
}

func (k marks) chain(c *why.Chain) {
	steps := make([][2]int, len(c.Links))
	for i, link := range c.Links {
		steps[i] = [2]int{link.Neighbour, link.Cell}
	}
	k.ring(c.Cell, reasonColour, 2.5, 7)
	k.arrows(steps, reasonColour)
}

// MarksLegend explains the marks on the stage.
func MarksLegend() []ui.Panel {
	return ui.Legend("undecided", "undecided", "chosen", "chosen", "next", "next", "narrowed", "lost options", "emptied", "no option left", "reopened", "taken back", "reason", "cause or pin")
}

// PlotLegend explains the timeline's plot.
func PlotLegend() []ui.Panel {
	return ui.Legend("entropy", "entropy left", "contradiction", "contradiction", "backtrack", "backtrack", "repair", "repair", "restart", "restart or block", "edit", "your change")
}

//go:build js && wasm

package solverui

import (
	"math"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/wasm/ui"
)

// The colours of the marks, which the style sheet repeats for their legend.
const (
	chosenColour   = "#ffffff"
	narrowedColour = "#5fe3ff"
	reopenedColour = "#ffb02e"
	emptiedColour  = "#ff3355"
	nextColour     = "#6ea8ff"
	outlineColour  = "#10131ad0"
)

// mostMarks bounds the cells that one frame outlines.
const mostMarks = 2000

// marks draws what the last step did, over the picture.
type marks struct {
	*ui.Stage
	board *model.Board
	unit  float64 // a CSS pixel
}

func (k marks) draw(m *timeline.Moment, d drawn) {
	if e := m.Event(); m.Status() != wfc.Solved {
		// After a repair the reopened cells say it all.
		if narrowed := m.Narrowed(); len(narrowed) > 0 && e.Action != wfc.Repaired {
			reached := narrowed[1:] // the first is the step's own cell
			k.spread(reached[:int(d.ripple*float64(len(reached)))])
		}
		k.hatch(m.Reopened())
		if e.Cell >= 0 {
			colour := reopenedColour
			if e.Action == wfc.Observed {
				colour = chosenColour
			}
			k.ring(e.Cell, colour, 2.5, 7)
		}
		if e.Contradiction() {
			k.cross(e.Emptied)
		} else if d.paused && m.Status() == wfc.Running && d.ripple == 1 {
			k.Call("setLineDash", []any{3 * k.unit, 2 * k.unit}) // the method of package dom panics
			k.ring(m.Next(), nextColour, 2, 7)
			k.Call("setLineDash", []any{})
		}
	}
	if d.cursor >= 0 {
		k.ring(d.cursor, nextColour, 2, 0)
	}
}

// box returns a cell's square, grown about its middle to a least size in CSS pixels.
func (k marks) box(cell int, least float64) (x, y, size float64) {
	pitch := k.Camera.Pitch()
	x, y = k.Camera.Corner(k.board.Place(cell))
	size = max(pitch, least*k.unit)
	return x - (size-pitch)/2, y - (size-pitch)/2, size
}

func (k marks) eachInView(cells []int32, visit func(x, y, size float64)) {
	window, count := k.Camera.Window(), 0
	for _, cell := range cells {
		if k.board.Place(int(cell)).In(window) {
			if count++; count > mostMarks {
				return
			}
			visit(k.box(int(cell), 0))
		}
	}
}

// stroke draws the path with a dark edge, so that it shows on any picture.
func (k marks) stroke(colour string, width float64) {
	k.SetStrokeStyle(outlineColour)
	k.Set("lineWidth", (width+1.5)*k.unit)
	k.Stroke()
	k.SetStrokeStyle(colour)
	k.Set("lineWidth", width*k.unit)
	k.Stroke()
}

// spread puts a dot on each cell that lost options.
func (k marks) spread(cells []int32) {
	for _, layer := range []struct {
		colour string
		grow   float64
	}{{outlineColour, k.unit}, {narrowedColour, 0}} {
		k.SetFillStyle(layer.colour)
		k.eachInView(cells, func(x, y, size float64) {
			dot := math.Ceil(min(size/3, 6*k.unit)) + 2*math.Floor(layer.grow)
			k.FillRect(math.Round(x+(size-dot)/2), math.Round(y+(size-dot)/2), dot, dot)
		})
	}
}

// hatch strikes through each cell that got options back.
func (k marks) hatch(cells []int32) {
	k.SetFillStyle(reopenedColour + "55")
	k.BeginPath()
	k.eachInView(cells, func(x, y, size float64) {
		k.FillRect(x, y, size, size)
		k.MoveTo(x, y+size)
		k.LineTo(x+size, y)
	})
	k.stroke(reopenedColour, min(1.5, k.Camera.Pitch()/k.unit/6))
}

func (k marks) ring(cell int, colour string, width, least float64) {
	x, y, size := k.box(cell, least)
	k.BeginPath()
	k.Rect(x, y, size, size)
	k.stroke(colour, width)
}

func (k marks) cross(cell int) {
	x, y, size := k.box(cell, 14)
	k.SetFillStyle(emptiedColour)
	k.FillRect(x, y, size, size)
	k.BeginPath()
	k.MoveTo(x+size/4, y+size/4)
	k.LineTo(x+size*3/4, y+size*3/4)
	k.MoveTo(x+size*3/4, y+size/4)
	k.LineTo(x+size/4, y+size*3/4)
	k.stroke(chosenColour, 2)
	k.BeginPath()
	k.Arc(x+size/2, y+size/2, size*0.75+8*k.unit, 0, 2*math.Pi, false)
	k.stroke(emptiedColour, 2.5)
}

// legend makes a row of swatches, given as pairs of class and meaning.
func legend(pairs ...string) ui.Panel {
	return ui.Panel{Render: func() *vecty.HTML {
		var entries vecty.List
		for i := 0; i < len(pairs); i += 2 {
			entries = append(entries, ui.Text("li."+pairs[i], pairs[i+1]))
		}
		return ui.El("ul.legend", entries)
	}}
}

// MarksLegend explains the marks on the stage.
func MarksLegend() ui.Panel {
	return legend("undecided", "undecided", "chosen", "chosen", "narrowed", "lost options", "emptied", "no option left", "reopened", "taken back", "next", "next")
}

// PlotLegend explains the timeline's plot.
func PlotLegend() ui.Panel {
	return legend("entropy", "entropy left", "contradiction", "contradiction", "backtrack", "backtrack", "repair", "repair", "restart", "restart", "edit", "weight change")
}

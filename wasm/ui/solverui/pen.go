//go:build js && wasm

package solverui

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

// The colours of the marks, which the style sheet repeats for their legend.
const (
	chosenColour   = "#ffffff"
	narrowedColour = "#5fe3ff"
	reopenedColour = "#ffb02e"
	emptiedColour  = "#ff3355"
	reasonColour   = "#ffe94d"
	lockedColour   = "#d9a6ff"
	pointerColour  = "#6ea8ff"
)

// mostMarks bounds the cells that one frame marks in one way.
const mostMarks = 2000

// marks is a pen for one pane.
type marks struct {
	*ui.Stage
	*Pane
	unit float64 // a CSS pixel
}

// box returns a cell's square, grown about its middle to a least size in CSS pixels.
func (k marks) box(cell int, least float64) (x, y, size float64) {
	x, y, width, height := k.bounds(cell)
	size = max(height, least*k.unit)
	return x - (size-width)/2, y - (size-height)/2, size
}

func (k marks) bounds(cell int) (x, y, width, height float64) {
	box := image.Rect(0, 0, 1, 1).Add(k.Board.Place(cell).Add(k.origin))
	if k.Sheet != nil {
		box = k.Sheet.Boxes[cell]
	}
	x, y = k.Camera.Corner(box.Min)
	return x, y, float64(box.Dx()) * k.Camera.Pitch(), float64(box.Dy()) * k.Camera.Pitch()
}

func (k marks) eachInView(cells []int32, visit func(x, y, size float64)) {
	window, count := k.window(k.Stage), 0
	for _, cell := range cells {
		if k.Sheet != nil || k.Board.Place(int(cell)).In(window) {
			if count++; count > mostMarks {
				return
			}
			visit(k.box(int(cell), 0))
		}
	}
}

// dots marks cells. A crowd of them gets small ones, and they keep out of the way of numbers.
func (k marks) dots(cells []int32, view paint.View) {
	const crowd = 150
	if k.Sheet != nil {
		k.corners(cells, 0.1, narrowedColour)
		return
	}
	dot, edge := math.Ceil(min(k.Camera.Pitch()/3, max(6*k.unit, k.Camera.Pitch()/7))), math.Floor(k.unit)
	if len(cells) > crowd {
		dot, edge = math.Ceil(dot/2), 0
	}
	inset := (k.Camera.Pitch() - dot) / 2
	if view == paint.Options {
		inset = min(inset, edge+k.Camera.Pitch()/10)
	}
	for _, layer := range []struct {
		colour string
		grow   float64
	}{{ui.EdgeColour, edge}, {narrowedColour, 0}} {
		k.SetFillStyle(layer.colour)
		k.eachInView(cells, func(x, y, _ float64) {
			k.FillRect(math.Round(x+inset)-layer.grow, math.Round(y+inset)-layer.grow, dot+2*layer.grow, dot+2*layer.grow)
		})
	}
}

// hatch strikes through cells.
func (k marks) hatch(cells []int32) {
	k.SetFillStyle(reopenedColour + "55")
	k.BeginPath()
	k.eachInView(cells, func(x, y, size float64) {
		k.FillRect(x, y, size, size)
		k.MoveTo(x, y+size)
		k.LineTo(x+size, y)
	})
	k.Outline(reopenedColour, min(1.5, k.Camera.Pitch()/k.unit/6))
}

func (k marks) ring(cell int, colour string, width, least float64) {
	k.BeginPath()
	if x, y, across, down := k.bounds(cell); k.Sheet == nil {
		x, y, size := k.box(cell, least)
		k.Rect(x, y, size, size)
	} else if k.Sheet.Round {
		k.Arc(x+across/2, y+down/2, down/2, 0, 2*math.Pi, false)
	} else {
		k.Rect(x, y, across, down)
	}
	k.Outline(colour, width)
}

// frame goes round some squares.
func (k marks) frame(squares []image.Point, colour string) {
	if len(squares) == 0 {
		return
	}
	inside := map[image.Point]bool{}
	for _, at := range squares {
		inside[at] = true
	}
	var sides browser.Path
	for at := range inside {
		for i, by := range []image.Point{{-1, 0}, {0, -1}, {1, 0}, {0, 1}} {
			if from := at.Add(k.origin).Add(by.Mul(i / 2)); !inside[at.Add(by)] {
				sides.From(k.Camera.Corner(from)).To(k.Camera.Corner(from.Add(image.Pt(i%2, 1-i%2))))
			}
		}
	}
	edge := sides
	edge.Trace(k.Canvas, ui.EdgeColour, 4*k.unit)
	sides.Trace(k.Canvas, colour, 2.5*k.unit)
}

// spots counts the contradictions where they gather.
func (k marks) spots(spots []timeline.Spot) {
	for _, spot := range slices.Backward(spots) {
		x, y, size := k.box(spot.Cell, 0)
		k.disc(x+size/2, y+size/2, 17*k.unit, "#ffb3c0")
		k.label(narrate.Number(spot.Contradictions), x+size/2, y+size/2, 11*k.unit)
	}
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
	k.Outline(chosenColour, 2)
	k.BeginPath()
	k.Arc(x+size/2, y+size/2, size*0.72+6*k.unit, 0, 2*math.Pi, false)
	k.Outline(emptiedColour, 2.5)
}

func (k marks) disc(x, y, radius float64, colour string) {
	k.BeginPath()
	k.Arc(x, y, radius, 0, 2*math.Pi, false)
	k.Outline(colour, 1)
	k.SetFillStyle(colour)
	k.Fill()
}

// tags puts a dot near the top of each pin's square, some way across.
func (k marks) tags(pins []scene.Pin, across float64, colour string) {
	if k.Sheet != nil {
		var cells []int32
		for _, pin := range pins {
			cells = append(cells, int32(k.Board.Cell(image.Point(pin.Point))))
		}
		k.corners(cells, across+0.08, colour)
		return
	}
	pitch, window := k.Camera.Pitch(), k.window(k.Stage)
	var dots browser.Path
	for _, pin := range pins {
		if at := image.Point(pin.Point); at.In(window) {
			x, y := k.Camera.Corner(at.Add(k.origin))
			dots.Circle(x+pitch*across, y+pitch*0.2, max(pitch/9, min(2.5*k.unit, pitch/5)))
		}
	}
	k.flood(dots, colour)
}

// corners is tags for the cells of a sheet.
func (k marks) corners(cells []int32, across float64, colour string) {
	var dots browser.Path
	for _, cell := range cells {
		x, y, width, height := k.bounds(int(cell))
		dots.Circle(x+width*across, y+height*0.2, min(height/8, 3*k.unit))
	}
	k.flood(dots, colour)
}

func (k marks) flood(path browser.Path, colour string) {
	edge := path
	edge.Trace(k.Canvas, ui.EdgeColour, 2*k.unit)
	path.Flood(k.Canvas, colour)
}

// flag puts a letter on a square.
func (k marks) flag(at image.Point, letter string) {
	x, y := k.Camera.Corner(at.Add(k.origin))
	half := k.Camera.Pitch() / 2
	k.disc(x+half, y+half, 10*k.unit, narrowedColour)
	k.label(letter, x+half, y+half, 10*k.unit)
}

// badge writes a few characters on a cell: in its corner if it is large, so that the cell still shows.
func (k marks) badge(cell int, text, colour string) {
	x, y, size := k.box(cell, 0)
	radius := min(max(size/5, 8*k.unit), 16*k.unit)
	inset := min(size/2, radius+2*k.unit)
	k.disc(x+inset, y+inset, radius, colour)
	k.label(text, x+inset, y+inset, radius)
}

func (k marks) label(text string, x, y, radius float64) {
	k.SetFillStyle("#10131a")
	k.SetFont(fmt.Sprintf("700 %.0fpx system-ui, sans-serif", 1.3*radius))
	k.SetTextAlign("center")
	k.SetTextBaseline("middle")
	k.FillText(text, x, y+radius/12, 2.8*radius)
}

// arrows joins neighbours, each given as from and to. Across a seam that wraps, an arrow comes in from the edge.
func (k marks) arrows(steps [][2]int, colour string) {
	_, _, _, pitch := k.bounds(0)
	head := min(max(pitch/5, 2.5*k.unit), 9*k.unit)
	k.BeginPath()
	for _, step := range steps[:min(len(steps), mostMarks)] {
		way := k.Board.Place(step[1]).Sub(k.Board.Place(step[0]))
		dx, dy := unitStep(way.X), unitStep(way.Y)
		x, y, _ := k.box(step[1], 0)
		length, short := pitch*0.64, pitch*0.18
		if k.Sheet != nil {
			fromX, fromY, _ := k.box(step[0], 0)
			length, short = math.Hypot(x-fromX, y-fromY), pitch*0.4
			dx, dy, length = (x-fromX)/length, (y-fromY)/length, length-2*short
		}
		x, y = x+pitch/2-dx*short, y+pitch/2-dy*short
		k.MoveTo(x-dx*length, y-dy*length)
		k.LineTo(x, y)
		k.MoveTo(x-head*(dx+dy), y-head*(dy-dx))
		k.LineTo(x, y)
		k.LineTo(x-head*(dx-dy), y-head*(dy+dx))
	}
	k.Outline(colour, min(max(pitch/k.unit/12, 1.5), 3.5))
}

func unitStep(distance int) float64 {
	if distance*distance > 1 {
		return -math.Copysign(1, float64(distance))
	}
	return float64(distance)
}

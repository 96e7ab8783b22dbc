//go:build js && wasm

package mazes

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/search"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

// The sizes of a cell, in CSS pixels, from which there is room for more detail.
const (
	linesFrom   = 7
	arrowsFrom  = 13
	numbersFrom = 26
	labelsFrom  = 60
)

// leastMarker is the radius of an end's marker on a fine grid, in CSS pixels.
const leastMarker = 9

// longestLine is the most cells of a path that are drawn as a line on a fine grid. Stroking more takes longer than the search.
const longestLine = 2000

const ink = "#10131a"

type easel struct {
	sheet *browser.Canvas
	cells image.NRGBA
	drawn drawn
}

// A subject is all that the panels' figures depend on.
type subject struct {
	version  explore.Version
	cursor   image.Point
	pointing bool
	pane     int
}

type drawn struct {
	subject
	camera camera.Camera
	size   image.Point // of the stage, which a resize leaves blank
	view   string
	pen    explore.Pen
	ink    string // the theme's
}

func (l *lab) Draw(stage *ui.Stage) (shown, again bool) {
	before, view := l.easel.drawn, l.Scene.View
	panes, heading := len(l.Lanes), 0.0
	switch view {
	case "graph":
		panes = 2
	case "race":
		heading = 24
	}
	stage.Divide(l.Course.Grid.Bounds().Max, panes, heading)
	if !l.Ready() && !l.app.Player.AtEnd() && before.view != "" && stage.Camera == before.camera && stage.Size == before.size {
		return false, true // what is on the way to a step would only flicker
	}
	l.aim(stage, before)
	now := drawn{subject{l.Version(), stage.Cursor, stage.Pointing && stage.Cursor.In(stage.Camera.World()), stage.Pane}, stage.Camera, stage.Size, view, l.pen, browser.Style(stage.Element.Value, "color")}
	if l.easel.drawn = now; now != before {
		l.paint(stage, now)
	}
	return true, l.describe(now.subject, now.version != before.version)
}

// aim makes the graph large enough for its labels, and keeps the cell of a single step in view.
func (l *lab) aim(stage *ui.Stage, before drawn) {
	current, taken := l.Lanes[0].Current()
	if !taken {
		current.At = l.Course.Start
	}
	switch graph := l.Scene.View == "graph"; {
	case graph && (before.view != "graph" || stage.Camera.World() != before.camera.World()):
		stage.Approach(current.At, labelsFrom+30)
	case graph && l.Version() != before.version && l.held() == nil && !l.app.Player.AtEnd():
		stage.Camera.Reveal(current.At)
	case !graph && before.view == "graph":
		stage.Fit()
	}
}

// A pane draws on one part of the stage, in cells.
type pane struct {
	*ui.Stage
	browser.Path
	window     image.Rectangle
	left, top  float64
	pitch, css float64 // a cell and a CSS pixel
}

func (p *pane) centre(cell image.Point) (x, y float64) {
	return p.left + (float64(cell.X)+0.5)*p.pitch, p.top + (float64(cell.Y)+0.5)*p.pitch
}

func (p *pane) fits(size float64) bool { return p.pitch >= size*p.css }

func (p *pane) each(window image.Rectangle, visit func(cell image.Point)) {
	for y := window.Min.Y; y < window.Max.Y; y++ {
		for x := window.Min.X; x < window.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

func (p *pane) font(size float64) { p.SetFont(fmt.Sprintf("600 %.0fpx system-ui", size)) }

func (p *pane) box(cells image.Rectangle) {
	p.Box(p.left+float64(cells.Min.X)*p.pitch, p.top+float64(cells.Min.Y)*p.pitch, float64(cells.Dx())*p.pitch, float64(cells.Dy())*p.pitch)
}

func cellOf(at image.Point) image.Rectangle { return image.Rectangle{at, at.Add(image.Pt(1, 1))} }

func (l *lab) paint(stage *ui.Stage, now drawn) {
	stage.ClearRect(0, 0, float64(stage.Size.X), float64(stage.Size.Y))
	stage.SetLineCap("round")
	stage.SetLineJoin("round")
	stage.SetTextBaseline("middle")
	left, top := stage.Camera.Corner(image.Point{})
	for i, area := range stage.Panes {
		corner, lane := area.Min, l.Lanes[min(i, len(l.Lanes)-1)]
		p := &pane{Stage: stage, window: stage.Camera.Window(), left: left + float64(corner.X), top: top + float64(corner.Y), pitch: stage.Camera.Pitch(), css: browser.Density()}
		if now.view == "race" {
			p.heading(max(p.left, float64(corner.X)), max(p.top, float64(corner.Y)), i, lane, now.ink)
		}
		stage.Save()
		stage.BeginPath()
		stage.Rect(float64(corner.X), float64(corner.Y), float64(area.Dx()), float64(area.Dy()))
		stage.Clip()
		stage.SetTextAlign("center")
		if now.view == "graph" && i == 1 {
			p.graph(lane, l.app.Player.Slow())
		} else {
			l.paintGrid(p, lane)
		}
		if now.pointing {
			p.box(l.pen.Begin(now.cursor).Dab(now.cursor))
			p.outline("#5fe3ff", 1.5)
		}
		stage.Restore()
	}
}

func (p *pane) outline(colour string, width float64) {
	edge := p.Path
	edge.Trace(p.Canvas, ui.EdgeColour, (width+1.5)*p.css)
	p.Trace(p.Canvas, colour, width*p.css)
}

func (p *pane) heading(x, y float64, index int, lane *explore.Lane, colour string) {
	title := explore.Guides[lane.Method].Title
	if lane.Method != lane.Asked {
		title += ", for jump points"
	}
	if y -= 11 * p.css; lane.Finished() && p.Panes[0].Dx() > int(240*p.css) {
		title += " · " + lane.End.Result()
	}
	p.Circle(x+5*p.css, y, 5*p.css)
	p.Flood(p.Canvas, picture.Hex(explore.LaneColours[index]))
	p.font(13 * p.css)
	p.SetTextAlign("left")
	p.SetFillStyle(colour)
	p.FillText(title, x+16*p.css, y, -1)
}

func (l *lab) paintGrid(p *pane, lane *explore.Lane) {
	e, side := &l.easel, max(int(1/p.pitch), 1)
	lane.Cells(&e.cells, p.window, side)
	var path []image.Point
	if lane.Finished() {
		path = lane.End.Path.Cells
	}
	if len(path) > longestLine && !p.fits(linesFrom) {
		for _, cell := range path {
			if at := cell.Sub(p.window.Min).Div(side); cell.In(p.window) {
				e.cells.SetNRGBA(at.X, at.Y, search.PathColour)
			}
		}
		path = nil
	}
	e.sheet.Put(&e.cells, e.cells.Rect)
	p.Set("imageSmoothingEnabled", p.pitch < 2)
	p.Draw(e.sheet, p.left+float64(p.window.Min.X)*p.pitch, p.top+float64(p.window.Min.Y)*p.pitch, float64(p.window.Dx())*p.pitch, float64(p.window.Dy())*p.pitch)

	if p.fits(linesFrom) {
		p.lines()
	}
	if p.fits(arrowsFrom) || lane.Method == search.JumpPoints && p.fits(linesFrom) {
		p.arrows(lane)
	}
	if p.fits(numbersFrom) {
		p.numbers(lane)
	}
	if lane.Finished() {
		p.path(path)
	} else if current, taken := lane.Current(); taken {
		if offer, made := lane.Offered(); made && l.app.Player.Slow() {
			p.box(cellOf(offer.After.At))
			p.outline("#ffe94d", 2)
		}
		p.box(cellOf(current.At))
		p.outline("#ffffff", 2.5)
	}
	p.ends(lane, max(min(0.36*p.pitch, 22*p.css), leastMarker*p.css))
}

func (p *pane) lines() {
	w := p.window
	x, y, width, height := p.left+float64(w.Min.X)*p.pitch, p.top+float64(w.Min.Y)*p.pitch, float64(w.Dx())*p.pitch, float64(w.Dy())*p.pitch
	p.SetFillStyle("#262d4020")
	for i := 1; i < w.Dx(); i++ {
		p.FillRect(x+float64(i)*p.pitch, y, math.Round(p.css), height)
	}
	for i := 1; i < w.Dy(); i++ {
		p.FillRect(x, y+float64(i)*p.pitch, width, math.Round(p.css))
	}
}

// arrows point from each cell to its parent. After a jump, a line goes all the way.
func (p *pane) arrows(lane *explore.Lane) {
	length := min(0.23*p.pitch, 14*p.css)
	p.each(p.window, func(cell image.Point) {
		n := lane.Node(cell)
		if n.Parent == cell {
			return
		}
		x, y := p.centre(cell)
		toX, toY := p.centre(n.Parent)
		scale := length / math.Hypot(toX-x, toY-y)
		dx, dy := (toX-x)*scale, (toY-y)*scale
		if lane.Method == search.JumpPoints {
			p.From(x, y).To(toX, toY)
		} else {
			p.From(x-dx, y-dy).To(x+dx, y+dy)
		}
		p.From(x+dy*0.7, y-dx*0.7).To(x+dx, y+dy).To(x-dy*0.7, y+dx*0.7)
	})
	p.Trace(p.Canvas, "#1c3566a0", max(p.css, min(p.pitch/24, 2.5*p.css)))
}

// numbers writes the cost of rough terrain into a corner.
func (p *pane) numbers(lane *explore.Lane) {
	p.font(min(0.32*p.pitch, 16*p.css))
	p.SetFillStyle(ink)
	p.each(p.window, func(cell image.Point) {
		if cost := lane.Grid.At(cell); cost > maze.Floor {
			x, y := p.centre(cell)
			p.FillText(strconv.Itoa(int(cost)), x-0.32*p.pitch, y-0.28*p.pitch, -1)
		}
	})
}

// path leaves out the points that are out of view or in a straight line.
func (p *pane) path(cells []image.Point) {
	near, drawing := p.window.Inset(-2), false
	for i, cell := range cells {
		x, y := p.centre(cell)
		switch final := i+1 == len(cells) || !cells[i+1].In(near); {
		case !cell.In(near):
			drawing = false
		case !drawing:
			p.From(x, y)
			drawing = true
		case final || cell.Sub(cells[i-1]) != cells[i+1].Sub(cell):
			p.To(x, y)
		}
	}
	p.Trace(p.Canvas, picture.Hex(search.PathColour), min(max(0.24*p.pitch, 1.5*p.css), 9*p.css))
}

func (p *pane) ends(lane *explore.Lane, radius float64) {
	p.font(1.25 * radius)
	for i, at := range []image.Point{lane.Start, lane.Goal} {
		x, y := p.centre(at)
		p.marker(i, x, y, radius)
	}
}

func (p *pane) marker(end int, x, y, radius float64) {
	p.Circle(x, y, radius+1.5*p.css)
	p.Flood(p.Canvas, "#ffffff")
	p.Circle(x, y, radius)
	p.Flood(p.Canvas, []string{picture.Hex(search.StartColour), picture.Hex(search.GoalColour)}[end])
	p.SetFillStyle("#ffffff")
	p.FillText("AB"[end:end+1], x, y+0.06*radius, -1)
}

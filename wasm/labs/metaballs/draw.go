//go:build js && wasm

package metaballs

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"time"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/metaball"
	"github.com/collapselab/collapselab/core/motion"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/sculpt"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

// reportInterval spaces out the panels' changes while the picture keeps changing.
const reportInterval = 250 * time.Millisecond

// mostHandles is how many balls are shown with a handle.
const mostHandles = 200

const (
	handleColour = "#ffffff"
	pickedColour = "#ffe94d"
	lineColour   = "#5fe3ff"
)

type easel struct {
	sheet *browser.Canvas
	drawn drawn
	draft sculpt.Draft
}

type drawn struct {
	subject
	camera camera.Camera
	scale  float64
}

// A subject is all that the panels' figures depend on.
type subject struct {
	version  sculpt.Version
	step     int
	cursor   image.Point
	pointing bool
}

type report struct {
	subject
	at      time.Time
	shapes  string
	summary string
	probe   *sculpt.Probe
	section *[]float64
}

func (l *lab) Draw(stage *ui.Stage) (shown, again bool) {
	l.stir()
	stage.Camera.Cover(image.Pt(l.Scene.Width, l.Scene.Height))
	now := drawn{subject{l.Version(), l.Step(), stage.Cursor, stage.Pointing && stage.Cursor.In(stage.Camera.World())}, stage.Camera, l.easel.draft.Scale(stage.Camera.Pitch(), l.app.Dragging() || l.Scene.Moves() && l.app.Player.Playing())}
	before := l.easel.drawn
	if now != before {
		if now.version != before.version || now.scale != before.scale {
			start := time.Now()
			img := l.Paint(now.scale)
			l.easel.sheet.Put(img, img.Rect)
			l.easel.draft.Took(time.Since(start))
		}
		l.easel.drawn = now
		l.paint(pen{stage, browser.Density()}, now.pointing)
	}
	// Counting outlines takes a few milliseconds, so it waits for a pause in the picture's changes.
	stale := now.subject != l.report.subject
	if stale && (now.version == before.version && !l.app.Player.Playing() || now.version == l.report.version || time.Since(l.report.at) > reportInterval) {
		l.describe(now.subject)
		stale = false
	}
	return true, stale
}

func (l *lab) describe(s subject) {
	r := &l.report
	if s.version != r.version {
		if r.shapes, r.section = l.Shapes(), nil; l.Scene.Section != nil {
			r.section = new(l.Section(sectionSamples))
		}
	}
	if r.subject, r.at, r.probe = s, time.Now(), nil; s.pointing {
		r.probe = l.Probe(float64(s.cursor.X), float64(s.cursor.Y))
	}
	switch {
	case l.Scene.View == "squares":
		r.summary = fmt.Sprintf("Cell %s of %s", narrate.Number(s.step), narrate.Number(l.Length()))
	case l.Stirred():
		r.summary = fmt.Sprintf("%.1f s · stirred, which a link does not replay", float64(s.step)/motion.Rate)
	default:
		r.summary = fmt.Sprintf("%.1f s of %d", float64(s.step)/motion.Rate, motion.Frames/motion.Rate)
	}
}

// A pen draws on the stage in the picture's pixels.
type pen struct {
	*ui.Stage
	unit float64 // a CSS pixel
}

func (p pen) at(x, y float64) (float64, float64) {
	left, top := p.Camera.Corner(image.Point{})
	return left + (x+0.5)*p.Camera.Pitch(), top + (y+0.5)*p.Camera.Pitch()
}

func (p pen) segment(x, y, x2, y2 float64) {
	p.MoveTo(p.at(x, y))
	p.LineTo(p.at(x2, y2))
}

func (p pen) circle(x, y, radius float64) {
	x, y = p.at(x, y)
	p.MoveTo(x+radius*p.unit, y)
	p.Arc(x, y, radius*p.unit, 0, 2*math.Pi, false)
}

func (l *lab) paint(p pen, pointing bool) {
	s := l.Scene
	p.ClearRect(0, 0, float64(p.Size.X), float64(p.Size.Y))
	left, top := p.Camera.Corner(image.Point{})
	p.Set("imageSmoothingEnabled", s.Antialias)
	sheet, stretch := l.easel.sheet, p.Camera.Pitch()/l.easel.drawn.scale
	p.Draw(sheet, left, top, float64(sheet.Size.X)*stretch, float64(sheet.Size.Y)*stretch)
	p.Set("imageSmoothingEnabled", true)
	if s.View == "squares" {
		l.paintSquares(p)
	}
	if line := s.Section; line != nil {
		p.BeginPath()
		p.segment(line[0], line[1], line[2], line[3])
		p.circle(line[0], line[1], 3)
		p.circle(line[0], line[1], 7)
		p.circle(line[2], line[3], 7)
		p.Outline(lineColour, 2)
	}
	if l.Handled() {
		l.paintHandles(p, pointing)
	}
	if pointing && p.X < 0 { // the keys point, so there is no pointer to see
		p.BeginPath()
		p.circle(float64(p.Cursor.X), float64(p.Cursor.Y), 5)
		p.Outline(lineColour, 2)
	}
}

// paintHandles leaves a lit picture clean until the user comes near it.
func (l *lab) paintHandles(p pen, pointing bool) {
	balls, s := l.Field().Balls, l.Scene
	if len(balls) <= mostHandles && (pointing || s.Mode != "lit" || s.View != "picture") {
		p.BeginPath()
		for _, b := range balls {
			p.circle(b.X, b.Y, 6)
			if x, y := p.at(b.X, b.Y); b.Power < 0 {
				p.MoveTo(x-3*p.unit, y)
				p.LineTo(x+3*p.unit, y)
			}
		}
		if p.Outline(handleColour, 1.5); pointing && len(balls) <= mostNumbered {
			p.numbers(balls)
		}
	}
	if ball, selected := l.selected(); selected {
		b := balls[ball]
		p.BeginPath()
		p.circle(b.X, b.Y, 11)
		p.Outline(pickedColour, 2.5)
	}
}

// mostNumbered is how many balls can show the numbers that the probe calls them by.
const mostNumbered = 40

func (p pen) numbers(balls []metaball.Ball) {
	p.SetFont(fmt.Sprintf("600 %.0fpx system-ui", 11*p.unit))
	p.SetTextAlign("left")
	p.SetTextBaseline("bottom")
	p.Set("lineWidth", 3*p.unit)
	p.SetStrokeStyle("#10131a")
	p.SetFillStyle(handleColour)
	for i, b := range balls {
		x, y := p.at(b.X, b.Y)
		p.StrokeText(strconv.Itoa(i+1), x+9*p.unit, y-3*p.unit, -1)
		p.FillText(strconv.Itoa(i+1), x+9*p.unit, y-3*p.unit, -1)
	}
}

// leastCell is the size, in CSS pixels, below which cells are too small for their lines and corners.
const leastCell = 9

func (l *lab) paintSquares(p pen) {
	g := l.Grid()
	right, bottom := g.Xs[len(g.Xs)-1], g.Ys[len(g.Ys)-1]
	if cell := float64(l.Scene.Grid) * p.Camera.Pitch() / p.unit; cell >= leastCell {
		p.BeginPath()
		for _, x := range g.Xs {
			p.segment(x, 0, x, bottom)
		}
		for _, y := range g.Ys {
			p.segment(0, y, right, y)
		}
		p.SetStrokeStyle("#8c92a266")
		p.Set("lineWidth", p.unit)
		p.Stroke()
		window := p.Camera.Window()
		for _, inside := range []bool{false, true} {
			p.BeginPath()
			for i := range g.Values {
				column, row := i%len(g.Xs), i/len(g.Xs)
				if x, y := g.Xs[column], g.Ys[row]; g.Inside(column, row) == inside && image.Pt(int(x), int(y)).In(window) {
					p.circle(x, y, min(cell/9, 4.5))
				}
			}
			p.SetFillStyle(map[bool]string{false: ui.EdgeColour, true: handleColour}[inside])
			p.SetStrokeStyle("#8c92a2")
			p.Fill()
			p.Stroke()
		}
	}

	p.BeginPath()
	for cell := range l.Step() {
		for _, piece := range g.Pieces(g.Cell(cell)) {
			p.segment(piece[0].X, piece[0].Y, piece[1].X, piece[1].Y)
		}
	}
	p.Outline(lineColour, 2.5)
	if l.Step() > 0 {
		column, row := g.Cell(l.Step() - 1)
		x, y := p.at(g.Xs[column], g.Ys[row])
		x2, y2 := p.at(g.Xs[column+1], g.Ys[row+1])
		p.BeginPath()
		p.Rect(x, y, x2-x, y2-y)
		p.Outline(pickedColour, 2)
	}
}

//go:build js && wasm

package experiments

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/collapselab/collapselab/core/chart"
	"github.com/collapselab/collapselab/core/experiment"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

// redrawInterval spaces out the charts while results pour in.
const redrawInterval = 150 * time.Millisecond

// The series can be told apart without colour vision, and on light and dark grounds. The style sheet repeats them.
var series = [...]struct {
	colour  string
	corners int
	turn    float64
}{{"#3d8fe0", 24, 0}, {"#e08a00", 4, 0.125}, {"#12a87e", 3, 0}, {"#cc6fa8", 4, 0}, {"#8f8f2a", 3, 0.5}}

// An easel draws the charts on the stage.
type easel struct {
	drawn   drawing
	drawnAt time.Time
	shapes  []chart.Shape
	hovered *experiment.Run
}

type drawing struct {
	results    *chart.Results
	size       image.Point
	em         float64 // a line of text, in device pixels
	text, font string
}

func (l *lab) Draw(stage *ui.Stage) (shown, again bool) {
	e, canvas := &l.easel, stage.Element.Value
	stage.Camera.Cover(image.Pt(1, 1))
	fontSize, _ := strconv.ParseFloat(strings.TrimSuffix(browser.Style(canvas, "font-size"), "px"), 64)
	now := drawing{e.drawn.results, stage.Size, 1.15 * fontSize * browser.Density(), browser.Style(canvas, "color"), browser.Style(canvas, "font-family")}
	stale := l.results == nil || l.results != now.results
	if stale && (now != e.drawn || time.Since(e.drawnAt) > redrawInterval) {
		now.results, stale = l.summarised(), false
	}
	changed := now != e.drawn
	if changed {
		e.shapes, e.drawn, e.drawnAt = now.results.Layout(float64(now.size.X)/now.em, float64(now.size.Y)/now.em), now, time.Now()
	}
	nearest := chart.Nearest(e.shapes, stage.X/now.em, stage.Y/now.em)
	var hovered *experiment.Run
	if nearest != nil {
		hovered = nearest.Run
	}
	if changed || hovered != e.hovered {
		e.hovered = hovered
		e.paint(stage, nearest)
	}
	return true, stale
}

func (l *lab) Click(stage *ui.Stage) {
	if s := chart.Nearest(l.easel.shapes, stage.X/l.easel.drawn.em, stage.Y/l.easel.drawn.em); s != nil {
		l.openRun(*s.Run)
	}
}

func (e *easel) paint(stage *ui.Stage, hovered *chart.Shape) {
	em := e.drawn.em
	stage.ClearRect(0, 0, float64(stage.Size.X), float64(stage.Size.Y))
	stage.Save()
	defer stage.Restore()
	stage.SetTextBaseline("middle")
	for _, s := range e.shapes {
		colour, alpha, width := e.drawn.text, map[chart.Ink]float64{chart.Strong: 1, chart.Quiet: 0.72, chart.Faint: 0.13}[s.Ink], em/16
		if s.Ink >= 0 {
			colour, alpha, width = series[s.Ink].colour, 1, em/9
		}
		stage.SetStrokeStyle(colour)
		stage.SetFillStyle(colour)
		stage.SetGlobalAlpha(alpha)
		stage.Set("lineWidth", width)
		e.shape(stage, s)
	}
	if hovered != nil {
		stage.SetGlobalAlpha(1)
		stage.SetStrokeStyle(e.drawn.text)
		polygon(stage, hovered.X*em, hovered.Y*em, em/2, 24, 0)
		stage.Stroke()
	}
}

func (e *easel) shape(stage *ui.Stage, s chart.Shape) {
	em := e.drawn.em
	x, y := s.X*em, s.Y*em
	switch s.Kind {
	case chart.Line:
		stage.BeginPath()
		stage.MoveTo(x, y)
		stage.LineTo(s.X2*em, s.Y2*em)
		stage.Stroke()
	case chart.Marker:
		polygon(stage, x, y, em*(0.24+0.4/float64(series[s.Ink].corners)), series[s.Ink].corners, series[s.Ink].turn)
		stage.Fill()
	case chart.Dot:
		stage.BeginPath()
		stage.Arc(x, y, em/6, 0, 2*math.Pi, false)
		stage.Fill()
	case chart.Cross:
		arm := em / 6
		stage.Set("lineWidth", em/14)
		stage.BeginPath()
		stage.MoveTo(x-arm, y-arm)
		stage.LineTo(x+arm, y+arm)
		stage.MoveTo(x+arm, y-arm)
		stage.LineTo(x-arm, y+arm)
		stage.Stroke()
	default:
		weight, size := 400, 0.72*em
		if s.Kind == chart.Title {
			weight, size = 600, 0.87*em
		}
		stage.SetFont(fmt.Sprintf("%d %.1fpx %s", weight, size, e.drawn.font))
		stage.SetTextAlign(s.Align)
		stage.FillText(s.Text, x, y, -1)
	}
}

// polygon starts a path with a corner at the top, turned by a share of a circle.
func polygon(stage *ui.Stage, x, y, radius float64, corners int, turn float64) {
	stage.BeginPath()
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (turn + float64(i)/float64(corners)))
		stage.LineTo(x+radius*sin, y-radius*cos)
	}
	stage.ClosePath()
}

// Package chart lays out charts as plain shapes, for any canvas to draw.
package chart

import (
	"math"
	"strconv"

	"github.com/collapselab/collapselab/core/experiment"
)

// A Kind is what a shape is.
type Kind uint8

// The kinds. A Marker has the form of its series, so that colour is never the only sign.
const (
	Line Kind = iota
	Marker
	Dot
	Cross
	Title
	Label
)

// An Ink is a series by its number, or one of the page's own colours.
type Ink int

// The page's colours.
const (
	Strong Ink = -1 - iota
	Quiet
	Faint
)

// A Shape is measured in lines of text, so that a chart grows with the type.
type Shape struct {
	Kind         Kind
	Ink          Ink
	X, Y, X2, Y2 float64
	Text         string
	Align        string
	// Run is what a Dot or Cross stands for.
	Run *experiment.Run
}

// Nearest returns the shape of the run nearest to a point, if one is within reach.
func Nearest(shapes []Shape, x, y float64) (nearest *Shape) {
	reach := 1.0
	for i, s := range shapes {
		if distance := math.Hypot(s.X-x, s.Y-y); s.Run != nil && distance < reach {
			nearest, reach = &shapes[i], distance
		}
	}
	return nearest
}

// An axis maps values onto a stretch of the canvas.
type axis struct {
	low, high float64
	from, to  float64
	log       bool
	ticks     []float64
}

func (a axis) at(value float64) float64 {
	value = min(max(value, a.low), a.high)
	share := (value - a.low) / (a.high - a.low)
	if a.log {
		share = math.Log(value/a.low) / math.Log(a.high/a.low)
	}
	return a.from + share*(a.to-a.from)
}

// spanning returns an axis with round ends and ticks. If it may, it is logarithmic once the values differ widely.
func spanning(low, high float64, mayLog bool) axis {
	if mayLog && low > 0 && high > 12*low {
		a := axis{log: true}
		for power := math.Floor(math.Log10(low)); a.high < high; power++ {
			a.high = math.Pow(10, power)
			a.ticks = append(a.ticks, a.high)
		}
		a.low = a.ticks[0]
		return a
	}
	if high-low < 1e-9 {
		high = low + 1
	}
	step := math.Pow(10, math.Floor(math.Log10((high-low)/5)))
	for _, factor := range []float64{2, 2.5, 2} {
		if (high-low)/step > 5 {
			step *= factor
		}
	}
	var a axis
	for i := math.Floor(low / step); len(a.ticks) == 0 || a.high < high-1e-9; i++ {
		a.high = i * step
		a.ticks = append(a.ticks, a.high)
	}
	a.low = a.ticks[0]
	return a
}

func number(value float64) string {
	if value >= 1e4 {
		return strconv.FormatFloat(value/1000, 'g', 4, 64) + "k"
	}
	return strconv.FormatFloat(value+0, 'g', 4, 64)
}

// A sheet collects shapes.
type sheet struct{ shapes []Shape }

func (s *sheet) line(ink Ink, x, y, x2, y2 float64) {
	s.shapes = append(s.shapes, Shape{Kind: Line, Ink: ink, X: x, Y: y, X2: x2, Y2: y2})
}

func (s *sheet) text(kind Kind, ink Ink, x, y float64, align, text string) {
	s.shapes = append(s.shapes, Shape{Kind: kind, Ink: ink, X: x, Y: y, Align: align, Text: text})
}

func (s *sheet) marker(ink Ink, x, y float64) {
	s.shapes = append(s.shapes, Shape{Kind: Marker, Ink: ink, X: x, Y: y})
}

// A box is one chart's place.
type box struct{ x, y, width, height float64 }

// frame draws a chart's title, and the grid and labels of its axes, which it fits into the box.
func (s *sheet) frame(b box, title, caption string, x, y *axis, unit string) {
	x.from, x.to, y.from, y.to = b.x+2.9, b.x+b.width-1, b.y+b.height-3, b.y+2.3
	s.text(Title, Strong, b.x, b.y+0.9, "left", title)
	s.text(Label, Quiet, (x.from+x.to)/2, y.from+1.9, "center", caption)
	for _, tick := range x.ticks {
		s.line(Faint, x.at(tick), y.from, x.at(tick), y.to)
		s.text(Label, Quiet, x.at(tick), y.from+0.8, "center", number(tick))
	}
	for _, tick := range y.ticks {
		s.line(Faint, x.from, y.at(tick), x.to, y.at(tick))
		s.text(Label, Quiet, x.from-0.4, y.at(tick), "right", number(tick)+unit)
	}
}

//go:build js && wasm

package metaballs

import (
	"math"
	"slices"
	"strconv"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sculpt"
	"github.com/collapselab/collapselab/wasm/ui"
)

var keys = []ui.Key{
	{Keys: "B Esc", Does: "Select the next ball, or none"},
	{Keys: "Shift+arrows", Does: "Move it; with none, move the probe"},
	{Keys: ", .", Does: "Less or more power"},
	{Keys: "X", Does: "Make it negative, or positive again"},
	{Keys: "A Delete", Does: "Add a ball, or delete it"},
	{Keys: "1 2 3", Does: "The views"},
	{Keys: "N", Does: "Next crossing, in Squares"},
}

func (l *lab) Key(key string) bool {
	if number, _ := strconv.Atoi(key); number >= 1 && number <= len(scene.FieldViews) {
		l.setView(scene.FieldViews[number-1])
		return true
	}
	ball, selected := l.selected()
	count := len(l.Field().Balls)
	arrow := slices.Index([]string{"shift+arrowleft", "shift+arrowright", "shift+arrowup", "shift+arrowdown"}, key)
	switch factor := map[string]float64{",": 1 / 1.1, ".": 1.1, "x": -1}[key]; {
	case key == "escape":
		l.selectBall(nil)
	case key == "a" && l.Handled():
		l.add()
	case key == "b" && l.Handled() && count > 0 && selected:
		l.selectBall(new((ball + 1) % count))
	case key == "b" && l.Handled() && count > 0:
		l.selectBall(new(0))
	case !selected:
		return false
	case key == "delete", key == "backspace":
		l.rearrange(sculpt.Remove)
	case factor != 0:
		l.changeBall(func(b *scene.Ball) { b.Power = rounded(b.Power * factor) })
		l.app.Release()
	case arrow >= 0:
		by := [][2]float64{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}[arrow]
		stride := float64(max(l.Scene.Width, l.Scene.Height)) / 80
		l.rearrange(func(s *scene.Metaballs) {
			sculpt.Place(s, ball, s.Balls[ball].X+stride*by[0], s.Balls[ball].Y+stride*by[1])
		})
	default:
		return false
	}
	return true
}

// add puts a ball at the probe, or else near the middle.
func (l *lab) add() {
	down, across := math.Sincos(2.4 * float64(len(l.Field().Balls))) // the golden angle never repeats a place
	x, y := float64(l.Scene.Width)*(0.5+0.15*across), float64(l.Scene.Height)*(0.5+0.15*down)
	if p := l.report.probe; p != nil {
		x, y = p.X, p.Y
	}
	l.rearrange(func(s *scene.Metaballs) { sculpt.Add(s, x, y) })
}

// rounded keeps three digits, so that links stay short.
func rounded(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64)
	return x
}

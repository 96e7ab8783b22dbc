//go:build js && wasm

package metaballs

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

// The cross-section's plot, in its own units. Energies are squeezed as e / (|e| + knee), so that all fit.
const (
	sectionSamples       = 135
	plotLeft, plotWidth  = 30, 270
	plotHeight, plotKnee = 170, 3
)

// A scale maps energies to heights in the plot, from a least squeezed value up to 1.
type scale struct{ least float64 }

func (s scale) y(energy float64) float64 {
	return plotHeight * (1 - energy/(math.Abs(energy)+plotKnee)) / (1 - s.least)
}

func (s scale) energy(y float64) float64 {
	squeezed := min(max(1-y/plotHeight*(1-s.least), 0.02), 0.97)
	return plotKnee * squeezed / (1 - squeezed)
}

func (l *lab) sectionPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.report.section, l.Scene.Section != nil, l.Scene.Threshold} },
		Render: func() *vecty.HTML {
			var plot, advice *vecty.HTML
			if l.report.section != nil && l.Scene.Section != nil {
				plot = l.sectionPlot(*l.report.section)
				advice = ui.Text("p.quiet.small", "The energy along the line, from its dotted end. Drag the line or its ends on the stage, and the threshold here.")
			}
			return ui.El("section.section",
				ui.Checkbox("section", "Cross-section along a line", "Plot the energy along a line that you drag", l.Scene.Section != nil, func(on bool) {
					l.edit("", func(s *scene.Metaballs) {
						if s.Section = nil; on {
							s.Section = &[4]float64{float64(s.Width / 16), float64(s.Height / 4), float64(s.Width - s.Width/16), float64(s.Height / 4)}
						}
					})
				}),
				plot, advice)
		},
	}
}

func (l *lab) sectionPlot(energies []float64) *vecty.HTML {
	s := scale{-0.06}
	if slices.Min(energies) < -0.15 {
		s.least = -1
	}
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }
	var curve, inside, grid strings.Builder
	for i, e := range energies {
		x := plotLeft + plotWidth*float64(i)/float64(len(energies)-1)
		fmt.Fprintf(&curve, "%.1f,%.1f ", x, s.y(e))
		fmt.Fprintf(&inside, "%.1f,%.1f ", x, s.y(max(e, l.Scene.Threshold)))
	}
	var labels vecty.List
	for _, e := range []float64{-10, -3, -1, 0, 1, 3, 10, 30} {
		if y := s.y(e); y < plotHeight && (s.least > -1 || math.Abs(e) != 30) {
			fmt.Fprintf(&grid, "M%d %.1fh%d", plotLeft, y, plotWidth)
			labels = append(labels, ui.Shape("text", []string{"x", strconv.Itoa(plotLeft - 5), "y", number(y + 3.5)}, vecty.Text(fmt.Sprint(e))))
		}
	}
	level := number(s.y(l.Scene.Threshold))
	follow := func(e *vecty.Event) {
		if plot := e.Get("currentTarget"); plot.Call("hasPointerCapture", e.Get("pointerId")).Bool() {
			box := plot.Call("getBoundingClientRect")
			l.dragThreshold(rounded(s.energy(plotHeight * (e.Get("clientY").Float() - box.Get("top").Float()) / box.Get("height").Float())))
		}
	}
	return ui.Shape("svg.plot", []string{"viewBox", fmt.Sprintf("0 0 %d %d", plotLeft+plotWidth+8, plotHeight), "role", "img", "aria-label", "The energy along the line"},
		ui.On("pointerdown", func(e *vecty.Event) {
			e.Get("currentTarget").Call("setPointerCapture", e.Get("pointerId"))
			follow(e)
		}),
		ui.On("pointermove", follow), ui.On("lostpointercapture", func(*vecty.Event) { l.app.Release() }),
		ui.Shape("path.axis", []string{"d", grid.String()}),
		ui.Shape("g", nil, labels),
		ui.Shape("polygon.inside", []string{"points", fmt.Sprintf("%d,%s %s %d,%[2]s", plotLeft, level, inside.String(), plotLeft+plotWidth)}),
		ui.Shape("polyline.curve", []string{"points", curve.String()}),
		ui.Shape("path.level", []string{"d", fmt.Sprintf("M%d %sh%d", plotLeft, level, plotWidth)}),
		ui.Shape("circle.level", []string{"cx", strconv.Itoa(plotLeft + plotWidth), "cy", level, "r", "6"}))
}

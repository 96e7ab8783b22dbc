//go:build js && wasm

package metaballs

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/contour"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/metaball"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

var viewTips = map[string]string{
	"picture": "The balls in their mode",
	"field":   "The summed energy, with contour lines. The white one is the threshold.",
	"squares": "Marching squares traces the outline, a cell at a time",
}

func (l *lab) viewsPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Scene.View, l.Scene.Mode, l.Scene.Threshold} },
		Render: func() *vecty.HTML {
			s := l.Scene
			var legend paint.Legend
			if s.View == "field" || s.Mode == metaball.Heat {
				legend = paint.Legend{Ramp: metaball.HeatRamp, Low: "negative", High: fmt.Sprintf("positive; the white line is at %v", s.Threshold)}
			}
			return ui.El("div.views", ui.Views(scene.FieldViews, s.View, viewTips, l.setView), ui.Ramp(legend))
		},
	}
}

func (l *lab) hintPanel() ui.Panel {
	return ui.Panel{
		State:  func() any { return l.report.shapes },
		Render: func() *vecty.HTML { return ui.Text("p.shapes", l.report.shapes+"\u00a0") },
	}
}

// caseIcon draws one of the sixteen cases.
func caseIcon(number int, current bool) *vecty.HTML {
	middles := [4]string{"15 4", "26 15", "15 26", "4 15"}
	var inside, outline strings.Builder
	for i, c := range contour.Corners {
		if number&(8>>i) != 0 {
			fmt.Fprintf(&inside, "M%d %dh.01", 4+22*c[0], 4+22*c[1])
		}
	}
	for _, piece := range contour.Crossings(number, false) {
		outline.WriteString("M" + middles[piece[0]] + "L" + middles[piece[1]])
	}
	return ui.El("li", ui.Attrs("aria-current", strconv.FormatBool(current)),
		ui.Shape("svg", []string{"viewBox", "0 0 30 30", "aria-hidden", "true"},
			ui.Shape("path.axis", []string{"d", "M4 4h22v22H4z"}), ui.Shape("path.corners", []string{"d", inside.String()}), ui.Shape("path.curve", []string{"d", outline.String()})),
		vecty.Text(strconv.Itoa(number)))
}

func (l *lab) squaresPanel() ui.Panel {
	const place = "squares"
	return ui.Panel{
		State: func() any {
			if l.Scene.View != "squares" {
				return l.app.Fault()
			}
			return [...]any{l.report.version, l.report.step, l.app.Fault()}
		},
		Render: func() *vecty.HTML {
			s := l.Scene
			if s.View != "squares" {
				if fault := l.app.FaultAt(place); fault != nil {
					return ui.El("section", fault, l.gridField(place))
				}
				return ui.El("section.empty")
			}
			told, current := l.March()
			var cases vecty.List
			for number := range 16 {
				cases = append(cases, caseIcon(number, number == current))
			}
			return ui.Section("Marching squares",
				ui.El("p.card.narration."+string(told.Tone), ui.Text("b", told.Lead), vecty.Text(" "+told.Rest)),
				ui.El("ol.cases", ui.Attrs("aria-label", "The sixteen cases"), cases),
				ui.Text("p.quiet.small", "Filled corners are inside. Clockwise from the top left they count 8, 4, 2 and 1."),
				l.gridField(place),
				ui.Checkbox("interpolate", "Interpolate along the edges", "Otherwise the outline crosses each edge in its middle", s.Interpolate, func(on bool) {
					l.edit(place, func(s *scene.Metaballs) { s.Interpolate = on })
				}),
				l.app.FaultAt(place))
		},
	}
}

func (l *lab) gridField(place string) *vecty.HTML {
	return ui.Field("Cell, pixels", "The size of the grid's cells", l.app.Number(place, "grid", int64(l.Scene.Grid), func(s scene.Scene, size int64) { s.(*scene.Metaballs).Grid = int(size) }))
}

// mostShares is how many balls the probe lists.
const mostShares = 6

func energy(x float64) string {
	if math.Abs(x) >= 1000 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'f', 2, 64)
}

func (l *lab) probePanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.report.probe },
		Render: func() *vecty.HTML {
			p, balls := l.report.probe, l.Field().Balls
			if p == nil {
				return ui.El("section.cell.probe", ui.Text("h2", "Probe"), ui.Text("p.card.quiet", "Point at the picture to see each ball's share of the energy there."))
			}
			verdict := "not above the threshold, so outside"
			if p.Energy > l.Scene.Threshold {
				verdict = "above the threshold, so inside"
			}
			var rows vecty.List
			row := func(colour, label string, sum, part float64) {
				rows = append(rows, ui.El("div.odds", ui.El("i.swatch", ui.Style("background", colour)), ui.Text("span.name", label+": "+energy(sum)),
					ui.El("span.bar", ui.Style("width", fmt.Sprintf("%.1f%%", 100*part))), ui.Text("span.shares", narrate.Percent(part))))
			}
			var rest, restPart float64
			for i, share := range p.Shares {
				if (i < mostShares-1 || len(p.Shares) == mostShares) && share.Part >= 0.001 && share.Ball < len(balls) {
					row(picture.Hex(balls[share.Ball].Colour), "Ball "+strconv.Itoa(share.Ball+1), share.Energy, share.Part)
				} else {
					rest, restPart = rest+share.Energy, restPart+share.Part
				}
			}
			if more := len(p.Shares) - len(rows); more > 0 {
				row("none", strconv.Itoa(more)+" more", rest, restPart)
			}
			return ui.El("section.cell.probe", ui.Text("h2", fmt.Sprintf("Probe · (%.0f, %.0f)", p.X, p.Y)),
				ui.El("div.card", ui.El("div.facts", ui.Text("p.formula", "Σ energy = "+energy(p.Energy)), ui.Text("p.quiet", narrate.Capital(verdict)+".")), rows))
		},
	}
}

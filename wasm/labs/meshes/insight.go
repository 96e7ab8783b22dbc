//go:build js && wasm

package meshes

import (
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/chart"
	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/wasm/ui"
)

func (l *lab) operationPanel() ui.Panel {
	return ui.Panel{
		State: func() any {
			if l.recording == nil || l.shown == nil || l.hurrying() {
				return l.recording
			}
			return [...]any{l.recording, l.shown.closeup, l.morph(), l.app.Player.Playing()}
		},
		Render: func() *vecty.HTML {
			if l.recording == nil || l.shown == nil {
				return ui.El("div.operation", l.app.Narration("Next", narrate.Sentence{Tone: narrate.Plain, Rest: "Each operation will be shown here."}, nil))
			}
			if l.hurrying() {
				return ui.El("div.operation", l.app.Narration("Next", narrate.Sentence{Tone: narrate.Plain, Rest: "Pause or slow down to watch single operations."}, nil))
			}
			step := l.shown.step
			if l.shown.targets != nil && !l.shown.backwards {
				step--
			}
			return ui.El("div.operation", l.app.Narration("Next", narrate.Operation(l.recording, step), l.closeup()))
		},
	}
}

func points(places ...[2]float64) (text string) {
	for _, p := range places {
		text += fmt.Sprintf("%.1f,%.1f ", p[0], p[1])
	}
	return text
}

// closeup draws the faces round the operation from above: those that vanish, the points that are joined, and where they go.
func (l *lab) closeup() *vecty.HTML {
	c := l.shown.closeup
	if c == nil {
		return nil
	}
	flatten, morph := c.Flattener(240, 130), l.morph()
	at := func(from, to mesh.Vec) [2]float64 {
		x, y := flatten(from.Towards(to, morph))
		return [2]float64{x, y}
	}
	dot := func(class string, p [2]float64) *vecty.HTML {
		return ui.Shape("circle."+class, []string{"cx", fmt.Sprintf("%.1f", p[0]), "cy", fmt.Sprintf("%.1f", p[1]), "r", "4.5"})
	}
	var faces, dots vecty.List
	for _, f := range c.Faces {
		class := map[bool]string{false: "polygon", true: "polygon.vanishing"}[f.Vanishes]
		faces = append(faces, ui.Shape(class, []string{"points", points(at(f.Before[0], f.After[0]), at(f.Before[1], f.After[1]), at(f.Before[2], f.After[2]))}))
	}
	var ends [][2]float64
	for _, end := range c.Ends {
		if ends = append(ends, at(end, c.At)); end != c.At {
			dots = append(dots, dot("moving", at(end, c.At)))
		}
	}
	return ui.Shape("svg.closeup", []string{"viewBox", "-7 -7 254 144", "role", "img", "aria-label", "The faces round the operation, with those that vanish in red"},
		faces, ui.Shape("polygon.lit", []string{"points", points(ends...)}), dots, dot("goal", at(c.At, c.At)))
}

func (l *lab) errorPanel() ui.Panel {
	current := func() bool { return l.recording != nil && l.reading.Triangles == l.recording.Count(l.step) }
	return ui.Panel{
		State: func() any { return [...]any{l.reading, current(), l.scene.Method} },
		Render: func() *vecty.HTML {
			rms, most, note := "…", "…", "Of the model's diagonal."
			if current() {
				rms, most = narrate.Fine(l.reading.RMS), narrate.Fine(l.reading.Max)
			}
			if l.scene.Method == "quadric" {
				note = "Of the model's diagonal, after a refit."
			}
			return ui.Section("Error", ui.El("p.card.errors", ui.El("span", ui.Text("b.rms", rms), vecty.Text(" rms")), ui.El("span", ui.Text("b", most), vecty.Text(" at most")), ui.Text("span.quiet.small", note)))
		},
	}
}

func (l *lab) plotPanel() ui.Panel {
	const width, height = 17, 12
	return ui.Panel{
		State: func() any { return [...]any{l.plot.version, l.plot.asked, l.reading, l.recording == nil} },
		Render: func() *vecty.HTML {
			if !l.plot.asked && l.recording != nil {
				return ui.Section("Error against triangles", ui.Button("button.compare", "With so large a model this takes a while", func() { l.plot.asked = true; l.app.Wake() }, vecty.Text("Run all four methods")))
			}
			var labels, key vecty.List
			lines, ends := map[chart.Ink]string{}, map[chart.Ink][2]float64{}
			for _, s := range chart.Errors(l.plot.curves, l.reading, width, height) {
				switch s.Kind {
				case chart.Line:
					if ends[s.Ink] != [2]float64{s.X, s.Y} { // so that the dashes run on
						lines[s.Ink] += fmt.Sprintf("M%.2f %.2f", s.X, s.Y)
					}
					lines[s.Ink], ends[s.Ink] = lines[s.Ink]+fmt.Sprintf("L%.2f %.2f", s.X2, s.Y2), [2]float64{s.X2, s.Y2}
				case chart.Cross:
					lines[s.Ink] += fmt.Sprintf("M%.2f %.2fm-.3 -.3l.6 .6m0 -.6l-.6 .6", s.X, s.Y)
				default:
					labels = append(labels, ui.Shape("text."+s.Align, []string{"x", fmt.Sprintf("%.2f", s.X), "y", fmt.Sprintf("%.2f", s.Y)}, vecty.Text(s.Text)))
				}
			}
			paths := vecty.List{ui.Shape("path.grid", []string{"d", lines[chart.Faint]})}
			for i, name := range lod.Methods {
				paths = append(paths, ui.Shape("path."+name, []string{"d", lines[chart.Ink(i)]}))
				key = append(key, ui.El("li", ui.Shape("svg.sample", []string{"viewBox", "0 0 1.6 1"}, ui.Shape("path."+name, []string{"d", "M0 .5h1.6"})), vecty.Text(narrate.Capital(name))))
			}
			return ui.El("section.curves", ui.Attrs("data-methods", strconv.Itoa(len(l.plot.curves))), ui.Text("h2", "Error against triangles"),
				ui.Shape("svg.chart", []string{"viewBox", fmt.Sprintf("0 0 %d %d", width, height), "role", "img", "aria-label", "The rms error of each method, against the triangles left"},
					paths, ui.Shape("path.shown", []string{"d", lines[chart.Strong]}), labels),
				ui.El("ul", key, ui.Text("li", map[bool]string{false: "× This level", true: "× This level, refitted"}[l.scene.Method == "quadric"])))
		},
	}
}

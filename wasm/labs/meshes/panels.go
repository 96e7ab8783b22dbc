//go:build js && wasm

package meshes

import (
	"cmp"
	"errors"
	"math"
	"path"
	"slices"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/mesh/models"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

func (l *lab) Layout() ui.Layout {
	onBench := func() bool { return !l.inField() }
	return ui.Layout{
		Left:    slices.Concat([]ui.Panel{l.modelPanel(), l.methodPanel()}, ui.While(onBench, l.keepPanel()), []ui.Panel{l.showPanel()}),
		Above:   []ui.Panel{l.viewsPanel(), ui.Warning(l.warning)},
		Below:   slices.Concat([]ui.Panel{l.progressPanel()}, ui.While(onBench, l.countPanel()), ui.While(l.inField, l.fieldPanel())),
		Right:   append(ui.While(onBench, l.operationPanel(), l.errorPanel(), l.plotPanel()), ui.While(l.inField, l.savingsPanel())...),
		Caption: ui.Legend("entropy", "Cost of each step, logarithmic"),
	}
}

func (l *lab) warning() string {
	if r := l.recording; r != nil && l.goal == nil && l.wanted < r.Count(r.Last()) && !l.inField() {
		return "This method cannot go below " + narrate.Count(r.Count(r.Last()), "triangle") + ". “Next” says why."
	}
	return cmp.Or(l.failure, l.trouble)
}

var viewTips = map[string]string{
	"surface": "The triangles", "cost": "Each edge by what it would cost now", "error": "How far the original lies from each part",
	"texture": "A chequer through the UVs", "distance": "A field of instances that choose their own levels",
}

func (l *lab) viewsPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.scene.View, l.whole, l.costs, l.heat} },
		Render: func() *vecty.HTML {
			var side *vecty.HTML
			switch view := l.scene.View; {
			case view == "cost" && l.costs != nil:
				side = ui.Ramp(paint.Legend{Ramp: paint.Glow.Reversed(), Low: "cheap " + narrate.Cost(l.scene.Method, l.costs.Low), High: narrate.Cost(l.scene.Method, l.costs.High) + " costly"})
			case view == "error" && l.heat != nil:
				side = ui.Ramp(paint.Legend{Ramp: paint.Glow, Low: "0%", High: "≥ " + narrate.Fine(l.heat.High)})
			case view == "texture" && l.whole != nil && len(l.whole.UVs) == 0:
				side = ui.Text("span.quiet", "This model has no UVs.")
			}
			return ui.El("div.views.mesh", ui.Views(scene.MeshViews, l.scene.View, viewTips, l.view), side)
		},
	}
}

func (l *lab) progressPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.recording == nil, l.recorder.Running(), l.done, l.failure} },
		Render: func() *vecty.HTML {
			switch {
			case l.recording != nil || l.failure != "":
				return ui.El("span.empty")
			case !l.recorder.Running():
				return ui.El("div.card.recorder", ui.Text("span", "Cancelled"), ui.Button("button.again", "Simplify the model after all", func() { l.record(); l.app.Wake() }, vecty.Text("Start again")),
					ui.Button("button.retreat", "Back to the scene before (Ctrl+Z)", l.app.Undo, vecty.Text("Go back")))
			}
			doing, bar := "Reading", ui.El("progress", ui.Attrs("aria-label", "Reading the model"))
			if l.done > 0 {
				doing, bar = "Simplifying", ui.El("progress", ui.Attrs("aria-label", "Simplifying", "value", strconv.FormatFloat(l.done, 'f', 2, 64)))
			}
			return ui.El("div.card.recorder.running", ui.Text("span", doing), bar, ui.Button("button.cancel", "Stop simplifying", func() { l.recorder.Stop(); l.app.Wake() }, vecty.Text("Cancel")))
		},
	}
}

func (l *lab) modelPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.scene.Mesh },
		Render: func() *vecty.HTML {
			var entries vecty.List
			about := ui.About(path.Base(l.scene.Mesh), "Its parts are one mesh here, without their materials.")
			for i, m := range models.All {
				if i == len(l.pictures) {
					l.pictures = append(l.pictures, picture.DataURL(m.Thumbnail()))
				}
				if m.Name == l.scene.Mesh {
					about = ui.About(m.Title, m.About)
				}
				entries = append(entries, ui.Example(m.Title, m.About, l.pictures[i], m.Name == l.scene.Mesh, func() {
					s := scene.NewMesh()
					s.Mesh, s.Method, s.View, s.Wireframe, s.Beside = m.Name, l.scene.Method, l.scene.View, l.scene.Wireframe, l.scene.Beside
					l.app.Report(l.app.Open(scene.Document{Scene: s}))
				}))
			}
			return ui.El("section.sources", ui.El("div.gallery.models", ui.Text("h2", "Model"), entries), about,
				ui.El("div.buttons", l.app.Picker("Open a model as OBJ, STL or GLB, or a saved scene", append(slices.Clone(scene.MeshExtensions), ".json")...), ui.Text("span.quiet", "or drop OBJ, STL or GLB")))
		},
	}
}

func (l *lab) methodPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.scene.Method },
		Render: func() *vecty.HTML {
			var buttons vecty.List
			for _, name := range lod.Methods {
				m := narrate.Methods[name]
				buttons = append(buttons, ui.Button("button.tool", m.About, func() { l.edit("", func(s *scene.Mesh) { s.Method = name }) },
					ui.Pressed(name == l.scene.Method), ui.Attrs("data-method", name), vecty.Text(m.Title)))
			}
			return ui.Section("Method", ui.El("div.ways", buttons), ui.Text("p.about.way", narrate.Methods[l.scene.Method].About))
		},
	}
}

// countPanel's slider is logarithmic, from the fewest triangles to all.
func (l *lab) countPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.whole, l.wanted, l.app.Fault()} },
		Render: func() *vecty.HTML {
			r := l.whole
			if r == nil {
				return ui.El("div.dash")
			}
			fewest, all := float64(r.Count(r.Last())), float64(r.Count(0))
			kept, span := min(max(float64(l.wanted), fewest), all), max(math.Log(all/fewest), 1e-9)/100
			return ui.El("div.dash.triangles", ui.Text("span", "Triangles"),
				ui.Slider("Triangles", narrate.Number(int(kept)), int(math.Round(math.Log(kept/fewest)/span)), func(notch int) {
					l.keep(int(math.Round(fewest * math.Exp(span*float64(notch)))))
				}, l.app.Settle),
				ui.El("input", ui.Attrs("type", "number", "name", "triangles", "aria-label", "The most triangles to keep", "min", "1"), ui.Prop("value", strconv.Itoa(l.wanted)),
					ui.On("change", func(e *vecty.Event) {
						if count := e.Target.Get("valueAsNumber").Float(); count >= 1 {
							l.keep(int(min(count, all)))
							l.look(func(*scene.Mesh) {}) // which also clears a refusal
						} else {
							l.app.Refuse("triangles", errors.New("triangles: type a number of 1 or more"))
						}
					})),
				ui.Text("span.quiet", narrate.Percent(kept/all)), l.app.FaultAt("triangles"))
		},
	}
}

func (l *lab) keepPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.scene, l.hands.tool, l.hands.brush, l.app.Fault()} },
		Render: func() *vecty.HTML {
			var buttons vecty.List
			for _, tool := range tools {
				buttons = append(buttons, ui.Button("button.tool", tool.Tip, func() { l.take(tool.Value) }, ui.Pressed(tool.Value == l.hands.tool), ui.Attrs("data-tool", tool.Value), vecty.Text(tool.Label)))
			}
			var size *vecty.HTML
			if l.hands.tool != "turn" {
				size = ui.Field("Brush", "Its size on screen", ui.Slider("Size of the brush", strconv.Itoa(l.hands.brush), l.hands.brush, func(notch int) { l.hands.brush = notch; l.app.Wake() }, func() {}))
			}
			return ui.El("section", ui.El("div.heading", ui.Text("h2", "Locks and creases"),
				ui.Button("button.plain.reset", "Unlock all edges", func() { l.setLocks(nil) }, ui.Enabled(len(l.scene.Locks) > 0), vecty.Text("Unlock all"))),
				ui.El("div.ways.three", buttons), size, l.app.FaultAt("locks"),
				ui.Field("Creases", "An edge stays sharp if its faces meet at over so many degrees. 180 keeps none",
					l.app.Figure("crease", "crease", l.scene.Crease, func(angle float64) { l.edit("crease", func(s *scene.Mesh) { s.Crease = angle }) }), vecty.Text("°")),
				l.app.FaultAt("crease"))
		},
	}
}

func (l *lab) showPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]bool{l.scene.Wireframe, l.scene.Beside, l.inField()} },
		Render: func() *vecty.HTML {
			var beside *vecty.HTML
			if !l.inField() {
				beside = ui.Checkbox("beside", "The original beside it", "", l.scene.Beside, func(on bool) { l.look(func(s *scene.Mesh) { s.Beside = on }) })
			}
			return ui.Section("Show", ui.Checkbox("wireframe", "Wireframe", "Draw the edges, where triangles are large enough to show them (W)", l.scene.Wireframe, func(on bool) { l.look(func(s *scene.Mesh) { s.Wireframe = on }) }), beside)
		},
	}
}

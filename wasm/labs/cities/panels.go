//go:build js && wasm

package cities

import (
	"fmt"
	"maps"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/core/city/kit"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

func (l *lab) Layout() ui.Layout {
	inXRay := func() bool { return l.scene.View == "x-ray" }
	return ui.Layout{
		Left: append(ui.While(inXRay, ui.Panel{
			State:  func() any { return [...]any{l.sentence, l.app.Player.Playing()} },
			Render: func() *vecty.HTML { return l.app.Narration("What just happened", l.sentence, nil) },
		}), l.modulePanel(), l.kitPanel(), l.weightsPanel()),
		Above:   []ui.Panel{l.viewsPanel(), ui.Warning(func() string { return l.trouble })},
		Below:   []ui.Panel{l.hintPanel()},
		Caption: solverui.PlotLegend(),
	}
}

var viewTips = map[string]string{"street": "Walk or fly through the city", "x-ray": "Watch the chunk that you are in collapse, step by step", "kit": "All the modules, with their sockets"}

func (l *lab) viewsPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.scene.View, l.touring, l.walker.Flying} },
		Render: func() *vecty.HTML {
			var side *vecty.HTML
			switch l.scene.View {
			case "street":
				mode := func(label string, flying bool) *vecty.HTML {
					return ui.Button("button.tool", label+" (M)", func() { l.setFlying(flying) }, ui.Pressed(!l.touring && l.walker.Flying == flying), ui.Attrs("data-mode", label), vecty.Text(label))
				}
				side = ui.El("div.controls.modes", mode("Walk", false), mode("Fly", true))
			case "x-ray":
				side = ui.Ramp(paint.Legend{Ramp: paint.Heat, Low: "0 bits", High: strconv.Itoa(city.MostBits) + " bits"})
			}
			return ui.El("div.views", ui.Views(scene.CityViews, l.scene.View, viewTips, l.look), side)
		},
	}
}

// pedal is a button that holds a key down, for fingers.
func (l *lab) pedal(label, code string) *vecty.HTML {
	release := func(*vecty.Event) { delete(l.hands.keys, code) }
	return ui.Button("button.pedal", label, func() {}, vecty.Text(label), ui.On("pointerdown", func(*vecty.Event) { l.Drive(code) }), ui.On("pointerup", release), ui.On("pointerleave", release))
}

func (l *lab) streetHints(where *vecty.HTML) *vecty.HTML {
	keys, pedals := "W A S D walk, Shift runs, Space jumps, M flies.", vecty.List{l.pedal("Jump", "Space")}
	if l.touring {
		keys = "Any of W A S D takes over from the tour."
	} else if l.walker.Flying {
		keys, pedals = "W A S D fly, Space rises, C sinks, M lands.", vecty.List{l.pedal("Sink", "KeyC"), l.pedal("Rise", "Space")}
	}
	return ui.El("div.hints.street", where, ui.Text("span.for-mouse", "Click to look round, and Esc to let go. "+keys),
		ui.El("span.for-fingers.pedals", pedals), ui.Text("span.for-fingers", "Drag on the left to move, and on the right to look."))
}

func (l *lab) hintPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.scene.View, l.touring, l.walker.Flying, city.PlaceOf(l.walker.At)} },
		Render: func() *vecty.HTML {
			at := city.PlaceOf(l.walker.At)
			where := ui.Text("span.where", fmt.Sprintf("Chunk (%d, %d)", at.X, at.Y))
			switch l.scene.View {
			case "street":
				return l.streetHints(where)
			case "x-ray":
				return ui.El("p.hints", where, ui.Text("span", "A small block is an undecided cell, and the larger one goes next. Drag to turn."))
			default:
				return ui.El("p.hints", ui.Text("span", "Pick a module to see its sockets. Drag to turn."))
			}
		},
	}
}

func (l *lab) weightsPanel() ui.Panel {
	factor := model.Dial{Default: 1, Kind: model.Colour} // from a tenth to ten times
	return ui.Panel{
		State: func() any { return [...]any{l.scene, l.app.Fault()} },
		Render: func() *vecty.HTML {
			var rows vecty.List
			for _, family := range kit.Families() {
				setting, given := l.scene.Weights[family]
				if !given {
					setting = 1
				}
				text := fmt.Sprintf("%.3v×", setting)
				rows = append(rows, ui.El("div.family", ui.Attrs("data-dial", family), ui.Text("span.name", narrate.Capital(family)),
					ui.Slider("Weight of "+family, text, watch.Notch(factor, setting), func(notch int) { l.weigh(family, watch.Setting(factor, notch)) }, l.app.Release), ui.Text("span.shares", text)))
			}
			return ui.El("section.weights",
				ui.El("div.heading", ui.Text("h2", "Weights"), ui.Button("button.plain.reset", "Back to the usual city", func() {
					l.app.Edit("weights", func(s scene.Scene) { s.(*scene.City).Weights = nil })
				}, ui.Enabled(len(l.scene.Weights) > 0), vecty.Text("Reset"))),
				ui.El("div", rows), l.app.FaultAt("weights"),
				ui.Field("Seed", "The same seed and weights give the same city on any computer",
					l.app.Number("seed", "seed", l.scene.Seed, func(s scene.Scene, seed int64) { s.(*scene.City).Seed = seed }), ui.IconButton("reseed", "A new seed (R)", true, l.reseed)),
				l.app.FaultAt("seed"))
		},
	}
}

func (l *lab) weigh(family string, factor float64) {
	l.app.Drag("weights", func(s scene.Scene, _ int) {
		own := s.(*scene.City)
		own.Weights = maps.Collect(maps.All(own.Weights))
		if own.Weights[family] = factor; factor == 1 {
			delete(own.Weights, family)
		}
	})
}

// kitPanel counts the modules that have been met, and in the gallery, lists them all.
func (l *lab) kitPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.meets },
		Render: func() *vecty.HTML {
			var list vecty.List
			met := 0
			for module, m := range kit.Modules[1:] {
				name := m.Name
				if l.met[module+1] {
					name, met = "✓ "+name, met+1
				}
				if l.scene.View != "kit" {
					continue
				}
				if m.Family != kit.Modules[module].Family {
					list = append(list, ui.Text("h3", narrate.Capital(m.Family)))
				}
				list = append(list, ui.Button("button.tool", "Show it", func() { l.pick(module + 1) }, ui.Pressed(m.Name == l.scene.Module), ui.Attrs("data-module", m.Name), vecty.Text(name)))
			}
			all := len(kit.Modules) - 1
			return ui.El("section.met", ui.El("div.heading", ui.Text("h2", "Modules"), ui.Text("span", fmt.Sprintf("%d of %d met", met, all))),
				ui.El("progress", ui.Attrs("aria-label", "Modules met", "max", strconv.Itoa(all), "value", strconv.Itoa(met))), ui.El("div.buttons.modules", list))
		},
	}
}

func (l *lab) modulePanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]string{l.scene.View, l.scene.Module} },
		Render: func() *vecty.HTML {
			if l.scene.View != "kit" || l.scene.Module == "" {
				return ui.El("span.empty")
			}
			var rows vecty.List
			for face, socket := range kit.Modules[kit.Index(l.scene.Module)].Sockets {
				rows = append(rows, ui.El("tr", ui.Text("th", []string{"Front", "Right", "Back", "Left", "Top", "Bottom"}[face]), ui.El("td", ui.Text("b", string(socket)), vecty.Text(" fits "+socket.Partners(face)))))
			}
			return ui.El("section", ui.El("div.heading", ui.Text("h2", l.scene.Module), ui.IconButton("close", "Show all modules (Esc)", true, func() { l.pick(0) })), ui.El("table.rules.one.sockets", ui.El("tbody", rows)))
		},
	}
}

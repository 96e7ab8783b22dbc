//go:build js && wasm

package metaballs

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/metaball"
	"github.com/collapselab/collapselab/core/motion"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sculpt"
	"github.com/collapselab/collapselab/wasm/ui"
)

func (l *lab) presetsPanel() ui.Panel {
	thumbnails, chosen := make([]string, len(sculpt.Presets)), func() int { return sculpt.Among(l.Scene) }
	return ui.Panel{
		State: func() any { return chosen() },
		Render: func() *vecty.HTML {
			entries := vecty.List{ui.Text("h2", "Start from")}
			for i, p := range sculpt.Presets {
				if thumbnails[i] == "" {
					thumbnails[i] = picture.DataURL(p.Thumbnail())
				}
				entries = append(entries, ui.Example(p.Title, p.About, thumbnails[i], i == chosen(), func() { l.app.Report(l.app.Open(scene.Document{Scene: p.Scene()})) }))
			}
			about := ui.Text("p.about", "Your own scene.")
			if i := chosen(); i >= 0 {
				about = ui.About(sculpt.Presets[i].Title, sculpt.Presets[i].About)
			}
			return ui.El("section.sources", ui.El("div.gallery", entries), about)
		},
	}
}

// slider makes a field whose slider runs from a tenth of a usual value to ten times it.
func (l *lab) slider(label, tip string, value, usual float64, move func(value float64)) *vecty.HTML {
	notch := int(min(max(math.Round(50+50*math.Log10(math.Abs(value)/usual)), 0), 100))
	text := strconv.FormatFloat(value, 'g', 6, 64)
	return ui.Field(label, tip,
		ui.Slider(label, text, notch, func(notch int) { move(rounded(usual * math.Pow(10, float64(notch-50)/50))) }, l.app.Release),
		ui.El("input.reading", ui.Attrs("type", "number", "step", "any", "name", label, "aria-label", label+", as a number"), ui.Prop("value", text),
			ui.On("change", func(e *vecty.Event) {
				move(e.Target.Get("valueAsNumber").Float())
				l.app.Release()
			})))
}

func (l *lab) colourInput(name, value string, move func(value string)) *vecty.HTML {
	return ui.El("input", ui.Attrs("type", "color", "name", name, "aria-label", narrate.Capital(name), "title", narrate.Capital(name)), ui.Prop("value", strings.ToLower(value[:7])),
		ui.On("input", func(e *vecty.Event) { move(e.Target.Get("value").String()) }), ui.On("change", func(*vecty.Event) { l.app.Release() }))
}

func (l *lab) ballPanel() ui.Panel {
	picked := func() (ball int, b metaball.Ball) {
		if ball, selected := l.selected(); selected {
			b = l.Field().Balls[ball]
			return ball, metaball.Ball{Power: b.Power, Colour: b.Colour}
		}
		return -1, b
	}
	return ui.Panel{
		State: func() any {
			ball, b := picked()
			return [...]any{ball, b, l.Handled(), len(l.Field().Balls), l.Scene.Mode, l.app.Fault()}
		},
		Render: func() *vecty.HTML {
			count := len(l.Field().Balls)
			ball, b := picked()
			title, controls := narrate.Count(count, "ball"), vecty.List{ui.Text("p.quiet", "Drag a ball, or click one to change it. Double-click beside them to add one.")}
			if !l.Handled() {
				controls = vecty.List{ui.Text("p.quiet", "Drag to stir. Freeze the fluid to handle its balls.")}
			} else if ball >= 0 {
				title, controls = fmt.Sprintf("Ball %d of %d", ball+1, count), l.ballControls(b, count)
			}
			return ui.El("section.ball",
				ui.El("div.heading", ui.Text("h2", title), ui.El("div",
					ui.Button("button.plain.add", "Add a ball (A)", l.add, ui.Enabled(l.Handled()), vecty.Text("Add")),
					ui.Button("button.plain.delete", "Delete this ball (Delete)", func() { l.Key("delete") }, ui.Enabled(ball >= 0), vecty.Text("Delete")))),
				ui.El("div.ball-controls", controls), l.app.FaultAt("ball"))
		},
	}
}

func (l *lab) ballControls(b metaball.Ball, count int) vecty.List {
	return vecty.List{
		l.slider("Power", "The energy is in proportion to this", b.Power, l.Scene.UsualPower(count), func(power float64) {
			l.changeBall(func(b *scene.Ball) { b.Power = math.Copysign(power, min(power, b.Power)) })
		}),
		ui.El("div.field", ui.Text("span", "RGB colour"), ui.El("span.controls", ui.Attrs("title", "A ball's own colour shows in the RGB mode"),
			l.colourInput("colour of the ball", picture.Hex(b.Colour), func(colour string) { l.changeBall(func(b *scene.Ball) { b.Color = colour }) }),
			ui.Checkbox("negative", "Negative", "It takes energy away (X)", b.Power < 0, func(bool) { l.Key("x") }))),
	}
}

var kernels = map[metaball.Kernel]struct{ label, formula string }{
	metaball.Inverse:       {"Inverse", "power / d"},
	metaball.InverseSquare: {"Inverse²", "power · r / d²"},
	metaball.Gaussian:      {"Gaussian", "power / r · exp(1 − d²/r²)"},
	metaball.Finite:        {"Finite", "power / r · ((4 − d²/r²) / 3)³, and 0 past 2r"},
}

// curve draws a kernel out to three radii, with a line at one.
func curve(k metaball.Kernel) *vecty.HTML {
	var points strings.Builder
	for x := 0; x <= 60; x += 2 {
		fmt.Fprintf(&points, "%d,%.1f ", x, 33-min(10*k.At(float64(x*x)/400), 40))
	}
	return ui.Shape("svg", []string{"viewBox", "0 0 60 34", "aria-hidden", "true"},
		ui.Shape("path.axis", []string{"d", "M0 33H60M20 0V33"}), ui.Shape("polyline.curve", []string{"points", points.String()}))
}

func (l *lab) fieldPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Scene.Kernel, l.Scene.Radius, l.Scene.Threshold, l.app.Fault()} },
		Render: func() *vecty.HTML {
			s := l.Scene
			var buttons vecty.List
			for _, k := range metaball.Kernels {
				buttons = append(buttons, ui.Button("button.kernel", "At distance d: "+kernels[k].formula, func() { l.edit("field", func(s *scene.Metaballs) { sculpt.SetKernel(s, k) }) },
					ui.Pressed(k == s.Kernel), ui.Attrs("data-kernel", string(k)), curve(k), vecty.Text(kernels[k].label)))
			}
			var radius *vecty.HTML
			if s.Kernel != metaball.Inverse {
				radius = l.slider("Radius, r", "In pixels. At this distance every kernel gives power / r.", s.Radius, 20, func(radius float64) {
					l.drag("field", func(s *scene.Metaballs) { s.Radius = radius })
				})
			}
			return ui.Section("Kernel and threshold",
				ui.El("div.kernels", buttons), ui.Text("p.quiet.small.formula", kernels[s.Kernel].formula), radius,
				l.slider("Threshold", "A pixel is inside where the summed energy is above this", s.Threshold, 3, l.dragThreshold),
				l.app.FaultAt("field"))
		},
	}
}

func (l *lab) dragThreshold(threshold float64) {
	l.drag("field", func(s *scene.Metaballs) { s.Threshold = threshold })
}

var modes = []ui.Choice{
	{Value: "threshold", Label: "Threshold", Tip: "One colour wherever the energy passes the threshold"},
	{Value: "glow", Label: "Glow", Tip: "The colour times energy / threshold"},
	{Value: "rgb", Label: "RGB", Tip: "Red, green and blue each sum the energy of the balls' own colours"},
	{Value: "lit", Label: "Lit", Tip: "Glossy drops in a palette"},
	{Value: "heat", Label: "Heat map", Tip: "The energy itself, with contour lines"},
}

func (l *lab) lookPanel() ui.Panel {
	return ui.Panel{
		State: func() any {
			s := l.Scene
			return [...]any{s.Mode, s.Palette, s.Color, s.Background, s.Antialias}
		},
		Render: func() *vecty.HTML {
			s := l.Scene
			colours := ui.El("div.field", ui.Text("span", "Colours"), ui.El("span.controls",
				l.colourInput("colour", s.Color, func(colour string) { l.drag("", func(s *scene.Metaballs) { s.Color = colour }) }),
				l.colourInput("background", s.Background, func(colour string) { l.drag("", func(s *scene.Metaballs) { s.Background = colour }) })))
			if s.Mode == metaball.Lit {
				var palettes []ui.Choice
				for _, p := range metaball.Palettes {
					palettes = append(palettes, ui.Choice{Value: p.Name, Label: narrate.Capital(p.Name)})
				}
				colours = ui.Field("Palette", "", ui.Select("palette", s.Palette, palettes, func(name string) { l.edit("", func(s *scene.Metaballs) { s.Palette = name }) }))
			}
			return ui.Section("Look",
				ui.Field("Mode", "How the Picture view paints the energy", ui.Select("mode", string(s.Mode), modes, func(mode string) {
					l.edit("", func(s *scene.Metaballs) {
						if s.Mode = metaball.Mode(mode); s.View == "field" {
							s.View = "picture"
						}
					})
				})),
				colours,
				ui.Checkbox("antialias", "Smooth edges", "Antialiasing", s.Antialias, func(on bool) { l.edit("", func(s *scene.Metaballs) { s.Antialias = on }) }))
		},
	}
}

var motions = []ui.Choice{
	{Value: "none", Label: "Still"},
	{Value: "drift", Label: "Drift", Tip: "The balls bounce off the edges"},
	{Value: "lava", Label: "Lava lamp", Tip: "The balls rise and sink"},
	{Value: "fluid", Label: "Fluid", Tip: "The balls are particles under gravity"},
}

func (l *lab) motionPanel() ui.Panel {
	const place = "motion"
	number := func(name string, value int64, set func(s *scene.Metaballs, value int64)) *vecty.HTML {
		return l.app.Number(place, name, value, func(s scene.Scene, value int64) { set(s.(*scene.Metaballs), value) })
	}
	return ui.Panel{
		State: func() any {
			s := l.Scene
			return [...]any{s.Motion, s.Moves(), len(l.Field().Balls), s.Seed, s.Width, s.Height, l.app.Fault()}
		},
		Render: func() *vecty.HTML {
			s, count := l.Scene, len(l.Field().Balls)
			return ui.El("section",
				ui.El("div.heading", ui.Text("h2", "Motion and size"),
					ui.Button("button.plain.freeze", "Keep the balls where they are now", func() { l.setMotion("none") }, ui.Enabled(s.Moves()), vecty.Text("Freeze"))),
				ui.Field("Motion", "It has a fixed time step, so a link replays it", ui.Select("motion", string(s.Motion), motions, l.setMotion)),
				ui.Field("Scatter", "Replaces the balls with this many random ones from the seed",
					number("count", int64(count), func(s *scene.Metaballs, count int64) { sculpt.Scatter(s, int(count)) })),
				ui.Field("Seed", "For random balls and for their motion",
					number("seed", s.Seed, func(s *scene.Metaballs, seed int64) { s.Seed = seed }),
					ui.IconButton("reseed", "New random balls", true, func() {
						l.restart(place, func(s *scene.Metaballs) {
							s.Seed = ui.NewSeed()
							sculpt.Scatter(s, max(count, 1))
						})
					})),
				ui.Field("Size, pixels", "The width and height of the picture",
					number("width", int64(s.Width), func(s *scene.Metaballs, width int64) { sculpt.Resize(s, int(width), s.Height) }),
					ui.Text("span.quiet", "×"),
					number("height", int64(s.Height), func(s *scene.Metaballs, height int64) { sculpt.Resize(s, s.Width, int(height)) })),
				l.app.FaultAt(place))
		},
	}
}

// setMotion starts another motion from where the balls are.
func (l *lab) setMotion(kind string) {
	balls := l.Snapshot()
	l.restart("motion", func(s *scene.Metaballs) {
		if s.Motion, s.Balls, s.Count = motion.Kind(kind), balls, 0; s.View == "squares" {
			s.View = "picture"
		}
	})
}

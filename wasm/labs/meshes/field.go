//go:build js && wasm

package meshes

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

// glideSpeed is in model sizes a second.
const glideSpeed = 0.6

// A field is the state of the distance demo.
type field struct {
	gliding, tinted bool
	travelled       float64
	last            time.Time
	counts          [24]int // of the instances in view, by level
}

func newField() field { return field{gliding: !browser.ReducedMotion(), tinted: true} }

var fieldEye = camera.Eye{Pitch: -0.33}

func (f *field) lens(stage *ui.Stage) camera.Lens {
	return camera.Lens{Field: 0.75 / stage.Camera.Magnification(), Aspect: float64(stage.Size.X) / float64(stage.Size.Y), Near: 0.1, Far: 2 * lod.FieldDepth}
}

func (f *field) view(stage *ui.Stage) mgl64.Mat4 { return fieldEye.Matrix(f.lens(stage), mgl64.Vec3{}) }

func (f *field) advance() (travelled float64, moving bool) {
	now, moving := time.Now(), f.gliding && !ui.DialogOpen()
	if moving && !f.last.IsZero() {
		f.travelled += glideSpeed * min(now.Sub(f.last).Seconds(), 0.1)
	}
	f.last = now
	return f.travelled, moving
}

func (l *lab) levelTint(level float64) mgl64.Vec3 {
	colour := paint.Glow.At(1 - level/float64(max(len(l.chain)-1, 1)))
	return mgl64.Vec3{float64(colour.R), float64(colour.G), float64(colour.B)}.Mul(1.0 / 255)
}

func (l *lab) drawField(stage *ui.Stage, s shot) {
	if clear(l.field.counts[:]); l.chain == nil {
		return
	}
	_, spread := l.field.lens(stage).Spread()
	field := l.chain.Field(s.travelled, l.whole.Size, l.scene.Pixels*browser.Density()*2*spread/float64(stage.Size.Y))
	l.light(s.view, fieldEye, lod.FieldDepth)
	for level, link := range l.chain {
		l.renderer.bind(look{Mesh: link.Mesh, of: l.whole}, link.Targets)
		for _, in := range field {
			at, half := mgl64.Vec3{in.At.X, in.At.Y, in.At.Z}, mgl64.Vec3{0.5, 0.5, 0.5}
			if in.Level != level || !camera.Sees(s.view, at.Sub(half), at.Add(half)) {
				continue
			}
			morph, tint := 0.0, clay
			if l.scene.Geomorph {
				morph = in.Morph
			}
			if s.tinted {
				tint = l.levelTint(float64(level) + morph)
			}
			l.renderer.draw(link.Mesh, mgl64.Translate3D(at.Elem()).Mul4(mgl64.HomogRotate3DY(in.Turn)).Mul4(l.upright()), morph, tint)
			l.field.counts[level]++
		}
	}
}

// The slider for the error goes from a quarter of a pixel to 32, in powers of two.
func pixelsAt(notch int) float64 { return math.Round(25*math.Exp2(float64(notch)*0.07)) / 100 }

func (l *lab) fieldPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.scene, l.field.gliding, l.field.tinted} },
		Render: func() *vecty.HTML {
			pixels := fmt.Sprintf("%.2g px", l.scene.Pixels)
			return ui.El("div.dash.field-dash",
				ui.El("div.pixels", ui.Text("span", "Error allowed"), ui.Slider("Error allowed on screen", pixels, int(math.Round(math.Log2(4*l.scene.Pixels)/0.07)), func(notch int) {
					l.app.Drag("", func(s scene.Scene, _ int) { s.(*scene.Mesh).Pixels = pixelsAt(notch) })
				}, l.app.Release), ui.Text("span.quiet", pixels)),
				ui.Checkbox("geomorph", "Geomorph", "Blend each level into the next (G). Without it they pop, the more so the more error is allowed", l.scene.Geomorph, func(on bool) {
					l.look(func(s *scene.Mesh) { s.Geomorph = on })
				}),
				ui.Checkbox("tinted", "Colour", "Colour each instance by its level", l.field.tinted, func(on bool) { l.field.tinted = on; l.app.Wake() }),
				ui.Checkbox("gliding", "Move", "Glide through the field", l.field.gliding, func(on bool) { l.field.gliding = on; l.app.Wake() }))
		},
	}
}

func (l *lab) savingsPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.field.counts, l.field.tinted, len(l.chain)} },
		Render: func() *vecty.HTML {
			var rows vecty.List
			instances, drawn := 0, 0
			for level, link := range l.chain {
				count, tint := l.field.counts[level], clay
				if l.field.tinted {
					tint = l.levelTint(float64(level))
				}
				instances, drawn = instances+count, drawn+count*link.Triangles()
				rows = append(rows, ui.El("tr", ui.El("th", ui.El("i", ui.Style("background", fmt.Sprintf("rgb(%.0f%% %.0f%% %.0f%%)", 100*tint[0], 100*tint[1], 100*tint[2]))), vecty.Text(strconv.Itoa(level))),
					ui.Text("td", narrate.Number(link.Triangles())), ui.Text("td", narrate.Fine(link.Error/l.whole.Size)), ui.Text("td", strconv.Itoa(count))))
			}
			if instances == 0 {
				return ui.Section("Triangles saved", ui.Text("p.card.savings", "Making the levels…"))
			}
			all := instances * l.whole.Triangles()
			return ui.Section("Triangles saved",
				ui.El("p.card.savings", ui.Text("b", narrate.Percent(1-float64(drawn)/float64(all))+" saved. "),
					vecty.Text(fmt.Sprintf("%s in view take %s, and would take %s in full.", narrate.Count(instances, "instance"), narrate.Count(drawn, "triangle"), narrate.Number(all)))),
				ui.El("table.levels", ui.El("thead", ui.El("tr", ui.Text("th", "Level"), ui.Text("th", "Triangles"), ui.Text("th", "Worst error"), ui.Text("th", "In view"))), ui.El("tbody", rows)),
				ui.Text("p.quiet.small", "Each instance takes the coarsest level whose largest error, seen from here, is within the pixels allowed."))
		},
	}
}

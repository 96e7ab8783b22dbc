//go:build js && wasm

package meshes

import (
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/gl"
	"github.com/collapselab/collapselab/wasm/ui"
)

// The stage's camera zooms and pans a square picture of so many units.
const frame = 4000

// orbitDistance is in sizes of the model.
const orbitDistance = 2.2

// The colours of an operation, which the style sheet repeats.
const vanishingColour, litColour, lockColour = "#ff4d6dc0", "#ffe94d", "#33f2a6"

// A shot is all that decides the picture under the stage.
type shot struct {
	scene            *scene.Mesh
	size             image.Point
	view             mgl64.Mat4
	level            *level
	tints            *lod.Tints
	morph, travelled float64
	links            int
	tinted           bool
}

func (l *lab) Draw(stage *ui.Stage) (shown, again bool) {
	panes := 1
	if l.scene.Beside && !l.inField() {
		panes = 2
	}
	stage.Divide(image.Pt(frame, frame), panes, 0)
	stage.Wipe()
	context := gl.Open(l.app.Wake)
	if l.trouble = gl.Trouble(context, "The picture of the mesh"); l.trouble != "" {
		l.drawn = shot{}
		return true, false
	}
	if l.renderer == nil || l.renderer.generation != context.Generation {
		l.renderer, l.drawn = newRenderer(context), shot{}
	}
	s, draw := shot{scene: l.scene, size: stage.Size}, func() {}
	switch {
	case l.inField():
		s.view, s.links, s.tinted = l.field.view(stage), len(l.chain), l.field.tinted
		s.travelled, again = l.field.advance()
		draw = func() { l.drawField(stage, s) }
	case l.shown != nil:
		s.view, s.level, s.morph = l.orbitView(stage), l.shown, l.morph()
		s.tints, again = map[string]*lod.Tints{"cost": l.costs, "error": l.heat}[l.scene.View], l.shown.targets != nil
		draw = func() { l.drawPanes(stage, s) }
		l.annotate(stage, s)
	}
	if s != l.drawn {
		l.renderer.picture(stage.Size, draw)
	}
	l.drawn = s
	return true, again
}

func (l *lab) eye() camera.Eye { return l.orbit.Facing(mgl64.Vec3{}, orbitDistance) }

// orbitView takes a model of size 1 to a pane.
func (l *lab) orbitView(stage *ui.Stage) mgl64.Mat4 {
	pane, half := stage.Panes[0].Size(), stage.Camera.Pitch()*frame/2
	x, y := stage.Camera.Corner(image.Pt(frame/2, frame/2))
	width, height := float64(pane.X), float64(pane.Y)
	zoom := mgl64.Translate3D(2*x/width-1, 1-2*y/height, 0).Mul4(mgl64.Scale3D(2*half/width, 2*half/height, 1))
	return zoom.Mul4(l.eye().Matrix(camera.Lens{Field: 2 * math.Asin(l.whole.Radius/l.whole.Size/orbitDistance), Aspect: 1, Near: 1, Far: 4}, mgl64.Vec3{}))
}

func (l *lab) upright() mgl64.Mat4 {
	if l.scene.ZUp() {
		return mgl64.HomogRotate3DX(-math.Pi / 2)
	}
	return mgl64.Ident4()
}

// modelView takes the model's own units to a pane.
func (l *lab) modelView(view mgl64.Mat4) mgl64.Mat4 {
	r := l.whole
	return view.Mul4(l.upright()).Mul4(mgl64.Scale3D(1/r.Size, 1/r.Size, 1/r.Size)).Mul4(mgl64.Translate3D(-r.Middle.X, -r.Middle.Y, -r.Middle.Z))
}

// light sets what all draws of a picture share. The sun goes with the eye.
func (l *lab) light(view mgl64.Mat4, eye camera.Eye, sight float64) {
	wire := 0.0
	if l.scene.Wireframe {
		wire = 1
	}
	sun := eye.Right().Cross(eye.Forward()).Mul(0.7).Sub(eye.Right().Mul(0.5)).Sub(eye.Forward().Mul(0.5)).Normalize()
	l.renderer.program.Use("view", view, "eye", eye.At, "sun", sun, "sight", sight, "wire", wire, "thickness", 0.4+0.5*browser.Density())
}

func (l *lab) drawPanes(stage *ui.Stage, s shot) {
	l.light(s.view, l.eye(), 100)
	view := l.scene.View
	if view == "texture" && len(l.whole.UVs) == 0 {
		view = ""
	}
	for i, pane := range stage.Panes {
		own, targets, morph := look{s.level.Mesh, l.whole, view, s.tints}, s.level.targets, s.morph
		if i < len(stage.Panes)-1 {
			if own, targets, morph = (look{Mesh: &l.whole.Mesh, of: l.whole}), nil, 0; view == "texture" {
				own.view = view
			}
		}
		l.renderer.Call("viewport", pane.Min.X, stage.Size.Y-pane.Max.Y, pane.Dx(), pane.Dy())
		l.renderer.bind(own, targets)
		l.renderer.draw(own.Mesh, l.upright(), morph, clay)
	}
}

// annotate names the panes, and lights the next operation in the last of them, even through the model.
func (l *lab) annotate(stage *ui.Stage, s shot) {
	density, view, last := browser.Density(), l.modelView(s.view), stage.Panes[len(stage.Panes)-1]
	if len(stage.Panes) > 1 {
		caption(stage, stage.Panes[0], "Original · "+narrate.Number(l.whole.Triangles()))
	}
	caption(stage, last, narrate.Count(l.whole.Count(s.level.step), "triangle"))
	within := func(pane image.Rectangle, p mesh.Vec) (x, y float64) {
		x, y, _ = camera.Project(view, mgl64.Vec3{p.X, p.Y, p.Z})
		return float64(pane.Min.X) + x*float64(pane.Dx()), float64(pane.Min.Y) + y*float64(pane.Dy())
	}
	l.drawBrush(stage, within)
	c := s.level.closeup
	if c == nil || l.hurrying() {
		return
	}
	x, y := within(last, c.At)
	if !image.Pt(int(x), int(y)).In(last) {
		return
	}
	var path browser.Path
	for _, f := range c.Faces {
		for k := 0; f.Vanishes && k < 3; k++ {
			if x, y := within(last, f.Before[k].Towards(f.After[k], s.morph)); k == 0 {
				path.From(x, y)
			} else {
				path.To(x, y)
			}
		}
	}
	path.Flood(stage.Canvas, vanishingColour)
	stage.BeginPath()
	reach := 0.0
	for i := range len(c.Ends) + 1 {
		endX, endY := within(last, c.Ends[i%len(c.Ends)].Towards(c.At, s.morph))
		stage.LineTo(endX, endY)
		reach = max(reach, math.Hypot(endX-x, endY-y))
	}
	if reach < 12*density { // too small to be found without a ring
		stage.MoveTo(x+18*density, y)
		stage.Arc(x, y, 18*density, 0, 2*math.Pi, false)
	}
	stage.Outline(litColour, 2)
}

// hurrying reports whether operations pass too quickly to be watched.
func (l *lab) hurrying() bool {
	return l.app.Player.Playing() && !l.app.Player.Lingering() && l.app.Player.Speed() > 8
}

func caption(stage *ui.Stage, pane image.Rectangle, text string) {
	density := browser.Density()
	stage.SetFont(fmt.Sprintf("600 %.0fpx Inter, system-ui, sans-serif", 13*density))
	stage.SetTextAlign("center")
	stage.SetTextBaseline("middle")
	x, y := float64(pane.Min.X+pane.Max.X)/2, float64(pane.Min.Y)+18*density
	width := stage.MeasureText(text).Width() + 16*density
	stage.SetFillStyle(ui.EdgeColour)
	stage.BeginPath()
	stage.Call("roundRect", x-width/2, y-11*density, width, 22*density, 11*density)
	stage.Fill()
	stage.SetFillStyle("#e6e9f0")
	stage.FillText(text, x, y, -1)
}

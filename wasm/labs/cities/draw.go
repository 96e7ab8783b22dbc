//go:build js && wasm

package cities

import (
	"fmt"
	"image"
	"math"
	"runtime"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/core/city/kit"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/gl"
	"github.com/collapselab/collapselab/wasm/ui"
)

// clearSight is far enough for no fog to show.
const clearSight = 2000

func (l *lab) Draw(stage *ui.Stage) (shown, again bool) {
	stage.Camera.Cover(image.Pt(4000, 4000)) // only its zoom counts
	stage.Wipe()
	context := gl.Open(l.app.Wake)
	if l.trouble = gl.Trouble(context, "The city"); l.trouble != "" {
		l.drawn = shot{}
		return true, false
	}
	if l.renderer == nil || l.renderer.generation != context.Generation {
		l.renderer, l.drawn = newRenderer(context), shot{}
		runtime.GC() // of all that building the kit has left, or that would interrupt the first seconds of flight
	}
	s := shot{size: stage.Size, sight: clearSight, lens: camera.Lens{Field: 0.7 / stage.Camera.Magnification(), Aspect: float64(stage.Size.X) / float64(stage.Size.Y), Near: 1, Far: clearSight}}
	back := max(1, 1.6/s.lens.Aspect) // from a narrow stage's exhibit
	switch l.scene.View {
	case "street":
		again = l.advance()
		s.land, s.eye, s.centre, s.sight = l.stream.land, l.walker.View(), l.walker.At, l.sight
		s.lens.Field, s.lens.Near, s.lens.Far = s.lens.Field*1.5, 0.15, 2*city.Sight
	case "kit":
		if l.gallery == nil {
			l.gallery = city.Gallery()
		}
		s.land, s.centre, s.eye = l.gallery, city.GalleryMiddle, l.orbit.Facing(city.GalleryMiddle, 125*back)
		if module := kit.Index(l.scene.Module); module > 0 {
			aslant := l.orbit // so that no label hides another
			aslant.Yaw += 0.5
			s.eye = aslant.Facing(city.GalleryPlace(module), 12)
		}
	default:
		s.centre = mgl64.Vec3{city.Span / 2, 8, city.Span / 2}
		s.land, s.extras = l.xrayPicture()
		s.eye = l.orbit.Facing(s.centre, 74*back)
	}
	if s.version = s.land.Version; s != l.drawn {
		l.renderer.draw(s)
	}
	if l.drawn = s; !again {
		l.lastFrame = time.Time{}
	}
	if l.scene.View == "kit" {
		l.label(stage)
	}
	l.hands.drawStick(stage)
	return true, again
}

// advance moves the player and the fog, and reports whether either is still on its way.
func (l *lab) advance() (moving bool) {
	now, seconds := time.Now(), 1.0/60
	if !l.lastFrame.IsZero() {
		seconds = min(now.Sub(l.lastFrame).Seconds(), 0.25)
	}
	l.lastFrame = now
	l.stream.follow(&l.walker)
	land, in := l.stream.land, l.steer(seconds)
	switch {
	case !l.touring:
		before := l.walker.At
		if l.walker.Step(land, in, seconds); land.Meet(l.walker.At, l.met) {
			l.meets++
		}
		moving = l.hands.busy() || l.walker.At != before || !l.walker.Resting() && land.Known(l.walker.At) > 0
		if l.unsettled && !moving {
			l.app.Settle()
		}
		l.unsettled = moving
	case !browser.ReducedMotion() && !ui.DialogOpen():
		l.walker.Tour(land, seconds)
		moving = true
	}
	known := land.Known(l.walker.At)
	l.sight = min(l.sight+3*city.Sight*seconds, known) // it lifts gently, and never shows an edge
	return moving || l.sight < known
}

// label names the sockets of the selected module, or ticks the modules that have been met.
func (l *lab) label(stage *ui.Stage) {
	view, corner, density, selected := l.drawn.matrix(), city.Corner(l.drawn.origin()), browser.Density(), kit.Index(l.scene.Module)
	if selected < 1 { // a tick is smaller than its module
		density = min(density, float64(stage.Size.X)*stage.Camera.Magnification()/900)
	}
	stage.SetFont(fmt.Sprintf("600 %.0fpx Inter, system-ui, sans-serif", 13*density))
	stage.SetTextAlign("center")
	stage.SetTextBaseline("middle")
	tag := func(place mgl64.Vec3, text, ground string) {
		x, y, ahead := camera.Project(view, place.Sub(corner))
		if x, y = x*float64(stage.Size.X), y*float64(stage.Size.Y); ahead {
			width := stage.MeasureText(text).Width() + 10*density
			stage.SetFillStyle(ground)
			stage.BeginPath()
			stage.Call("roundRect", x-width/2, y-10*density, width, 20*density, 10*density)
			stage.Fill()
			stage.SetFillStyle("#fff")
			stage.FillText(text, x, y, -1)
		}
	}
	for module := 1; module < len(l.met) && selected < 1; module++ {
		if l.met[module] {
			tag(city.GalleryPlace(module).Add(mgl64.Vec3{0, -kit.Height / 2, kit.Width / 2}), "✓", "#177a4c")
		}
	}
	for face := 0; face < kit.Faces && selected > 0; face++ {
		step, ground := kit.Steps[face], "#1f62d6"
		out := mgl64.Vec3{float64(step[0]) * kit.Width, float64(step[1]) * kit.Height, float64(step[2]) * kit.Width}.Mul(0.5)
		if out.Dot(l.drawn.eye.Forward()) > 0 { // at the back
			ground = "#10131a90"
		}
		tag(city.GalleryPlace(selected).Add(out), string(kit.Modules[selected].Sockets[face]), ground)
	}
}

// moduleAt returns the module of the gallery that is drawn nearest to a point of the stage, or 0.
func (l *lab) moduleAt(stage *ui.Stage) (nearest int) {
	least, view := math.Inf(1), l.drawn.matrix()
	for module := 1; module < len(kit.Modules); module++ {
		x, y, ahead := camera.Project(view, city.GalleryPlace(module).Sub(city.Corner(l.drawn.origin())))
		if away := math.Hypot(x*float64(stage.Size.X)-stage.X, y*float64(stage.Size.Y)-stage.Y); ahead && away < least {
			nearest, least = module, away
		}
	}
	return nearest
}

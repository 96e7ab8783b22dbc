//go:build js && wasm

package meshes

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

const turnPerPixel = 0.008

var tools = []ui.Choice{
	{Value: "turn", Label: "Turn", Tip: "Drag to turn the model"},
	{Value: "lock", Label: "Lock", Tip: "Brush over edges to keep them (L)"},
	{Value: "unlock", Label: "Unlock", Tip: "Brush locks away"},
}

type hands struct {
	tool  string
	brush int // its notch

	held, brushing bool
	x, y           float64
	// stroke has the dabs that the recording does not know of yet.
	stroke []lod.Lock
}

// radius returns the brush's in device pixels.
func (h *hands) radius() float64 { return (4 + 0.6*float64(h.brush)) * browser.Density() }

func (l *lab) take(tool string) {
	l.hands.tool = tool
	l.app.Wake()
}

// Grab implements [ui.Handler]. A brush that goes down beside the model turns it, and a second finger zooms.
func (l *lab) Grab(stage *ui.Stage, _ int, x, y float64) bool {
	h := &l.hands
	if h.held || stage.Pinching() || l.inField() {
		h.held, h.stroke = false, nil
		stage.Pinch()
		return false
	}
	h.held, h.x, h.y, h.stroke = true, x, y, nil
	h.brushing = h.tool != "turn" && l.dab(stage, x, y)
	return true
}

// Hold implements [ui.Handler].
func (l *lab) Hold(stage *ui.Stage, _ int, x, y float64) {
	h := &l.hands
	if !h.brushing {
		l.orbit.Turn((x-h.x)*turnPerPixel/browser.Density(), (h.y-y)*turnPerPixel/browser.Density())
		h.x, h.y = x, y
		return
	}
	for way := math.Hypot(x-h.x, y-h.y); way >= h.radius(); way -= h.radius() {
		h.x, h.y = h.x+(x-h.x)*h.radius()/way, h.y+(y-h.y)*h.radius()/way
		l.dab(stage, h.x, h.y)
	}
}

// Drop implements [ui.Handler].
func (l *lab) Drop(int) {
	h := &l.hands
	switch h.held = false; {
	case !h.brushing:
		l.app.Settle()
	case h.tool == "lock":
		l.setLocks(slices.Concat(l.scene.Locks, h.stroke))
	default:
		if left := lod.Unlock(l.scene.Locks, h.stroke); len(left) < len(l.scene.Locks) {
			l.setLocks(left)
		}
	}
	if !l.recorder.Running() {
		h.stroke = nil
	}
}

// dab adds a ball where a point of a pane meets the model, if it does.
func (l *lab) dab(stage *ui.Stage, x, y float64) bool {
	if l.drawn.level == nil {
		return false
	}
	pane, back := stage.Panes[0].Size(), l.modelView(l.drawn.view).Inv()
	ray := func(x, depth float64) mesh.Vec {
		p := mgl64.TransformCoordinate(mgl64.Vec3{2*x/float64(pane.X) - 1, 1 - 2*y/float64(pane.Y), depth}, back)
		return mesh.Vec{X: p[0], Y: p[1], Z: p[2]}
	}
	from, way := ray(x, -1), ray(x, 1).Sub(ray(x, -1))
	at, hit := l.drawn.level.Hit(from, way)
	if edge := x + l.hands.radius(); hit {
		rim := ray(edge, -1).Towards(ray(edge, 1), at.Along(from, from.Add(way)))
		l.hands.stroke = append(l.hands.stroke, lod.NewLock(at, rim.Sub(at).Len()))
	}
	return hit
}

// Click is Enter, since a pointer is always grabbed. It locks the edges round the next operation.
func (l *lab) Click(*ui.Stage) {
	if !l.inField() && l.recording != nil && l.shown != nil && l.shown.closeup != nil {
		c := l.shown.closeup
		l.setLocks(append(slices.Clip(l.scene.Locks), lod.NewLock(c.At, c.Ends[0].Sub(c.Ends[1]).Len())))
	}
}

func (l *lab) drawBrush(stage *ui.Stage, within func(image.Rectangle, mesh.Vec) (x, y float64)) {
	h, pane := &l.hands, stage.Panes[stage.Pane]
	if h.tool == "turn" {
		return
	}
	var dabs browser.Path
	for _, dab := range h.stroke {
		x, y := within(pane, dab.Centre())
		dabs.Circle(x, y, h.radius())
	}
	colour := map[string]string{"lock": lockColour, "unlock": "#ffffff"}[h.tool]
	if dabs.Flood(stage.Canvas, colour+"70"); stage.X >= 0 && !stage.Touched {
		stage.BeginPath()
		stage.Arc(float64(pane.Min.X)+stage.X, float64(pane.Min.Y)+stage.Y, h.radius(), 0, 2*math.Pi, false)
		stage.Outline(colour, 1.5)
	}
}

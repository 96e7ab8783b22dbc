//go:build js && wasm

package ui

import (
	"image"
	"math"

	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/wasm/browser"
)

const zoomStep = 1.5

// The Stage is the canvas in the middle of the page, with a camera that the user zooms and pans.
type Stage struct {
	*browser.Canvas
	Camera camera.Camera
	// Cursor is the square that the user points at, if Pointing.
	Cursor   image.Point
	Pointing bool

	app     *App
	fingers camera.Fingers
}

func newStage(a *App) *Stage {
	s := &Stage{app: a, fingers: camera.Fingers{}}
	s.Canvas = browser.FindCanvas("#stage", func() {
		s.Camera.Resize(s.Size)
		a.frame() // at once, or the blank canvas would flash
	})
	s.Camera.Resize(s.Size)

	browser.ListenToPointer(s.Element.Value, "pointerdown", func(e *dom.PointerEvent) {
		s.Element.Call("setPointerCapture", e.PointerID())
		x, y := pixelAt(e.MouseEvent)
		s.fingers.Press(e.PointerID(), x, y)
		s.point(x, y)
	})
	browser.ListenToPointer(s.Element.Value, "pointermove", func(e *dom.PointerEvent) {
		x, y := pixelAt(e.MouseEvent)
		s.fingers.Move(&s.Camera, e.PointerID(), x, y)
		s.point(x, y)
	})
	browser.ListenToPointer(s.Element.Value, "lostpointercapture", func(e *dom.PointerEvent) { delete(s.fingers, e.PointerID()) })
	browser.ListenToPointer(s.Element.Value, "pointerleave", func(e *dom.PointerEvent) {
		if e.PointerType() != "touch" { // a tapped cell stays pointed at
			s.dropCursor()
		}
	})
	browser.ListenToMouse(s.Element.Value, "wheel", func(e *dom.MouseEvent) {
		notches := e.Get("deltaY").Float() / 100
		if e.Get("deltaMode").Int() != 0 || e.CtrlKey() { // lines, or a pinch on a touchpad
			notches *= 5
		}
		if notches < 0 || s.Camera.Zoomed() { // otherwise let a narrow page scroll
			e.PreventDefault()
		}
		x, y := pixelAt(e)
		s.Camera.Zoom(math.Pow(zoomStep, -min(max(notches/2, -1), 1)), x, y)
		s.point(x, y)
	})
	browser.Listen(s.Element.Value, "dblclick", func(*dom.BasicEvent) { s.fit() })
	return s
}

func pixelAt(e *dom.MouseEvent) (x, y float64) {
	density := browser.Density()
	return e.OffsetX() * density, e.OffsetY() * density
}

func (s *Stage) point(x, y float64) {
	s.Cursor, s.Pointing = s.Camera.SquareAt(x, y)
	s.moved()
}

func (s *Stage) moved() {
	s.Element.Get("classList").Call("toggle", "zoomed", s.Camera.Zoomed())
	s.app.Wake()
}

func (s *Stage) dropCursor() {
	s.Pointing = false
	s.moved()
}

// moveCursor points with an arrow key, and reports whether the key is one.
func (s *Stage) moveCursor(key string) bool {
	by, arrow := map[string]image.Point{"arrowleft": {-1, 0}, "arrowright": {1, 0}, "arrowup": {0, -1}, "arrowdown": {0, 1}}[key]
	if !arrow {
		return false
	}
	if window := s.Camera.Window(); !s.Pointing {
		s.Cursor, s.Pointing = window.Min.Add(window.Max).Div(2), true
	} else if next := s.Cursor.Add(by); next.In(s.Camera.World()) {
		s.Cursor = next
	}
	s.Camera.Reveal(s.Cursor)
	s.moved()
	return true
}

func (s *Stage) zoom(factor float64) {
	s.Camera.Zoom(factor, float64(s.Size.X)/2, float64(s.Size.Y)/2)
	s.moved()
}

func (s *Stage) fit() {
	s.Camera.Fit()
	s.moved()
}

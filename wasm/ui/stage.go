//go:build js && wasm

package ui

import (
	"image"
	"math"

	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/wasm/browser"
)

const (
	zoomStep = 1.5
	// clickSlop is how many CSS pixels a pointer may move in a click.
	clickSlop = 6
	// shortestStride is how many CSS pixels an arrow key moves the cursor at least, unless a square is larger.
	shortestStride = 6
)

// The Stage is the canvas in the middle of the page, with a camera that the user zooms and pans.
type Stage struct {
	*browser.Canvas
	Camera camera.Camera
	// Cursor is the square that the user points at, if Pointing.
	Cursor   image.Point
	Pointing bool
	// X and Y are where the pointer is, in device pixels. They are negative if it is elsewhere.
	X, Y float64

	app     *App
	fingers camera.Fingers
	held    map[int]Handler // by pointer
	travel  float64         // how far the pointers have moved since one went down
}

func newStage(a *App) *Stage {
	s := &Stage{X: -1, Y: -1, app: a, fingers: camera.Fingers{}, held: map[int]Handler{}}
	s.Canvas = browser.FindCanvas("#stage", func() {
		s.Camera.Resize(s.Size)
		a.frame() // at once, or the blank canvas would flash
	})
	s.Camera.Resize(s.Size)

	browser.ListenToPointer(s.Element.Value, "pointerdown", func(e *dom.PointerEvent) {
		s.Element.Call("setPointerCapture", e.PointerID())
		x, y := pixelAt(e.MouseEvent)
		if handler, ok := a.lab.(Handler); ok && e.Button() == 0 && handler.Grab(s, e.PointerID(), x, y) {
			s.held[e.PointerID()], s.travel = handler, math.Inf(1)
		} else if s.fingers.Press(e.PointerID(), x, y); len(s.fingers) == 1 && e.Button() == 0 {
			s.travel = 0
		} else {
			s.travel = math.Inf(1)
		}
		s.point(x, y)
	})
	browser.ListenToPointer(s.Element.Value, "pointermove", func(e *dom.PointerEvent) {
		x, y := pixelAt(e.MouseEvent)
		s.fingers.Move(&s.Camera, e.PointerID(), x, y)
		s.travel += math.Hypot(x-s.X, y-s.Y)
		s.point(x, y)
		if handler := s.held[e.PointerID()]; handler != nil {
			handler.Hold(s, e.PointerID(), x, y)
		}
	})
	browser.ListenToPointer(s.Element.Value, "pointerup", func(*dom.PointerEvent) {
		if s.travel < clickSlop*browser.Density() {
			a.lab.Click(s)
			a.frame()
		}
	})
	browser.ListenToPointer(s.Element.Value, "lostpointercapture", func(e *dom.PointerEvent) {
		if handler := s.held[e.PointerID()]; handler != nil {
			handler.Drop(e.PointerID())
		}
		delete(s.held, e.PointerID())
		delete(s.fingers, e.PointerID())
	})
	browser.ListenToPointer(s.Element.Value, "pointerleave", func(e *dom.PointerEvent) {
		if e.PointerType() != "touch" { // a tapped cell stays pointed at
			s.dropCursor()
		}
	})
	browser.ListenToMouse(s.Element.Value, "wheel", func(e *dom.MouseEvent) {
		if a.embedded && !e.CtrlKey() { // the wheel belongs to the page around it
			return
		}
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
	return s
}

// EdgeColour goes round a mark, so that it shows on any picture.
const EdgeColour = "#10131ad0"

// Outline strokes the path with a dark edge, at a width in CSS pixels.
func (s *Stage) Outline(colour string, width float64) {
	density := browser.Density()
	s.SetStrokeStyle(EdgeColour)
	s.Set("lineWidth", (width+1.5)*density)
	s.Stroke()
	s.SetStrokeStyle(colour)
	s.Set("lineWidth", width*density)
	s.Stroke()
}

// letGo forgets what the pointers hold, for when that is no longer on the stage.
func (s *Stage) letGo() { clear(s.held) }

func pixelAt(e *dom.MouseEvent) (x, y float64) {
	density := browser.Density()
	return e.OffsetX() * density, e.OffsetY() * density
}

func (s *Stage) point(x, y float64) {
	s.X, s.Y = x, y
	s.Cursor, s.Pointing = s.Camera.SquareAt(x, y)
	s.moved()
}

func (s *Stage) moved() {
	s.Element.Get("classList").Call("toggle", "zoomed", s.Camera.Zoomed())
	s.app.Wake()
}

func (s *Stage) dropCursor() {
	s.X, s.Y, s.Pointing = -1, -1, false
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
	} else if next := s.Cursor.Add(by.Mul(max(int(shortestStride*browser.Density()/s.Camera.Pitch()), 1))); next.In(s.Camera.World()) {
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

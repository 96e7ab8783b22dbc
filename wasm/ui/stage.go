//go:build js && wasm

package ui

import (
	"image"
	"math"
	"slices"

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
	paneGap        = 12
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
	// Panes are equal parts of the stage that share the camera. Pane is the one that was pointed at last, and X and Y lie within it.
	Panes []image.Rectangle
	Pane  int
	// Touched says whether the last pointer that went down is a finger.
	Touched bool

	app     *App
	fingers camera.Fingers
	held    map[int]Handler // by pointer
	travel  float64         // how far the pointers have moved since one went down
}

func newStage(a *App) *Stage {
	s := &Stage{X: -1, Y: -1, app: a, fingers: camera.Fingers{}, held: map[int]Handler{}}
	s.Canvas = browser.FindCanvas("#stage", func() {
		s.undivide()
		a.frame() // at once, or the blank canvas would flash
	})
	s.undivide()

	browser.ListenToPointer(s.Element.Value, "pointerdown", func(e *dom.PointerEvent) {
		if browser.PointerLocked() { // and so cannot be captured
			return
		}
		s.Element.Call("setPointerCapture", e.PointerID())
		x, y := s.pixelAt(e.MouseEvent)
		s.Touched = e.PointerType() == "touch"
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
		x, y := s.pixelAt(e.MouseEvent)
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
		x, y := s.pixelAt(e)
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

// Wipe makes the stage transparent. It takes two strokes, since Chromium drops a clearing of the whole canvas if nothing is drawn after it.
func (s *Stage) Wipe() {
	s.ClearRect(0, 0, float64(s.Size.X), 1)
	s.ClearRect(0, 1, float64(s.Size.X), float64(s.Size.Y))
}

// Divide shows a world in some panes, with room for a heading of some CSS pixels above each.
func (s *Stage) Divide(world image.Point, panes int, heading float64) {
	density := browser.Density()
	s.Panes, s.Pane = camera.Panes(s.Size, world, panes, int(heading*density), int(paneGap*density)), min(s.Pane, panes-1)
	s.Camera.Resize(s.Panes[0].Size())
	s.Camera.Cover(world)
}

func (s *Stage) undivide() {
	s.Panes, s.Pane = []image.Rectangle{{Max: s.Size}}, 0
	s.Camera.Resize(s.Size)
}

// Pinch hands the pointer that a lab holds over to the camera.
func (s *Stage) Pinch() {
	for pointer := range s.held {
		s.fingers.Press(pointer, s.X, s.Y)
	}
	s.letGo()
}

// Pinching reports whether a pointer is moving the camera.
func (s *Stage) Pinching() bool { return len(s.fingers) > 0 }

// letGo forgets what the pointers hold, for when that is no longer on the stage.
func (s *Stage) letGo() { clear(s.held) }

func (s *Stage) pixelAt(e *dom.MouseEvent) (x, y float64) {
	density := browser.Density()
	x, y = e.OffsetX()*density, e.OffsetY()*density
	if i := slices.IndexFunc(s.Panes, image.Pt(int(x), int(y)).In); i >= 0 && len(s.held)+len(s.fingers) == 0 {
		s.Pane = i
	}
	return x - float64(s.Panes[s.Pane].Min.X), y - float64(s.Panes[s.Pane].Min.Y)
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

// Arrows has the way that each arrow key points.
var Arrows = map[string]image.Point{"arrowleft": {-1, 0}, "arrowright": {1, 0}, "arrowup": {0, -1}, "arrowdown": {0, 1}}

// MoveCursor points with an arrow key, and reports whether the key is one.
func (s *Stage) MoveCursor(key string) bool {
	by, arrow := Arrows[key]
	if !arrow {
		return false
	}
	if window := s.Camera.Window(); !s.Pointing {
		s.PointAt(window.Min.Add(window.Max).Div(2))
	} else if next := s.Cursor.Add(by.Mul(max(int(shortestStride*browser.Density()/s.Camera.Pitch()), 1))); next.In(s.Camera.World()) {
		s.PointAt(next)
	}
	return true
}

// PointAt moves the cursor for the keys.
func (s *Stage) PointAt(square image.Point) {
	s.X, s.Y, s.Cursor, s.Pointing = -1, -1, square, true
	s.Camera.Reveal(square)
	s.moved()
}

func (s *Stage) zoom(factor float64) {
	s.Camera.Zoom(factor, float64(s.Size.X)/2, float64(s.Size.Y)/2)
	s.moved()
}

// Approach zooms in on a square until it has some CSS pixels a side.
func (s *Stage) Approach(square image.Point, size float64) {
	s.Camera.Fit()
	s.zoom(max(size*browser.Density()/s.Camera.Pitch(), 1))
	s.Camera.Reveal(square)
}

// Fit shows the whole world.
func (s *Stage) Fit() {
	s.Camera.Fit()
	s.moved()
}

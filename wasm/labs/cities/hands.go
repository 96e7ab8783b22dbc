//go:build js && wasm

package cities

import (
	"math"
	"slices"

	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

const (
	turnPerPixel = 0.004
	turnSpeed    = 1.9 // of the keys, in radians a second
	stickReach   = 48  // in CSS pixels
)

// hands is what the player holds down.
type hands struct {
	keys     map[string]bool // by code, which is the same on any keyboard
	tapped   []string        // since the last frame
	pointers map[int]*pointer
}

type pointer struct {
	x, y, fromX, fromY float64
	stick, moved       bool
}

var drivingKeys = []string{"KeyW", "KeyA", "KeyS", "KeyD", "KeyC", "Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown"}

func (h *hands) busy() bool { return len(h.keys)+len(h.pointers) > 0 }

func (l *lab) listen() {
	l.hands = hands{keys: map[string]bool{}, pointers: map[int]*pointer{}}
	browser.Listen(browser.Window(), "keyup", func(e *dom.BasicEvent) { delete(l.hands.keys, e.Get("code").String()) })
	browser.Listen(browser.Window(), "blur", func(*dom.BasicEvent) { clear(l.hands.keys) })
	browser.ListenToMouse(browser.Window(), "mousemove", func(e *dom.MouseEvent) {
		if browser.PointerLocked() {
			l.turn(e.Get("movementX").Float()*0.6, e.Get("movementY").Float()*0.6)
		}
	})
}

func (l *lab) letGo() {
	clear(l.hands.keys)
	clear(l.hands.pointers)
	browser.UnlockPointer()
}

func (l *lab) turn(right, down float64) {
	l.walker.Turn(right*turnPerPixel, -down*turnPerPixel)
	l.unsettled = true
	l.app.Wake()
}

// turnOrbit stays above the ground.
func (l *lab) turnOrbit(right, up float64) {
	l.orbit.Turn(right, up)
	l.orbit.Pitch = min(l.orbit.Pitch, -0.05)
	l.app.Wake()
}

// takeOver ends the tour. Whoever wants to walk drops to the ground.
func (l *lab) takeOver(flying bool) {
	if l.touring {
		l.touring, l.walker.Flying = false, flying
	}
	l.unsettled = true
	l.app.Wake()
}

func (l *lab) setFlying(flying bool) {
	l.walker.Flying = flying
	l.takeOver(flying)
}

// Drive implements [ui.Roamer].
func (l *lab) Drive(code string) bool {
	switch {
	case !l.inStreet():
		return false
	case code == "KeyM":
		if !l.hands.keys[code] { // and not again as it repeats
			l.setFlying(l.touring || !l.walker.Flying)
		}
		l.hands.keys[code] = true
	case code == "ShiftLeft" || code == "ShiftRight":
		l.hands.keys[code] = true
	case slices.Contains(drivingKeys, code):
		l.hands.keys[code], l.hands.tapped = true, append(l.hands.tapped, code)
		l.takeOver(false)
	default:
		return false
	}
	return true
}

// steer turns the player by the keys, and returns the rest of what is asked. A key that was only tapped counts for one frame.
func (l *lab) steer(seconds float64) city.Input {
	h := &l.hands
	held := func(codes ...string) float64 {
		if slices.ContainsFunc(codes, func(code string) bool { return h.keys[code] || slices.Contains(h.tapped, code) }) {
			return 1
		}
		return 0
	}
	l.walker.Turn((held("ArrowRight")-held("ArrowLeft"))*turnSpeed*seconds, (held("PageUp")-held("PageDown"))*turnSpeed*seconds/2)
	in := city.Input{Forward: held("KeyW", "ArrowUp") - held("KeyS", "ArrowDown"), Right: held("KeyD") - held("KeyA"), Up: held("Space") - held("KeyC"), Run: held("ShiftLeft", "ShiftRight") > 0}
	for _, p := range h.pointers {
		if reach := stickReach * browser.Density(); p.stick {
			in.Right, in.Forward = (p.x-p.fromX)/reach, (p.fromY-p.y)/reach
			in.Run = math.Hypot(in.Right, in.Forward) > 1.5
		}
	}
	h.tapped = h.tapped[:0]
	return in
}

// Grab implements [ui.Handler]. In the street, a finger on the left half is a stick, and any other pointer looks round.
func (l *lab) Grab(stage *ui.Stage, id int, x, y float64) bool {
	if !l.inStreet() && (len(l.hands.pointers) > 0 || stage.Pinching()) {
		clear(l.hands.pointers)
		stage.Pinch()
		return false
	}
	l.hands.pointers[id] = &pointer{x: x, y: y, fromX: x, fromY: y, stick: l.inStreet() && stage.Touched && x < float64(stage.Size.X)/2}
	return true
}

// Hold implements [ui.Handler].
func (l *lab) Hold(_ *ui.Stage, id int, x, y float64) {
	p := l.hands.pointers[id]
	if p == nil {
		return
	}
	right, down := (x-p.x)/browser.Density(), (y-p.y)/browser.Density()
	p.x, p.y, p.moved = x, y, p.moved || math.Hypot(x-p.fromX, y-p.fromY) > 6*browser.Density()
	switch {
	case !l.inStreet():
		l.turnOrbit(2*right*turnPerPixel, -2*down*turnPerPixel)
	case p.stick:
		l.takeOver(false)
	default:
		l.takeOver(true)
		l.turn(right, down)
	}
}

// Drop implements [ui.Handler].
func (l *lab) Drop(id int) {
	if p := l.hands.pointers[id]; p != nil && !p.moved {
		l.Click(l.app.Stage())
	}
	delete(l.hands.pointers, id)
	l.app.Wake()
}

func (l *lab) Click(stage *ui.Stage) {
	switch {
	case l.trouble != "" || stage.X < 0:
	case l.scene.View == "kit":
		l.pick(l.moduleAt(stage))
	case l.inStreet() && !stage.Touched:
		l.takeOver(false)
		browser.LockPointer(stage.Element.Value)
	}
}

func (h *hands) drawStick(stage *ui.Stage) {
	for _, p := range h.pointers {
		if reach := stickReach * browser.Density(); p.stick {
			pull := min(reach/math.Hypot(p.x-p.fromX, p.y-p.fromY), 1)
			var rings browser.Path
			rings.Circle(p.fromX, p.fromY, reach)
			rings.Circle(p.fromX+(p.x-p.fromX)*pull, p.fromY+(p.y-p.fromY)*pull, reach/3)
			rings.Trace(stage.Canvas, "#10131a90", 3*browser.Density())
		}
	}
}

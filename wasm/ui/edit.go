//go:build js && wasm

package ui

import (
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
)

// A Fault is why the last edit was refused, and the place on the page that it came from.
type Fault struct {
	place, message string
	count          int // so that the same mistake twice puts the control back twice
}

// Fault returns the last edit's fault, for the state of a panel that may show it.
func (a *App) Fault() Fault { return a.fault }

// FaultAt makes the message for a place, or nothing if the fault is not there.
func (a *App) FaultAt(place string) *vecty.HTML {
	if a.fault.place != place {
		return nil
	}
	return Text("p.fault", a.fault.message, Attrs("role", "alert"))
}

func (a *App) refuse(place string, err error) {
	a.fault = Fault{place, err.Error() + ".", a.fault.count + 1}
	a.Wake()
}

// Document returns what is shown, at the step that is shown.
func (a *App) Document() scene.Document {
	d := scene.Document{Scene: scene.Clone(a.doc.Scene), Files: a.doc.Files}
	scene.HeadOf(d.Scene).Step = a.Player.Bookmark()
	return d
}

// show hands a document to its lab, and leaves the player alone.
func (a *App) show(d scene.Document) error {
	lab := a.labNamed(scene.HeadOf(d.Scene).Lab)
	var last scene.Document
	if a.lab != nil && lab != a.lab {
		last = a.Document()
	}
	if err := lab.Show(d); err != nil {
		return err
	}
	if last.Scene != nil {
		a.left[a.lab.Info().Name] = last
	}
	a.lab, a.doc, a.staleStage = lab, d, true
	a.fault.place = ""
	a.revision++
	a.Wake()
	return nil
}

// load shows a document at its own step.
func (a *App) load(d scene.Document) error {
	if err := a.show(d); err != nil {
		return err
	}
	a.Player.Load(a.lab, scene.HeadOf(d.Scene).Step)
	a.drag, a.notice = drag{}, notice{text: d.Notice}
	return nil
}

// Open replaces the document, in a way that can be undone.
func (a *App) Open(d scene.Document) error {
	before := a.Document()
	if err := a.load(d); err != nil {
		return err
	}
	a.record(before)
	a.Settle()
	return nil
}

func (a *App) openLab(lab Lab) {
	d, visited := a.left[lab.Info().Name]
	if !visited {
		d = lab.Opening()
	}
	if lab != a.lab {
		a.Report(a.Open(d))
	}
}

func (a *App) record(before scene.Document) {
	a.history.Record(before)
	a.address.newEntry = true
}

// apply shows a changed copy of the scene. A finished run stays finished.
func (a *App) apply(place string, change func(scene.Scene)) (before scene.Document, ok bool) {
	before, after := a.Document(), a.Document()
	finished := a.Player.AtEnd()
	change(after.Scene)
	if err := a.show(after); err != nil {
		a.refuse(place, err)
		return before, false
	}
	if finished {
		a.Player.Seek(timeline.End)
	}
	return before, true
}

// Edit changes a setting as one gesture. If that is refused, the message stands at the given place.
// A run that is playing starts over, since it is now another run.
func (a *App) Edit(place string, change func(scene.Scene)) {
	if before, ok := a.apply(place, change); ok {
		a.record(before)
		if a.Player.Playing() {
			a.Player.Load(a.lab, nil)
		}
		a.Settle()
	}
}

// Look changes how the scene is viewed. The address keeps that, but it is not an edit to undo.
func (a *App) Look(change func(scene.Scene)) {
	if _, ok := a.apply("", change); ok {
		a.Settle()
	}
}

// A drag is a gesture of many edits, which are undone together.
type drag struct {
	active bool
	place  string
	held   func(scene.Scene) // the latest edit, until the stage has caught up with the one before
}

// Drag makes one edit of a gesture, and shows it at once. Release ends the gesture.
func (a *App) Drag(place string, change func(scene.Scene)) {
	a.drag.place, a.drag.held = place, change
	if a.staleStage {
		a.Wake()
	} else {
		a.frame()
	}
}

func (a *App) applyDrag() {
	if a.drag.held == nil || a.staleStage {
		return
	}
	if before, ok := a.apply(a.drag.place, a.drag.held); ok && !a.drag.active {
		a.record(before)
		a.drag.active = true
	}
	a.drag.held = nil
}

// Release ends a gesture of Drags.
func (a *App) Release() {
	a.staleStage = false
	if a.applyDrag(); a.drag.active {
		a.drag.active = false
		a.Settle()
	}
}

func (a *App) undo() { a.travel(a.history.Undo(a.Document())) }
func (a *App) redo() { a.travel(a.history.Redo(a.Document())) }

func (a *App) travel(d scene.Document, possible bool) {
	if possible {
		a.Report(a.load(d))
		a.address.newEntry = true
		a.Settle()
	}
}

// Number makes an input for a whole number. Any other text is refused at the given place.
func (a *App) Number(place, name string, value int64, change func(s scene.Scene, value int64)) *vecty.HTML {
	return El("input", Attrs("type", "number", "name", name, "aria-label", Capital(name)), Prop("value", strconv.FormatInt(value, 10)),
		On("change", func(e *vecty.Event) {
			typed := e.Target.Get("value").String()
			// Scripts could not hold a longer number.
			if value, err := strconv.ParseInt(typed, 10, 54); err != nil {
				a.refuse(place, fmt.Errorf("%s: type a whole number of up to 15 digits", name))
			} else {
				a.Edit(place, func(s scene.Scene) { change(s, value) })
			}
		}))
}

//go:build js && wasm

package ui

import (
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
)

// Document returns a copy of what is shown, at the step that is shown.
func (a *App) Document() scene.Document {
	d := a.desk.Document()
	if roamer, roams := a.lab.(Roamer); roams && d.Scene != nil {
		roamer.Bookmark(d.Scene)
	}
	return d
}

// show hands a document to its lab.
func (a *App) show(d scene.Document) (player.Track, error) {
	lab := a.labNamed(scene.HeadOf(d.Scene).Lab)
	last := a.Document()
	if err := lab.Show(d); err != nil {
		return nil, err
	}
	if last.Scene != nil {
		a.keep(last)
	}
	if a.lab != nil && a.lab != lab {
		a.lab.Hide()
		if a.stage != nil {
			a.stage.undivide()
			a.stage.Fit()
		}
	}
	a.lab, a.staleStage, a.fault.place = lab, true, ""
	a.revision++
	a.followLesson(d)
	a.Wake()
	return lab, nil
}

// Open replaces the document, in a way that can be undone.
func (a *App) Open(d scene.Document) error { return a.open(d, func() {}) }

// OpenOwn is Open for what the user has brought or made, which is saved at once.
func (a *App) OpenOwn(d scene.Document) error { return a.open(d, a.adopt) }

func (a *App) open(d scene.Document, then func()) error {
	return a.soon(d, func() error {
		err := a.desk.Open(d)
		if err == nil {
			a.replaced(d.Notice)
			a.Settle()
			then()
			a.Settle()
		}
		return err
	})
}

// replaced drops all that was about the document before.
func (a *App) replaced(news string) {
	a.held, a.notice = nil, notice{text: news}
	if a.epoch++; a.root != nil {
		a.root.setBusy(true)
		a.stage.letGo()
	}
}

// conclude ends a gesture, or shows at a place why it was refused.
func (a *App) conclude(place string, err error) (ok bool) {
	if err != nil {
		a.Refuse(place, err)
	} else {
		a.Settle()
	}
	return err == nil
}

// Edit changes a setting as one gesture. If that is refused, the message stands at the given place.
func (a *App) Edit(place string, change func(scene.Scene)) (ok bool) {
	err := a.desk.Edit(change)
	if err == nil {
		a.adopt()
	}
	return a.conclude(place, err)
}

// Look changes how the scene is viewed. The address keeps that, but it is not an edit to undo.
func (a *App) Look(change func(scene.Scene)) { a.conclude("", a.desk.Look(change)) }

// Drag makes one edit of a gesture, at the step where that began, and shows it at once. Release ends the gesture.
func (a *App) Drag(place string, change func(s scene.Scene, step int)) {
	a.hold(place, func() error { return a.desk.Drag(change) })
}

// Rework is Drag for an edit that may replace the files. It shows the end of the run.
func (a *App) Rework(place string, change func(*scene.Document) error) {
	a.hold(place, func() error { return a.desk.Rework(change) })
}

// Revise is a whole gesture of one Rework.
func (a *App) Revise(place string, change func(*scene.Document) error) {
	a.Rework(place, change)
	a.Release()
}

func (a *App) hold(place string, edit func() error) {
	a.held = func() {
		if err := edit(); err != nil {
			a.Refuse(place, err)
		}
	}
	if a.staleStage {
		a.Wake()
	} else {
		a.frame()
	}
}

func (a *App) applyHeld() {
	if edit := a.held; edit != nil {
		a.held = nil
		edit()
	}
}

// Dragging reports whether a gesture of Drags is under way.
func (a *App) Dragging() bool { return a.desk.Dragging() }

// Release ends a gesture of Drags.
func (a *App) Release() {
	if a.applyHeld(); a.desk.Dragging() {
		a.desk.Release()
		a.adopt()
		a.Settle()
	}
}

// Undo takes back the last edit.
func (a *App) Undo() { a.travel(a.desk.CanUndo(), a.desk.Undo) }
func (a *App) redo() { a.travel(a.desk.CanRedo(), a.desk.Redo) }

func (a *App) travel(possible bool, move func() error) {
	if possible {
		a.replaced("")
		a.Report(move())
		a.Settle()
	}
}

// Epoch changes whenever the document is replaced, as opposed to edited.
func (a *App) Epoch() int { return a.epoch }

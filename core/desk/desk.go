// Package desk is the document that a page shows, and every way of changing it: edits, drags, undo and redo.
package desk

import (
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/undo"
)

// A Desk holds one document, and a player on its run. A change that is refused leaves both as they were.
type Desk struct {
	// Show hands a document to whatever displays it, which may refuse it.
	Show   func(scene.Document) (player.Track, error)
	Player player.Player
	// Entries counts the edits, undos and redos, each of which deserves an entry in a browser's history.
	Entries int

	doc     scene.Document
	track   player.Track
	history undo.History[scene.Document]

	works    int
	dragging bool
	dragStep int
}

// Head returns the common part of the scene, which must not be changed.
func (d *Desk) Head() *scene.Head { return scene.HeadOf(d.doc.Scene) }

// Document returns a copy of what is shown, at the step that is shown. Its Scene is nil before the first Load.
func (d *Desk) Document() scene.Document {
	if d.doc.Scene == nil {
		return scene.Document{}
	}
	doc := scene.Document{Scene: scene.Clone(d.doc.Scene), Files: d.doc.Files, Work: d.doc.Work}
	d.Player.Bookmark(scene.HeadOf(doc.Scene))
	return doc
}

func (d *Desk) show(doc scene.Document) error {
	track, err := d.Show(doc)
	if err == nil {
		d.doc, d.track = doc, track
	}
	return err
}

func (d *Desk) load(doc scene.Document) error {
	if doc.Work == 0 {
		d.works++
		doc.Work = d.works
	}
	if err := d.show(doc); err != nil {
		return err
	}
	d.dragging = false
	d.Player.Load(d.track, d.Head())
	return nil
}

// Load shows a document that was reached by other means than editing, so undo starts afresh.
func (d *Desk) Load(doc scene.Document) error {
	err := d.load(doc)
	if err == nil {
		d.history = undo.History[scene.Document]{}
	}
	return err
}

// Open replaces the document, in a way that can be undone.
func (d *Desk) Open(doc scene.Document) error {
	before := d.Document()
	err := d.load(doc)
	if err == nil {
		d.record(before)
	}
	return err
}

func (d *Desk) record(before scene.Document) {
	d.history.Record(before)
	d.Entries++
}

// Look changes how the scene is viewed, which is not an edit to undo. A finished run stays finished.
func (d *Desk) Look(change func(scene.Scene)) error {
	return d.change(func(doc *scene.Document) error { change(doc.Scene); return nil }, d.Player.AtEnd())
}

func (d *Desk) change(change func(*scene.Document) error, finish bool) error {
	after := d.Document()
	err := change(&after)
	if err == nil {
		err = d.show(after)
	}
	if err == nil && finish {
		d.Player.Seek(timeline.End)
	}
	return err
}

// Edit changes a setting. A run that is playing starts over, since it is now another run.
func (d *Desk) Edit(change func(scene.Scene)) error {
	before := d.Document()
	if err := d.Look(change); err != nil {
		return err
	}
	if d.record(before); d.Player.Playing() {
		d.Player.Seek(0)
		d.Player.Play()
	}
	return nil
}

// Drag makes one of a gesture's many edits, which are undone together. Each is made at the step where the
// gesture began, so a drag during playback leaves one change and not one a frame.
func (d *Desk) Drag(change func(s scene.Scene, step int)) error {
	if !d.dragging {
		d.dragStep = d.Player.Sought()
	}
	return d.drag(func(doc *scene.Document) error { change(doc.Scene, d.dragStep); return nil }, d.Player.AtEnd())
}

// Rework is Drag for an edit that may replace the files, and whose result is wanted at once. It goes to the end of the run.
func (d *Desk) Rework(change func(*scene.Document) error) error { return d.drag(change, true) }

func (d *Desk) drag(change func(*scene.Document) error, finish bool) error {
	before := d.Document()
	if err := d.change(change, finish); err != nil {
		return err
	}
	if !d.dragging {
		d.record(before)
	}
	d.dragging = true
	return nil
}

// Dragging reports whether a gesture is under way.
func (d *Desk) Dragging() bool { return d.dragging }

// Release ends a gesture.
func (d *Desk) Release() { d.dragging = false }

// CanUndo reports whether there is an edit to take back.
func (d *Desk) CanUndo() bool { return d.history.CanUndo() }

// CanRedo reports whether an edit has been taken back.
func (d *Desk) CanRedo() bool { return d.history.CanRedo() }

// Undo returns to before the last edit, if there is one.
func (d *Desk) Undo() error { return d.travel(d.history.Undo(d.Document())) }

// Redo returns to before the last Undo, if there is one.
func (d *Desk) Redo() error { return d.travel(d.history.Redo(d.Document())) }

func (d *Desk) travel(doc scene.Document, possible bool) error {
	if !possible {
		return nil
	}
	d.Entries++
	return d.load(doc)
}

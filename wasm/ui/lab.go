//go:build js && wasm

// Package ui is the shell around every lab, and the widgets that labs share.
//
// Data flows one way. A gesture edits the scene and nothing else; the lab shows the scene; and each frame
// the shell lets the lab work for a few milliseconds, draws it, and renders the panels whose state changed.
package ui

import (
	"image"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
)

// A Lab is one tab of the page.
type Lab interface {
	Run
	Info() Info
	// Opening returns what the lab shows first.
	Opening() scene.Document
	// Show switches to a document, or reports why not and keeps the last one.
	Show(d scene.Document) error
	// Hide says that another lab has taken over.
	Hide()
	Layout() Layout
	// Draw updates the stage. It reports whether that now shows the scene, and whether it wants another frame.
	Draw(stage *Stage) (shown, again bool)
	// Click handles a click or tap on the stage, or Enter on the square that the keys point at.
	Click(stage *Stage)
	// Key handles a key that the shell does not know, or "shift+" and an arrow, and reports whether it did.
	Key(key string) bool
	Exports() []Export
}

// A Run is the part of a lab that the timeline shows.
type Run interface {
	player.Track
	// Work does a short slice of computing, and reports false if there was none to do.
	Work() bool
	// Ready reports whether Work has caught up with what the user asked for.
	Ready() bool
	// Length returns how many steps the timeline spans.
	Length() int
	// Plot draws the timeline's background. Unit is the thickness of a thin line.
	Plot(img *image.NRGBA, unit int)
	// Summary returns a line about the step that is shown.
	Summary() string
}

// Still is the Run of a lab without a timeline.
type Still struct{}

// Seek implements [Run].
func (Still) Seek(player.Position) {}

// Known implements [Run].
func (Still) Known() (int, bool) { return 0, true }

// Ticks implements [Run].
func (Still) Ticks() int { return 1 }

// NextLandmark implements [Run].
func (Still) NextLandmark(int) (int, bool) { return 0, false }

// Work implements [Run].
func (Still) Work() bool { return false }

// Ready implements [Run].
func (Still) Ready() bool { return true }

// Length implements [Run].
func (Still) Length() int { return 1 }

// Plot implements [Run].
func (Still) Plot(*image.NRGBA, int) {}

// Summary implements [Run].
func (Still) Summary() string { return "" }

// A Handler is a lab with things to drag on the stage. Places are in device pixels.
type Handler interface {
	// Grab reports whether a pointer that went down has got hold of something. Otherwise it pans.
	Grab(stage *Stage, pointer int, x, y float64) bool
	Hold(stage *Stage, pointer int, x, y float64)
	Drop(pointer int)
}

// A Roamer is a lab whose player moves by the keys. Where they are is no edit, so the lab keeps it.
type Roamer interface {
	// Drive has the first say about a key that goes down, by its code, and reports whether it took it.
	Drive(code string) bool
	// Bookmark writes where the player is into a scene.
	Bookmark(s scene.Scene)
}

// A Tutor is a lab whose scenes can carry a task.
type Tutor interface {
	// TaskKinds lists what can be asked.
	TaskKinds() []Choice
	// NewTask returns a task of a kind about what is on the stage.
	NewTask(kind string) scene.Task
	// TaskFields makes the controls for a task's particulars.
	TaskFields(task *scene.Task) vecty.List
	// AnswerControls makes what a student answers with, beyond the lab's own controls.
	AnswerControls(task *scene.Task) *vecty.HTML
	// Answer adds what the student has picked on the stage and the timeline.
	Answer(task *scene.Task, answer *scene.Answer)
}

// Info is what the shell says about a lab.
type Info struct {
	Name  string // in scenes and addresses
	Title string
	// Landmark is what NextLandmark finds, if anything.
	Landmark string
	// Timeless hides the timeline for now, and Flat the zoom.
	Timeless, Flat bool
	// Passive says that a [Handler] has nothing to drag for now, so that a finger may scroll the page.
	Passive bool
	// Spatial shows the canvas of package gl under the stage.
	Spatial bool
	Keys    []Key
}

// A Key is a line in the list of keys.
type Key struct{ Keys, Does string }

// A Layout is a lab's panels, by their place.
type Layout struct {
	Left, Above, Below, Right []Panel
	// Caption stands under the timeline's plot.
	Caption []Panel
}

// An Export is a kind of file that a lab offers.
type Export struct {
	Format, MediaType string
	Label, About      string
	// Name, if set, is the file's, without its ending.
	Name string
	// Picture is set for an image, which has a scale.
	Picture *scene.Picture
	// Zip says that the file is one. Seeds offers a zip of many.
	Zip, Seeds bool
	// Scene, if set, is exported in place of the document's.
	Scene scene.Scene
	// Data, if set, makes the file at once. Otherwise a worker exports the scene.
	Data func() []byte
}

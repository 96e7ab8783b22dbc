//go:build js && wasm

// Package ui is the shell around every lab, and the widgets that labs share.
//
// Data flows one way. A gesture edits the scene and nothing else; the lab shows the scene; and each frame
// the shell lets the lab work for a few milliseconds, draws it, and renders the panels whose state changed.
package ui

import (
	"image"

	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
)

// A Lab is one tab of the page.
type Lab interface {
	player.Track
	Info() Info
	// Opening returns what the lab shows first.
	Opening() scene.Document
	// Show switches to a document, or reports why not and keeps the last one.
	Show(d scene.Document) error
	Layout() Layout

	// Work does a short slice of computing, and reports false if there was none to do.
	Work() bool
	// Ready reports whether Work has reached the step that was sought.
	Ready() bool
	// Draw updates the stage. It reports whether that now shows the scene, and whether it wants another frame.
	Draw(stage *Stage) (shown, again bool)
	// Key handles a key that the shell does not know, and reports whether it did.
	Key(key string) bool

	// Length returns how many steps the timeline spans.
	Length() int
	// Plot draws the timeline's background. Unit is the thickness of a thin line.
	Plot(size image.Point, unit int) *image.NRGBA
	// Summary returns a line about the step that is shown.
	Summary() string
	// ExportSize returns the size of a PNG at scale 1, and the greatest scale.
	ExportSize() (size image.Point, maxScale int)
}

// Info is what the shell says about a lab.
type Info struct {
	Name     string // in scenes and addresses
	Title    string
	Landmark string // what NextLandmark finds
	Keys     []Key
}

// A Key is a line in the list of keys.
type Key struct{ Keys, Does string }

// A Layout is a lab's panels, by their place.
type Layout struct {
	Left, Above, Below, Right []Panel
	// PlotLegend explains the timeline's plot.
	PlotLegend Panel
}

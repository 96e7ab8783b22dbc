//go:build js && wasm

// Package solverui has the parts of the labs that show the solver at work.
package solverui

import (
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/wasm/ui"
)

// A Lab shows one scene. It implements all of [ui.Lab] but Layout, for which it offers panels.
type Lab struct {
	watch.Session
	*Screen

	Brush studio.Brush
	// OwnConflicts says that the lab itself explains a run that is proved to have no solution.
	OwnConflicts bool
	// Afresh, if set, drops from a scene what would keep a new seed or strategy from showing.
	Afresh func(s scene.Scene)

	name, title string
	examples    []watch.Example
	steadyOrder string // the heuristic that ticking "Steady" brings back
	treeOpen    bool

	focus   focus
	insight *insight
	causes  causes

	bench  string // the left column's tab
	stroke *studio.Stroke

	far  *distant
	near bool // the steps of this board have been wanted
}

// New returns the lab for scenes of a name.
func New(app *ui.App, name, title string) *Lab {
	l := &Lab{name: name, title: title, examples: watch.Examples(name), steadyOrder: "outward", bench: benches[0].Value, Brush: studio.Brush{Tool: studio.Pin, Size: 1}}
	l.Screen = NewScreen(app, func(s scene.Scene, view paint.View) { Setup(s).View = view }, &l.Session)
	return l
}

// Setup returns the solver's fields of a scene that has them.
func Setup(s scene.Scene) *scene.Solving { return s.(scene.Collapse).Setup() }

// Finished returns the solver at the end of the run, or nil unless that is known and has a picture.
func (l *Lab) Finished() *wfc.Solver {
	if end := l.Timeline.Scout(); end.Status() == wfc.Solved {
		return end.Solver
	}
	return nil
}

// Pane returns the lab's only one.
func (l *Lab) Pane() *Pane { return l.Panes[0] }

// Info implements [ui.Lab].
func (l *Lab) Info() ui.Info {
	return ui.Info{Name: l.name, Title: l.title, Landmark: "contradiction", Timeless: l.far != nil, Passive: !l.Painting(), Keys: []ui.Key{
		{Keys: "N", Does: "Next contradiction"}, {Keys: "Shift+arrows", Does: "Point at a cell"}, {Keys: "Enter Esc", Does: "Select that cell, or let it go"},
		{Keys: "1 2 3 4 5", Does: "The views"}, {Keys: "S", Does: "Slow motion"}, {Keys: "T", Does: "The search tree"}, {Keys: "R", Does: "A new seed"},
	}}
}

// Opening implements [ui.Lab].
func (l *Lab) Opening() scene.Document { return scene.Document{Scene: l.examples[0].Scene} }

// Show implements [ui.Lab].
func (l *Lab) Show(d scene.Document) error {
	next, before := d.Scene.(scene.Collapse), l.Board
	if lesson := scene.HeadOf(next).Lesson; lesson != nil && (before == nil || lesson != scene.HeadOf(l.Scene).Lesson) {
		l.bench = benches[0].Value // a task is answered by clicking cells, which would paint them
	}
	err := l.Showing(next.Setup().View, func() error { return l.Session.Show(next, d.Files) })
	if l.Board != before {
		l.insight, l.focus, l.near = &insight{focus: unfocused}, unfocused, false
		l.refill()
	}
	if err == nil {
		l.delegate()
	}
	return err
}

// Hide implements [ui.Lab].
func (l *Lab) Hide() {
	l.Screen.Hide()
	if l.far != nil && !l.far.job.Running() {
		l.far.camera = camera.Camera{} // so that it is painted again
	} else {
		l.recall()
	}
	l.causes.job.Stop()
	l.causes = causes{}
}

// Draw implements [ui.Lab].
func (l *Lab) Draw(stage *ui.Stage) (shown, again bool) {
	if l.sweeps = l.bench == "edit" || l.Painting(); l.far == nil {
		return l.draw(stage, l.lookInto)
	}
	l.drawDistant(stage)
	return true, false
}

// Click implements [ui.Lab] by selecting a cell, or letting it go.
func (l *Lab) Click(stage *ui.Stage) {
	if l.Painting() { // a pointer has painted already, and Enter has yet to
		if stage.X < 0 && stage.Pointing && l.begin(stage.Cursor) {
			l.Drop(0)
		}
		return
	}
	cell := l.Pane().CellAt(stage)
	if cell == l.Selected() || l.far != nil {
		cell = -1
	}
	l.selectCell(cell)
}

// Selected returns the scene's cell, or -1.
func (l *Lab) Selected() int {
	if at := l.Scene.Setup().Cell; at != nil {
		return l.Board.Cell(image.Point(*at))
	}
	return -1
}

// selectCell pauses, since a cell cannot be studied while it changes.
func (l *Lab) selectCell(cell int) {
	var at *scene.Point
	if cell >= 0 {
		at = new(scene.Point(l.Board.Place(cell)))
		l.App.Player.Pause()
	}
	l.focus.previewed, l.focus.questioned = -1, -1
	l.App.Look(func(s scene.Scene) { Setup(s).Cell = at })
}

// Key implements [ui.Lab].
func (l *Lab) Key(key string) bool {
	switch key {
	case "r":
		l.Reseed()
	case "s":
		l.App.ToggleSlow()
	case "t":
		l.toggleTree()
	case "escape":
		l.selectCell(-1)
	default:
		return l.ViewKey(key) || l.Pane().stepOnSheet(l.App.Stage(), key)
	}
	return true
}

// Plot implements [ui.Run].
func (l *Lab) Plot(img *image.NRGBA, unit int) { l.PlotOver(img, l.Length(), unit) }

// Explanations returns the panels that start the right column.
func (l *Lab) Explanations(more ...ui.Panel) []ui.Panel {
	steps := ui.While(func() bool { return l.far == nil }, l.toolsPanel(), l.slowPanel(), l.treePanel(), l.causesPanel(), l.cellPanel(), l.sumsPanel(), l.whyPanel())
	return slices.Concat([]ui.Panel{l.Pane().NarrationPanel(l.App, "What just happened")}, steps, more)
}

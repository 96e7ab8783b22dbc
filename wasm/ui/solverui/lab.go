//go:build js && wasm

// Package solverui is the part of a lab that shows the solver at work on a flat grid.
package solverui

import (
	"image"
	"math/rand/v2"
	"strconv"

	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

// A Lab implements all of [ui.Lab] but Layout, for which it offers panels.
type Lab struct {
	watch.Session
	App *ui.App

	name, title string
	examples    []watch.Example
	shows       int // counts the scenes shown
	swatches    map[*image.NRGBA]string

	painter paint.Painter
	sheet   *browser.Canvas // the painter's image
	drawn   drawn
	clock   clock

	report  *watch.Report
	summary string
	cell    inspected
}

// New returns the lab for scenes of a name.
func New(app *ui.App, name, title string) *Lab {
	return &Lab{App: app, name: name, title: title, examples: watch.Examples(name), sheet: browser.NewCanvas()}
}

// Info implements [ui.Lab].
func (l *Lab) Info() ui.Info {
	return ui.Info{Name: l.name, Title: l.title, Landmark: "contradiction", Keys: []ui.Key{{Keys: "1 2 3 4 5", Does: "The views"}, {Keys: "R", Does: "A new seed"}}}
}

// Opening implements [ui.Lab].
func (l *Lab) Opening() scene.Document { return scene.Document{Scene: l.examples[0].Scene} }

// Show implements [ui.Lab].
func (l *Lab) Show(d scene.Document) error {
	before := l.Board
	if err := l.Session.Show(d.Scene.(scene.Collapse), d.Files); err != nil {
		return err
	}
	if l.shows++; before == nil || before.Model != l.Board.Model {
		l.swatches, l.report, l.cell = map[*image.NRGBA]string{}, nil, inspected{}
	}
	return nil
}

// Work implements [ui.Lab].
func (l *Lab) Work() bool { return l.Timeline.Work() }

// Ready implements [ui.Lab].
func (l *Lab) Ready() bool {
	_, reached := l.Timeline.Now()
	return reached
}

// Key implements [ui.Lab].
func (l *Lab) Key(key string) bool {
	switch number, _ := strconv.Atoi(key); {
	case number >= 1 && number <= len(paint.Views):
		l.setView(paint.Views[number-1])
	case key == "r":
		l.reseed()
	default:
		return false
	}
	return true
}

// Plot implements [ui.Lab].
func (l *Lab) Plot(size image.Point, unit int) *image.NRGBA {
	var edits []int
	for _, change := range l.Scene.Solver().Changes {
		edits = append(edits, change.Step)
	}
	return paint.Plot(l.Timeline, edits, l.Length(), size, unit)
}

// Summary implements [ui.Lab].
func (l *Lab) Summary() string { return l.summary }

// ExportSize implements [ui.Lab].
func (l *Lab) ExportSize() (image.Point, int) {
	return l.Board.Size().Mul(l.Board.Span), scene.MaxScale(l.Board)
}

func solving(s scene.Scene) *scene.Solving { return s.(scene.Collapse).Solver() }

func (l *Lab) setView(view paint.View) {
	l.App.Look(func(s scene.Scene) { solving(s).View = view })
}

func (l *Lab) reseed() {
	// Four digits are easy to read out to a class.
	l.App.Edit("solver", func(s scene.Scene) { solving(s).Seed = 1000 + rand.Int64N(9000) })
}

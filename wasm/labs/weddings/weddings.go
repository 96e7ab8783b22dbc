//go:build js && wasm

// Package weddings is the lab that seats guests at round tables.
package weddings

import (
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/model/seating"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sheet"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

type lab struct {
	*solverui.Lab
	carried  *carried
	conflict conflict
}

// carried is a guest who is being dragged.
type carried struct {
	guest, from int
	moved       bool
}

// New returns the lab.
func New(app *ui.App) ui.Lab {
	l := &lab{Lab: solverui.New(app, "seating", "Seating")}
	l.OwnConflicts, l.Afresh = true, func(s scene.Scene) { s.(*scene.Seating).Former = nil }
	l.Extras = func(watch.Shown, int) []sheet.Shape {
		if c := l.carried; c != nil && c.moved {
			return sheet.Carried(l.plan().Guests, c.guest, app.Stage().Cursor)
		}
		return nil
	}
	return l
}

// plan returns the scene's, with everyone's present seat as their former one.
func (l *lab) plan() seating.Plan {
	plan := l.Board.Subject.(seating.Plan)
	if end := l.Finished(); end != nil {
		plan.Former = scene.Seated(l.Board, end)
	}
	return plan
}

func (l *lab) Info() ui.Info {
	info := l.Lab.Info()
	info.Passive = false
	return info
}

func (l *lab) Show(d scene.Document) error {
	l.carried = nil
	return l.Lab.Show(d)
}

func (l *lab) Layout() ui.Layout {
	return ui.Layout{
		Left:    []ui.Panel{l.guestsPanel(), l.rulesPanel(), l.tablesPanel(), l.SolverPanel("")},
		Above:   []ui.Panel{l.ViewsPanel()},
		Below:   solverui.MarksLegend(),
		Right:   slices.Insert(l.Explanations(), 1, l.conflictPanel(), l.pinPanel()),
		Caption: solverui.PlotLegend(),
	}
}

func (l *lab) Exports() []ui.Export {
	return []ui.Export{
		{Format: "svg", MediaType: "image/svg+xml", Label: "Plan to print (SVG)", About: "The finished floor plan. Open it in a browser and print it at any size."},
		{Format: "csv", MediaType: "text/csv", Label: "List (CSV)", About: "The table and seat of each guest, for a spreadsheet."},
	}
}

func (l *lab) change(place string, plan seating.Plan) {
	l.App.Revise(place, func(d *scene.Document) error {
		s := d.Scene.(*scene.Seating)
		s.Wedding = scene.Wedding(plan)
		watch.KeepWeights(&s.Solving, func(name string) bool { return name == "" || slices.Contains(plan.Guests, name) })
		return ui.Plainly(plan.Check())
	})
}

// Grab implements [ui.Handler].
func (l *lab) Grab(stage *ui.Stage, _ int, x, y float64) bool {
	at, _ := stage.Camera.SquareAt(x, y)
	seat := l.Pane().Sheet.CellAt(at)
	if seat < 0 || l.carried != nil || stage.Pinching() {
		return false
	}
	if options := l.Now().Options(seat); options.Count() == 1 && options.First() < len(l.plan().Guests) {
		l.carried = &carried{guest: options.First(), from: seat}
	}
	return l.carried != nil
}

// Hold implements [ui.Handler].
func (l *lab) Hold(stage *ui.Stage, _ int, _, _ float64) {
	if c := l.carried; c != nil && l.Pane().CellAt(stage) != c.from {
		c.moved = true
	}
}

// Drop implements [ui.Handler]. A guest who has not left their seat was only clicked.
func (l *lab) Drop(int) {
	c, stage := l.carried, l.App.Stage()
	l.carried = nil
	switch seat := l.Pane().CellAt(stage); {
	case c == nil:
	case !c.moved:
		l.Click(stage)
	case seat >= 0:
		l.pin(l.plan().Guests[c.guest], l.Board.Place(seat))
	}
	l.App.Wake()
}

func (l *lab) pin(guest string, seat image.Point) {
	l.change("rules", l.plan().Pinned(guest, seat.Y, seat.X))
}

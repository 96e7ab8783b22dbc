//go:build js && wasm

// Package mazes is the lab in which a maze is drawn and searched.
package mazes

import (
	"fmt"

	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

type lab struct {
	explore.Session
	app   *ui.App
	pen   explore.Pen
	grip  *grip
	easel easel
	// report is what the panels show. It lags a little while the search keeps changing.
	report *report
}

// New returns the lab.
func New(app *ui.App) ui.Lab {
	return &lab{app: app, pen: explore.Pen{Tool: "brush", Cost: maze.Wall, Size: 1}, easel: easel{sheet: browser.NewCanvas()}, report: &report{}}
}

func (l *lab) Info() ui.Info {
	info := ui.Info{Name: "maze", Title: "Maze", Keys: keys}
	if l.Scene != nil && l.Scene.View == "race" {
		info.Landmark = "finish"
	}
	return info
}

func (l *lab) Opening() scene.Document { return scene.Document{Scene: explore.Presets[0].Scene(nil)} }

func (l *lab) Show(d scene.Document) error { return l.Session.Show(d.Scene.(*scene.Maze), d.Files) }

func (l *lab) Hide() { l.grip, l.easel.drawn = nil, drawn{} }

func (l *lab) Summary() string { return l.report.summary }

func (l *lab) summary() string {
	if _, ended := l.Known(); !ended {
		return "Searching…"
	}
	summary := fmt.Sprintf("Step %s of %s", narrate.Number(l.Step()), narrate.Number(l.Length()))
	if lane := l.Lanes[0]; l.Scene.View != "race" {
		summary += fmt.Sprintf(" · %s visited · %s in the frontier", narrate.Number(lane.Visited), narrate.Number(lane.Waiting()))
	}
	return summary
}

func (l *lab) Exports() []ui.Export {
	picture := l.Scene.Picture(l.Course.Grid)
	return []ui.Export{
		{Format: "png", MediaType: "image/png", Label: "Picture (PNG)", About: "The grid at this step, with the path once it is found.", Picture: &picture},
		{Format: "map", MediaType: "text/plain", Label: "Moving AI map", About: "Walls and floor, as the benchmarks have them. Rough terrain is written as digits, which other programs may not read."},
	}
}

func (l *lab) Layout() ui.Layout {
	return ui.Layout{
		Left: []ui.Panel{
			l.presetsPanel(), l.app.OpenPanel("Open a Moving AI .map with its .scen, an image, or a saved scene"),
			l.wallsPanel(), l.routesPanel(), l.searchPanel(), l.movesPanel(), l.mazePanel(),
		},
		Above:   []ui.Panel{l.viewsPanel(), l.toolsPanel()},
		Below:   []ui.Panel{l.legendPanel()},
		Right:   []ui.Panel{l.racePanel(), l.narrationPanel(), l.codePanel(), l.queuePanel(), l.cellPanel()},
		Caption: ui.Legend("entropy", "The size of the frontier"),
	}
}

// edit changes a setting, and lifts a pen that the keys have put down.
func (l *lab) edit(place string, change func(s *scene.Maze)) {
	l.letGo()
	l.app.Edit(place, func(s scene.Scene) { change(s.(*scene.Maze)) })
}

// drag makes one edit of a gesture on the maze, and shows the path that results.
func (l *lab) drag(change func(s *scene.Maze)) {
	l.app.Drag("stage", func(s scene.Scene, _ int) {
		l.app.Player.Seek(timeline.End)
		change(s.(*scene.Maze))
	})
}

func (l *lab) setView(view string) {
	if view != "race" || l.Scene.View == view {
		l.app.Look(func(s scene.Scene) { s.(*scene.Maze).View = view })
	} else if l.app.Edit("stage", func(s scene.Scene) { s.(*scene.Maze).View = view }) {
		l.app.Player.Seek(0)
		l.app.Player.Play()
		l.app.Settle()
	}
}

//go:build js && wasm

// Package metaballs is the lab of balls whose energies add up.
package metaballs

import (
	"slices"

	"github.com/collapselab/collapselab/core/motion"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sculpt"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

type lab struct {
	sculpt.Session
	app   *ui.App
	grips grips
	easel easel
	// report is what the panels show. It lags a little while the picture keeps changing.
	report report
}

// New returns the lab.
func New(app *ui.App) ui.Lab { return &lab{app: app, easel: easel{sheet: browser.NewCanvas()}} }

func (l *lab) Info() ui.Info {
	info := ui.Info{Name: "metaballs", Title: "Metaballs", Keys: keys}
	if l.Scene != nil {
		if info.Timeless = l.Scene.View != "squares" && !l.Scene.Moves(); l.Scene.View == "squares" {
			info.Landmark = "crossing"
		}
	}
	return info
}

func (l *lab) Opening() scene.Document { return scene.Document{Scene: sculpt.Presets[0].Scene()} }

func (l *lab) Show(d scene.Document) error { return l.Session.Show(d.Scene.(*scene.Metaballs)) }

func (l *lab) Hide() { l.grips, l.Spoons, l.easel.drawn = grips{}, nil, drawn{} }

func (l *lab) Summary() string { return l.report.summary }

func (l *lab) Exports() []ui.Export {
	picture := l.Scene.Picture()
	var shown scene.Scene
	if l.Stirred() { // which the scene does not hold
		frozen := *l.Scene
		frozen.Balls, frozen.Count, frozen.Motion = l.Snapshot(), 0, motion.None
		shown = &frozen
	}
	return []ui.Export{
		{Format: "png", MediaType: "image/png", Label: "Picture (PNG)", About: "This frame, worked out afresh at the larger size, without the marks.", Picture: &picture, Scene: shown},
		{Format: "svg", MediaType: "image/svg+xml", Label: "Outline (SVG)", About: "Closed rings with their holes: from the coarse grid in the Squares view, and otherwise from a fine one.", Scene: shown},
	}
}

func (l *lab) Layout() ui.Layout {
	return ui.Layout{
		Left:  []ui.Panel{l.presetsPanel(), l.ballPanel(), l.fieldPanel(), l.lookPanel(), l.motionPanel()},
		Above: []ui.Panel{l.viewsPanel()},
		Below: []ui.Panel{l.hintPanel()},
		Right: []ui.Panel{l.squaresPanel(), l.probePanel(), l.sectionPanel()},
	}
}

// drag makes one edit of a gesture. It leaves playback alone.
func (l *lab) drag(place string, change func(s *scene.Metaballs)) {
	l.app.Drag(place, func(s scene.Scene, _ int) { change(s.(*scene.Metaballs)) })
}

func (l *lab) edit(place string, change func(s *scene.Metaballs)) {
	l.drag(place, change)
	l.app.Release()
}

// restart makes an edit after which the steps are others, and plays them from the start.
func (l *lab) restart(place string, change func(s *scene.Metaballs)) {
	if l.app.Edit(place, func(s scene.Scene) { change(s.(*scene.Metaballs)) }) {
		l.app.Player.Seek(0)
		l.app.Player.Play()
		l.app.Settle()
	}
}

// rearrange edits the balls where they are now. If they move, they go on from there.
func (l *lab) rearrange(change func(s *scene.Metaballs)) {
	balls := l.Snapshot()
	l.edit("ball", func(s *scene.Metaballs) {
		l.startFrom(s, balls)
		change(s)
	})
}

// startFrom makes balls the first frame. It belongs inside an edit, so that undo keeps the frame before.
func (l *lab) startFrom(s *scene.Metaballs, balls scene.Balls) {
	s.Balls, s.Count = slices.Clone(balls), 0
	if playing := l.app.Player.Playing(); s.Moves() {
		if l.app.Player.Seek(0); playing {
			l.app.Player.Play()
		}
	}
}

// selected returns the ball that the scene has selected, if it can be handled.
func (l *lab) selected() (ball int, found bool) {
	if l.Scene.Ball == nil || !l.Handled() {
		return 0, false
	}
	return *l.Scene.Ball, true
}

func (l *lab) selectBall(ball *int) {
	l.app.Look(func(s scene.Scene) { s.(*scene.Metaballs).Ball = ball })
}

// changeBall makes one edit of a gesture to the selected ball, wherever its motion has taken it.
func (l *lab) changeBall(change func(b *scene.Ball)) {
	l.drag("ball", func(s *scene.Metaballs) {
		if l.Own(s); s.Ball != nil {
			change(&s.Balls[*s.Ball])
		}
	})
}

func (l *lab) setView(view string) {
	switch was := l.Scene.View; {
	case view == was:
	case view != "squares" && was != "squares":
		l.app.Look(func(s scene.Scene) { s.(*scene.Metaballs).View = view })
	case l.Scene.Moves(): // the squares march over this very frame
		balls := l.Snapshot()
		l.restart("squares", func(s *scene.Metaballs) { s.View, s.Balls, s.Count = view, balls, 0 })
	default:
		l.restart("squares", func(s *scene.Metaballs) { s.View = view })
	}
}

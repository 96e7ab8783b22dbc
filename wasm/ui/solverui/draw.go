//go:build js && wasm

package solverui

import (
	"math"
	"time"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

const (
	// The stage keeps the last picture for this long before it shows the solver on its way to the next.
	patience = 250 * time.Millisecond
	// While the steps fly by, the panels change only this often.
	reportInterval = 200 * time.Millisecond
	// Propagation is drawn spreading over this time.
	rippleTime = 450 * time.Millisecond
)

// drawn is all that decides what the stage shows.
type drawn struct {
	run    run
	camera camera.Camera
	cursor int // a cell, or -1
	ripple float64
	paused bool
}

type run struct {
	shows, step int
	reached     bool
	ended       bool // the scout has found the last step
}

type clock struct {
	current  time.Time // when the stage last showed the step that was wanted, or gave up waiting for it
	waiting  bool
	stepped  time.Time // when the step shown last changed
	reported time.Time
	run      run // that was reported
}

// inspected is the cell that the right column describes.
type inspected struct {
	*watch.Cell
	pointed bool
}

// Draw implements [ui.Lab].
func (l *Lab) Draw(stage *ui.Stage) (shown, again bool) {
	now := time.Now()
	m, reached := l.Timeline.Now()
	if !reached && !l.clock.waiting {
		l.clock.current = now
	}
	if l.clock.waiting = !reached; !reached && now.Sub(l.clock.current) < patience {
		return false, true
	}
	l.clock.current = now

	stage.Camera.Cover(l.Board.Size())
	_, ended := l.Known()
	d := drawn{run: run{l.shows, m.Steps(), reached, ended}, camera: stage.Camera, cursor: -1, paused: !l.App.Player.Playing()}
	if stage.Pointing && stage.Cursor.In(stage.Camera.World()) {
		d.cursor, _ = l.Board.CellAt(stage.Cursor.X, stage.Cursor.Y)
	}
	if d.run.step != l.drawn.run.step {
		l.clock.stepped = now
	}
	d.ripple = l.ripple(now)
	if d != l.drawn {
		l.paint(stage, m)
		if reached {
			marks{stage, l.Board, browser.Density()}.draw(m, d)
		}
	}

	pointed, due := d.cursor != l.drawn.cursor, d.paused || l.App.Player.Lingering() || d.run.shows != l.clock.run.shows || now.Sub(l.clock.reported) >= reportInterval
	if stale := d.run != l.clock.run; stale && due {
		l.describe(m)
		l.clock.reported, l.clock.run, pointed = now, d.run, true
	}
	if pointed {
		l.inspect(m, d.cursor)
	}
	l.drawn = d
	return true, d.ripple < 1
}

// ripple returns how much of the last step's propagation to show. It spreads only if there is time to watch.
func (l *Lab) ripple(now time.Time) float64 {
	seconds := rippleTime.Seconds()
	if p := &l.App.Player; p.Playing() && !p.Lingering() {
		seconds = min(seconds, 0.8/p.Speed())
	}
	if seconds < 0.1 || l.App.Player.AtEnd() || browser.ReducedMotion() {
		return 1
	}
	return min(now.Sub(l.clock.stepped).Seconds()/seconds, 1)
}

func (l *Lab) paint(stage *ui.Stage, m *timeline.Moment) {
	window, pitch := stage.Camera.Window(), stage.Camera.Pitch()
	stage.ClearRect(0, 0, float64(stage.Size.X), float64(stage.Size.Y))
	if window.Empty() {
		return
	}
	changed := l.painter.Paint(l.Frame(m), window, int(math.Ceil(pitch)))
	l.sheet.Put(l.painter.Image, changed)
	left, top := stage.Camera.Corner(window.Min)
	stage.Draw(l.sheet, left, top, float64(window.Dx())*pitch, float64(window.Dy())*pitch)
}

func (l *Lab) describe(m *timeline.Moment) {
	l.report = new(l.Report(m))
	l.summary = "Step " + narrate.Number(m.Steps())
	if known, ended := l.Known(); ended {
		l.summary += " of " + narrate.Number(known)
	}
	l.summary += " · " + l.report.Summary
}

func (l *Lab) inspect(m *timeline.Moment, cell int) {
	pointed := cell >= 0
	found := pointed
	if !pointed {
		cell, found = watch.Focus(m)
	}
	if l.cell = (inspected{pointed: pointed}); found {
		l.cell.Cell = l.Cell(m, cell)
	}
}

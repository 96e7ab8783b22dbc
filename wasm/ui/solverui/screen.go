//go:build js && wasm

package solverui

import (
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sheet"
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

// A Pane is one session's place on the stage.
type Pane struct {
	*watch.Session
	// Report is about the step shown, or a moment before it. It is nil until there is one for these rules.
	Report *watch.Report

	// Sheet is set if the board is no grid.
	Sheet *sheet.Sheet

	version     timeline.Version
	model       *model.Model
	origin      image.Point
	painter     paint.Painter
	canvas      *browser.Canvas // the painter's image
	swatches    map[*image.NRGBA]string
	translucent bool
}

// A Screen shows one or two sessions side by side, in one view.
type Screen struct {
	App   *ui.App
	Panes []*Pane
	// Extras, if set, returns shapes to draw over a sheet. It is called for each frame that shows the step wanted.
	Extras func(shown watch.Shown, cursor int) []sheet.Shape

	extras  []sheet.Shape
	view    paint.View
	depth   int
	setView func(s scene.Scene, view paint.View)
	shows   int // counts the changes of run or view
	legend  paint.Legend
	summary string

	drawn    drawn
	reported run
	waiting  bool
	// sweeps has a picture that is on its way painted over the last one at once, so that a stroke never lags.
	sweeps bool
	// When the stage last showed the step that was wanted or gave up waiting for it, when that step
	// changed, and when the panels were last told.
	currentAt, steppedAt, reportedAt time.Time
}

// drawn is all that decides what the stage shows.
type drawn struct {
	run     run
	camera  camera.Camera
	cursor  int // a cell of the first pane, or -1
	ripple  float64
	paused  bool
	insight *insight
}

type run struct {
	shows, steps, tick int
	slow               bool
	reached, ended     bool
}

// NewScreen returns a screen for sessions. SetView stores a view in their scene.
func NewScreen(app *ui.App, setView func(s scene.Scene, view paint.View), sessions ...*watch.Session) *Screen {
	s := &Screen{App: app, setView: setView}
	for _, session := range sessions {
		s.Panes = append(s.Panes, &Pane{Session: session, canvas: browser.NewCanvas()})
	}
	return s
}

// Showing runs a function that gives the sessions a new scene, and takes note if it succeeds.
func (s *Screen) Showing(view paint.View, show func() error) error {
	if err := show(); err != nil {
		return err
	}
	if depth := s.Panes[0].Scene.Setup().Depth; view != s.view || depth != s.depth {
		s.view, s.depth, s.shows = view, depth, s.shows+1
	}
	for _, p := range s.Panes {
		if version := p.Timeline.Version(); version != p.version {
			p.version, s.shows = version, s.shows+1
		}
		if p.model != p.Board.Model {
			p.model, p.Report, p.swatches, p.translucent = p.Board.Model, nil, map[*image.NRGBA]string{}, p.Board.Translucent()
			p.Sheet = sheet.Of(p.Board)
		}
	}
	return nil
}

// Hide implements [ui.Lab].
func (s *Screen) Hide() { s.drawn = drawn{} }

// Ready implements [ui.Run].
func (s *Screen) Ready() bool {
	for _, p := range s.Panes {
		if !p.Now().Reached || p.Unanswered() {
			return false
		}
	}
	return true
}

// Summary implements [ui.Run].
func (s *Screen) Summary() string { return s.summary }

// PlotOver draws each pane's run in a band of its own.
func (s *Screen) PlotOver(img *image.NRGBA, length, unit int) {
	size, count := img.Rect.Size(), len(s.Panes)
	for i, p := range s.Panes {
		paint.Plot(img, image.Rect(0, size.Y*i/count, size.X, size.Y*(i+1)/count), p.Timeline, length, unit)
	}
}

// Exports implements [ui.Lab].
func (s *Screen) Exports() []ui.Export {
	picture := scene.PictureOf(s.boards()...)
	return []ui.Export{
		{Format: "png", MediaType: "image/png", Label: "Picture (PNG)", About: "This step in this view, without the marks.", Picture: &picture},
		{Format: "gif", MediaType: "image/gif", Label: "Animation (GIF)", About: "The run from its start to this step, in this view.", Picture: &picture},
	}
}

func (s *Screen) boards() (boards []*model.Board) {
	for _, p := range s.Panes {
		boards = append(boards, p.Board)
	}
	return boards
}

// ViewKey switches the view if a key is a view's number.
func (s *Screen) ViewKey(key string) bool {
	number, _ := strconv.Atoi(key)
	if number < 1 || number > len(paint.Views) {
		return false
	}
	s.look(paint.Views[number-1])
	return true
}

func (s *Screen) look(view paint.View) { s.App.Look(func(sc scene.Scene) { s.setView(sc, view) }) }

// Draw implements [ui.Lab].
func (s *Screen) Draw(stage *ui.Stage) (shown, again bool) { return s.draw(stage, nil) }

// draw takes a function, if any, that finds out more about the first pane. Fresh says that its report is new.
func (s *Screen) draw(stage *ui.Stage, look func(shown watch.Shown, cursor int, fresh bool) *insight) (_, again bool) {
	now, shown := time.Now(), make([]watch.Shown, len(s.Panes))
	d := drawn{run: run{shows: s.shows, reached: true, ended: true}, cursor: -1, paused: !s.App.Player.Playing()}
	for i, p := range s.Panes {
		shown[i] = p.Now()
		_, ended := p.Known()
		d.run.steps, d.run.tick, d.run.slow = d.run.steps+shown[i].Steps(), shown[i].Tick, shown[i].Slow != nil
		d.run.reached, d.run.ended = d.run.reached && shown[i].Reached, d.run.ended && ended
	}
	if !d.run.reached && !s.waiting {
		s.currentAt = now
	}
	if s.waiting = !d.run.reached; s.waiting && !s.sweeps && now.Sub(s.currentAt) < patience {
		return false, true
	}
	if s.currentAt = now; d.run.steps != s.drawn.run.steps {
		s.steppedAt = now
	}

	s.arrange(&stage.Camera)
	d.camera, d.ripple = stage.Camera, s.ripple(now)
	if look != nil {
		d.cursor = s.Panes[0].CellAt(stage)
	}
	due := d.paused || d.run.slow || s.App.Player.Lingering() || d.run.shows != s.reported.shows || now.Sub(s.reportedAt) >= reportInterval
	fresh := due && d.run != s.reported && (!s.waiting || !s.sweeps || !s.App.Dragging())
	if fresh {
		s.describe(shown)
		s.reported, s.reportedAt = d.run, now
	}
	if look != nil {
		d.insight = look(shown[0], d.cursor, fresh)
	}
	var extras []sheet.Shape
	if s.Extras != nil && d.run.reached {
		extras = s.Extras(shown[0], d.cursor)
	}
	if d != s.drawn || !slices.Equal(extras, s.extras) {
		stage.ClearRect(0, 0, float64(stage.Size.X), float64(stage.Size.Y))
		for i, p := range s.Panes {
			if p.paint(stage, s.frame(i, shown[i])); shown[i].Reached {
				marks{stage, p, browser.Density()}.draw(shown[i], d, s.view)
			}
		}
		drawShapes(stage, extras)
	}
	s.drawn, s.extras = d, extras
	return true, d.ripple < 1 || !s.Ready()
}

func (s *Screen) frame(pane int, shown watch.Shown) paint.Frame {
	return paint.Frame{Board: s.Panes[pane].Board, View: s.view, Wave: shown.Wave(), Past: shown.Moment, Depth: s.depth, Over: s.sweeps && !shown.Reached}
}

func (s *Screen) arrange(c *camera.Camera) {
	if only := s.Panes[0].Sheet; only != nil {
		c.Cover(only.Size)
		return
	}
	var sizes []image.Point
	gap := s.Panes[0].Board.Width/16 + 1
	for _, p := range s.Panes {
		p.origin.X = paint.RowSize(sizes, gap).X + gap
		sizes = append(sizes, p.Board.Size())
	}
	c.Cover(paint.RowSize(sizes, gap))
}

// ripple returns how much of the last step's propagation to show. It spreads only if there is time to watch.
func (s *Screen) ripple(now time.Time) float64 {
	p, seconds := s.App.Player, rippleTime.Seconds()
	if p.Playing() && !p.Lingering() {
		seconds = min(seconds, 0.8/p.Speed())
	}
	if since := now.Sub(s.steppedAt).Seconds(); seconds > 0.1 && since < seconds && !p.AtEnd() && !p.Slow() && !browser.ReducedMotion() {
		return since / seconds
	}
	return 1
}

func (s *Screen) describe(shown []watch.Shown) {
	step, length, ended := 0, 0, true
	for i, p := range s.Panes {
		p.Report = new(p.Session.Report(shown[i]))
		known, over := p.Known()
		step, length, ended = max(step, shown[i].Steps()), max(length, known), ended && over
	}
	frame := s.frame(0, shown[0])
	s.legend, s.summary = frame.Legend(), "Step "+narrate.Number(step)
	if ended {
		s.summary += " of " + narrate.Number(length)
	}
	if len(s.Panes) == 1 {
		s.summary += " · " + s.Panes[0].Report.Summary()
	}
}

func (p *Pane) paint(stage *ui.Stage, frame paint.Frame) {
	if p.Sheet != nil {
		drawShapes(stage, p.Sheet.Draw(frame))
		return
	}
	window, pitch := p.window(stage), stage.Camera.Pitch()
	if window.Empty() {
		return
	}
	changed := p.painter.Paint(frame, window, int(math.Ceil(pitch)))
	p.canvas.Put(p.painter.Image, changed)
	left, top := stage.Camera.Corner(window.Min.Add(p.origin))
	width, height := float64(window.Dx())*pitch, float64(window.Dy())*pitch
	if p.translucent {
		stage.Chequer(left, top, width, height)
	}
	stage.Draw(p.canvas, left, top, width, height)
}

// window returns the pane's squares that are in view.
func (p *Pane) window(stage *ui.Stage) image.Rectangle {
	return stage.Camera.Window().Sub(p.origin).Intersect(image.Rectangle{Max: p.Board.Size()})
}

//go:build js && wasm

package metaballs

import (
	"math"
	"slices"
	"time"

	"github.com/collapselab/collapselab/core/motion"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sculpt"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

// reach is how near, in CSS pixels, a pointer must be to a handle.
const reach = 16

// doubleClick is the most time between two clicks that add a ball.
const doubleClick = 450 * time.Millisecond

// A grip is one pointer's hold on a ball, an end of the cross-section, that whole line, or the fluid.
type grip struct {
	ball int   // or -1
	ends []int // of the line
	// Where the pointer went down, where it is, and where the spoon was in the last frame.
	fromX, fromY, x, y, lastX, lastY float64
}

// grips are all pointers of one gesture. Each edit starts afresh from the scene as that found it.
type grips struct {
	byPointer map[int]*grip
	all       []*grip // those that have let go too
	epoch     int     // of the document that they hold
	balls     scene.Balls
	line      *[4]float64
	resume    bool
	clicked   time.Time
}

// placeOf returns the pixel of the picture at a point of the stage.
func placeOf(stage *ui.Stage, x, y float64) (float64, float64) {
	x, y = stage.Camera.PointAt(x, y)
	return x - 0.5, y - 0.5
}

func (l *lab) Grab(stage *ui.Stage, pointer int, x, y float64) bool {
	x, y = placeOf(stage, x, y)
	near := reach * browser.Density() / stage.Camera.Pitch()
	g := &grip{ball: -1, ends: l.EndsAt(x, y, near), fromX: x, fromY: y, x: x, y: y, lastX: x, lastY: y}
	if ball, found := l.BallAt(x, y, near); found && l.Handled() && len(g.ends) != 1 {
		if b := l.Field().Balls[ball]; g.ends == nil || math.Hypot(b.X-x, b.Y-y) <= near {
			g.ball, g.ends = ball, nil
		}
	}
	if g.ball < 0 && g.ends == nil && l.Handled() {
		return false
	}

	gs := &l.grips
	if len(gs.byPointer) == 0 || l.app.Epoch() != gs.epoch {
		*gs = grips{byPointer: map[int]*grip{}, epoch: l.app.Epoch(), balls: l.Snapshot(), line: l.Scene.Section}
	}
	gs.byPointer[pointer], gs.all = g, append(gs.all, g)
	switch {
	case g.ball >= 0:
		if l.Scene.Moves() && l.app.Player.Playing() {
			gs.resume = true
			l.app.Player.Pause()
		}
		l.selectBall(&g.ball)
	case g.ends == nil: // a spoon does nothing in a fluid that stands still
		l.app.Player.Play()
	}
	return true
}

func (l *lab) Hold(stage *ui.Stage, pointer int, x, y float64) {
	gs := &l.grips
	g := gs.byPointer[pointer]
	if g.x, g.y = placeOf(stage, x, y); g.ball < 0 && g.ends == nil {
		return
	}
	holdsBalls := slices.ContainsFunc(gs.all, func(g *grip) bool { return g.ball >= 0 })
	balls, line, all := gs.balls, gs.line, gs.all
	l.drag("ball", func(s *scene.Metaballs) {
		if holdsBalls {
			l.startFrom(s, balls)
		}
		if line != nil {
			s.Section = new(*line)
		}
		for _, g := range all {
			dx, dy := g.x-g.fromX, g.y-g.fromY
			if g.ball >= 0 {
				sculpt.Place(s, g.ball, s.Balls[g.ball].X+dx, s.Balls[g.ball].Y+dy)
			}
			for _, end := range g.ends {
				sculpt.MoveEnd(s, end, dx, dy)
			}
		}
	})
}

func (l *lab) Drop(pointer int) {
	gs := &l.grips
	if delete(gs.byPointer, pointer); len(gs.byPointer) > 0 {
		return
	}
	if l.app.Release(); gs.resume {
		l.app.Player.Play()
		l.app.Wake()
	}
}

// stir gives the fluid a spoon for each pointer that is down in it.
func (l *lab) stir() {
	l.Spoons = l.Spoons[:0]
	if l.app.Epoch() != l.grips.epoch {
		return
	}
	for _, g := range l.grips.byPointer {
		if g.ball < 0 && g.ends == nil {
			l.Spoons = append(l.Spoons, motion.Spoon{X: g.x, Y: g.y, DX: g.x - g.lastX, DY: g.y - g.lastY})
			g.lastX, g.lastY = g.x, g.y
		}
	}
}

// Click, away from all balls, lets the selected one go. A second click adds one.
func (l *lab) Click(stage *ui.Stage) {
	if !l.Handled() {
		return
	}
	if time.Since(l.grips.clicked) < doubleClick && stage.Pointing {
		l.grips.clicked = time.Time{}
		l.rearrange(func(s *scene.Metaballs) { sculpt.Add(s, float64(stage.Cursor.X), float64(stage.Cursor.Y)) })
		return
	}
	l.grips.clicked = time.Now()
	l.selectBall(nil)
}

//go:build js && wasm

package mazes

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

// noEnd is the end of a grip that draws.
const noEnd = -1

// A grip is a gesture: an end of the route being dragged, or a stroke being drawn. Each edit starts afresh
// from the scene as the gesture found it.
type grip struct {
	end     int
	at      image.Point
	ends    [2]image.Point
	pen     explore.Pen
	stroke  maze.Stroke
	earlier []maze.Stroke

	epoch         int // of the document that it holds
	byKeys, begun bool
}

func (l *lab) take(end int, at image.Point) *grip {
	l.grip = &grip{end: end, at: at, ends: l.Ends(), pen: l.pen, stroke: l.pen.Begin(at), earlier: l.Scene.Strokes, epoch: l.app.Epoch()}
	return l.grip
}

// held returns the gesture under way, if it is still about this document.
func (l *lab) held() *grip {
	if l.grip == nil || l.grip.epoch != l.app.Epoch() {
		return nil
	}
	return l.grip
}

func (l *lab) apply(g *grip) {
	g.begun = true
	ends, stroke := g.ends, g.stroke
	if g.end == noEnd {
		l.drag(func(s *scene.Maze) { l.Session.Draw(s, g.earlier, stroke) })
		return
	}
	ends[g.end] = g.at
	l.drag(func(s *scene.Maze) { l.Place(s, ends) })
}

func (l *lab) moveTo(g *grip, at image.Point) {
	if at != g.at {
		g.at, g.stroke = at, g.pen.Extend(g.stroke, at)
		l.apply(g)
	}
}

// cancel takes back the gesture under way.
func (l *lab) cancel() {
	g := l.held()
	if l.letGo(); g != nil && g.begun {
		l.app.Undo()
	}
}

func (l *lab) letGo() {
	l.grip = nil
	l.app.Release()
}

// reach is how near, in CSS pixels, a mouse or a finger must be to an end.
var reach = map[bool]float64{false: 11, true: 22}

// endAt returns the end of the route whose marker is at a point of the stage.
func (l *lab) endAt(stage *ui.Stage, x, y float64) int {
	x, y = stage.Camera.PointAt(x, y)
	end, nearest := noEnd, max(0.55, reach[stage.Touched]*browser.Density()/stage.Camera.Pitch())
	for i, at := range l.Ends() {
		if distance := math.Hypot(float64(at.X)+0.5-x, float64(at.Y)+0.5-y); distance <= nearest {
			end, nearest = i, distance
		}
	}
	return end
}

func (l *lab) Grab(stage *ui.Stage, _ int, x, y float64) bool {
	if g := l.held(); g != nil && !g.byKeys {
		if !g.begun { // a second finger, so they pinch
			l.grip = nil
			stage.Pinch()
		}
		return false
	}
	l.letGo()
	at, within := stage.Camera.SquareAt(x, y)
	switch end := l.endAt(stage, x, y); {
	case stage.Pinching():
		return false
	case end != noEnd:
		l.take(end, at)
	case !within || l.pen.Tool == "hand":
		return false
	case stage.Touched: // it draws once it moves or lifts, since a second finger may follow
		l.take(noEnd, at)
	default:
		l.apply(l.take(noEnd, at))
	}
	return true
}

func (l *lab) Hold(stage *ui.Stage, _ int, x, y float64) {
	at, _ := stage.Camera.SquareAt(x, y)
	beyond := stage.Camera.World().Inset(-scene.MaxBrush)
	if g := l.held(); g != nil {
		l.moveTo(g, image.Pt(min(max(at.X, beyond.Min.X), beyond.Max.X), min(max(at.Y, beyond.Min.Y), beyond.Max.Y)))
	}
}

func (l *lab) Drop(int) {
	if g := l.held(); g != nil && !g.begun && g.end == noEnd {
		l.apply(g)
	}
	l.letGo()
}

// Click is Enter, since Grab takes the pointer. It draws at the cursor, and for all but a fill puts the pen down or lifts it.
func (l *lab) Click(stage *ui.Stage) {
	if l.held() != nil {
		l.letGo()
	} else if stage.Pointing && l.pen.Tool != "hand" && !stage.Pinching() {
		g := l.take(noEnd, stage.Cursor)
		g.byKeys = true
		if l.apply(g); l.pen.Tool == "fill" {
			l.letGo()
		}
	}
}

var keys = []ui.Key{
	{Keys: "Shift+arrows", Does: "Point at a cell"},
	{Keys: "Enter Esc", Does: "Put the pen down there or lift it; take the stroke back"},
	{Keys: "A B", Does: "Put the start or the goal there"},
	{Keys: "D L R F H", Does: "Brush, line, rectangle, fill, hand"},
	{Keys: "W E T", Does: "Wall, floor, the next terrain"},
	{Keys: "1 2 3", Does: "The views"},
	{Keys: "S", Does: "Slow motion"},
	{Keys: "N", Does: "Next finish, in a race"},
}

var toolKeys = []string{"d", "l", "r", "f", "h"}

func (l *lab) Key(key string) bool {
	tool, view := slices.Index(toolKeys, key), slices.Index([]string{"1", "2", "3"}, key)
	switch end, stage := slices.Index([]string{"a", "b"}, key), l.app.Stage(); {
	case tool >= 0:
		l.pick(explore.Tools[tool], l.pen.Cost)
	case key == "w":
		l.paintWith(maze.Wall)
	case key == "e":
		l.paintWith(maze.Floor)
	case key == "t":
		l.paintWith(paints[2+max(slices.Index(paints, l.pen.Cost)-1, 0)%(len(paints)-2)])
	case view >= 0:
		l.setView(scene.MazeViews[view])
	case key == "s":
		l.app.ToggleSlow()
	case strings.HasPrefix(key, "shift+") && l.held() != nil && stage.MoveCursor(key[len("shift+"):]):
		l.moveTo(l.grip, stage.Cursor)
	case key == "escape":
		l.cancel()
	case end >= 0 && stage.Pointing:
		l.letGo()
		l.apply(l.take(end, stage.Cursor))
		l.letGo()
	default:
		return false
	}
	return true
}

func (l *lab) pick(tool string, cost int) {
	l.letGo()
	l.pen.Tool, l.pen.Cost = tool, cost
	l.app.Wake()
}

func (l *lab) paintWith(cost int) {
	if l.pen.Tool == "hand" {
		l.pen.Tool = "brush"
	}
	l.pick(l.pen.Tool, cost)
}

package explore

import (
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/scene"
)

// Ends returns the route that is shown.
func (s *Session) Ends() [2]image.Point { return [2]image.Point{s.Course.Start, s.Course.Goal} }

// Place puts the ends of a scene's route on the open cells nearest to two points.
// If the scene is not valid, or has no such cell, showing it will say so.
func (s *Session) Place(next *scene.Maze, ends [2]image.Point) {
	grid, err := s.surveyor.Grid(next, s.Files)
	if err != nil {
		return
	}
	start, _ := grid.Nearest(ends[0])
	goal, _ := grid.Nearest(ends[1])
	if next.Routes = slices.Clone(next.Routes); len(next.Routes) == 0 {
		next.Routes, next.Route = make([]scene.Route, 1), 0
	}
	next.Routes[next.Route] = scene.Route{From: maze.Point(start), To: maze.Point(goal)}
}

// Draw makes a stroke the next after some others. It leaves the ends of the route open.
func (s *Session) Draw(next *scene.Maze, earlier []maze.Stroke, stroke maze.Stroke) {
	for _, end := range s.Ends() {
		if stroke.Cost == maze.Wall && covers(stroke, end) {
			stroke.Spare = append(slices.Clip(stroke.Spare), maze.Point(end))
		}
	}
	next.Strokes = append(slices.Clip(earlier), stroke)
}

// covers reports whether a stroke may reach a cell.
func covers(stroke maze.Stroke, cell image.Point) bool {
	var box image.Rectangle
	for _, p := range stroke.Points {
		box = box.Union(stroke.Dab(image.Point(p)))
	}
	return stroke.Tool == maze.Fill || cell.In(box)
}

// Routes returns how many there are to pick from, and whether the one on show is the user's own in place of a scenario's.
func (s *Session) Routes() (count int, own bool) {
	if own = s.Course.Published != nil && len(s.Scene.Routes) == 1; own {
		return len(s.Course.Published), true
	}
	return len(s.Course.Routes), false
}

// PickRoute shows one of the Routes, or the nearest that there is.
func (s *Session) PickRoute(next *scene.Maze, index int) {
	count, own := s.Routes()
	if next.Route = min(max(index, 0), count-1); own {
		next.Routes = nil
	}
}

// Reshape makes another change to the maze. Ends that the user chose stay as near as they can.
func (s *Session) Reshape(next *scene.Maze, change func()) {
	change()
	if _, err := s.surveyor.Course(next, s.Files); err != nil {
		s.Place(next, s.Ends())
	}
}

// Resize sets the size.
func (s *Session) Resize(next *scene.Maze, width, height int) {
	s.Reshape(next, func() { next.Width, next.Height = max(width, 1), max(height, 1) })
}

// Reseed makes another maze of the same kind, under what is drawn.
func (s *Session) Reseed(next *scene.Maze, seed int64) { s.Reshape(next, func() { next.Seed = seed }) }

// Seeded reports whether the seed has a say in the maze.
func (s *Session) Seeded() bool {
	_, isFile := s.Files.Find(s.Scene.Map)
	return !isFile && maze.Generators[s.Scene.Map] != nil && s.Scene.Map != "blank"
}

// Toggled returns a list with an item added or taken out, in the order of all items.
func Toggled[T comparable](list, all []T, item T) []T {
	return slices.DeleteFunc(append([]T{}, all...), func(other T) bool { return slices.Contains(list, other) == (other == item) })
}

// A Pen is what the pointer and the keys draw with.
type Pen struct {
	Tool       string // one of Tools
	Cost, Size int
}

// Tools are the page's: those of package maze, a straight line, and a hand that draws nothing.
var Tools = []string{"brush", "line", "rectangle", "fill", "hand"}

// Spans reports whether the tool draws between two points.
func (p Pen) Spans() bool { return p.Tool == "line" || p.Tool == "rectangle" }

// Begin returns a stroke of one point.
func (p Pen) Begin(at image.Point) maze.Stroke {
	stroke := maze.Stroke{Tool: maze.Tool(p.Tool), Cost: p.Cost, Points: []maze.Point{maze.Point(at)}}
	if p.Tool == "line" {
		stroke.Tool = maze.Brush
	}
	if stroke.Tool == maze.Brush && p.Size > 1 {
		stroke.Size = p.Size
	}
	return stroke
}

// Extend returns a stroke that goes on to a point.
func (p Pen) Extend(stroke maze.Stroke, to image.Point) maze.Stroke {
	points := stroke.Points
	switch last := len(points) - 1; {
	case p.Tool == "fill":
		return stroke
	case p.Spans():
		points = points[:1]
	case last > 0: // a run along a row or column needs only its ends, which keeps links short
		a, b := points[last-1], points[last]
		if a.X == to.X && b.X == to.X && (b.Y-a.Y)*(to.Y-b.Y) > 0 || a.Y == to.Y && b.Y == to.Y && (b.X-a.X)*(to.X-b.X) > 0 {
			points = points[:last]
		}
	}
	stroke.Points = append(slices.Clip(points), maze.Point(to))
	return stroke
}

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
// If the scene is not valid or has no such cell, showing it will say so.
func (s *Session) Place(next *scene.Maze, ends [2]image.Point) {
	grid, err := s.surveyor.Grid(next, s.Files)
	if err != nil {
		return
	}
	start, found := grid.Nearest(ends[0])
	goal, _ := grid.Nearest(ends[1])
	if next.Routes = slices.Clone(next.Routes); len(next.Routes) == 0 || !found {
		next.Routes, next.Route = make([]scene.Route, 1), 0
	}
	if next.Routes[next.Route] = (scene.Route{From: scene.Place(start), To: scene.Place(goal)}); !found {
		next.Routes, next.Scenario = nil, ""
	}
}

// Draw makes a stroke the next after some others. An end of the route that it walls in steps aside.
func (s *Session) Draw(next *scene.Maze, earlier []maze.Stroke, stroke maze.Stroke, ends [2]image.Point) {
	next.Strokes = append(slices.Clip(earlier), stroke)
	s.Place(next, ends)
}

// Reshape makes another change to the maze. Ends that the user chose stay as near as they can.
func (s *Session) Reshape(next *scene.Maze, change func()) {
	if change(); len(next.Routes) > 0 || next.Scenario != "" {
		s.Place(next, s.Ends())
	}
}

// Resize sets the size.
func (s *Session) Resize(next *scene.Maze, width, height int) {
	s.Reshape(next, func() { next.Width, next.Height = max(width, 1), max(height, 1) })
}

// Reseed starts afresh with another maze of the same kind.
func Reseed(next *scene.Maze, seed int64) {
	next.Seed, next.Strokes, next.Routes, next.Route = seed, nil, nil, 0
}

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
	stroke := maze.Stroke{Tool: maze.Tool(p.Tool), Cost: p.Cost, Points: [][2]int{{at.X, at.Y}}}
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
		if a[0] == to.X && b[0] == to.X && (b[1]-a[1])*(to.Y-b[1]) > 0 || a[1] == to.Y && b[1] == to.Y && (b[0]-a[0])*(to.X-b[0]) > 0 {
			points = points[:last]
		}
	}
	stroke.Points = append(slices.Clip(points), [2]int{to.X, to.Y})
	return stroke
}

package explore

import (
	"image"
	"math"

	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/search"
)

// A Preset is a built-in map.
type Preset struct{ Map, Title, About string }

// Presets are in the order of the gallery. The lab opens with the first.
var Presets = []Preset{
	{"rooms", "Rooms", "A hall, split again and again. Draw on it, or drag A and B."},
	{"depth-first", "Depth-first", "Long, winding corridors, with one way between any two cells."},
	{"prim", "Prim", "Many short dead ends, with one way between any two cells."},
	{"caves", "Caves", "Smoothed noise. Some pockets cannot be reached."},
	{"hills", "Hills", "Rough terrain costs more, so the cheapest path is seldom the shortest."},
	{"blank", "Blank", "An empty floor to draw on."},
	{"textbook", "Textbook", "Breadth-first takes 3 steps at cost 7. The cheapest path takes 5 at cost 5."},
}

// Scene returns the preset's scene. It takes its size, seed, searches and moves from another, if that was generated too.
func (p Preset) Scene(from *scene.Maze) *scene.Maze {
	s := scene.NewMaze()
	s.Map = p.Map
	switch {
	case p.Map == "textbook":
		s.Algorithm, s.Diagonal, s.CutCorners, s.View, s.Race = search.BreadthFirst, 3, true, "graph", []search.Method{search.BreadthFirst, search.Dijkstra}
	case from != nil && maze.Generators[from.Map] != nil:
		*s = *from
		s.Head, s.Map, s.Strokes, s.Routes, s.Route = scene.Head{Lab: s.Lab}, p.Map, nil, nil, 0
	}
	return s
}

// Thumbnail returns a small picture of the preset.
func (p Preset) Thumbnail() *image.NRGBA {
	s := p.Scene(nil)
	generated := maze.Generators[p.Map] != nil
	if generated {
		s.Width, s.Height = 17, 17
	}
	c, _ := new(scene.Surveyor).Course(s, scene.Files{}) // a built-in one is valid
	var finder search.Search
	finder.Begin(c.Graph, search.JumpPoints, c.Start, c.Goal)
	if !generated {
		finder.Run(math.MaxInt)
	}
	return finder.Picture(72 / c.Grid.Width)
}

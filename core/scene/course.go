package scene

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/format/movingai"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/model/learned"
	"github.com/collapselab/collapselab/core/search"
)

// The limits of what is drawn on a maze.
const (
	MaxBrush      = 15
	maxDrawnCells = 16 * maze.MaxSide * maze.MaxSide
)

// A Course is a maze scene, ready to be searched.
type Course struct {
	*search.Graph
	Routes []Route
	// Start and Goal are the ends of the route that is shown.
	Start, Goal image.Point
	// Published holds the routes of the scenario.
	Published []movingai.Route
	// Kinds are the colours of a map that is an image, and Walls the names of those that are walls.
	Kinds []learned.Kind
	Walls []string

	field string // where the routes come from
}

func (c *Course) checkRoute(i int) error {
	for _, end := range []struct {
		name string
		at   Place
	}{{"from", c.Routes[i].From}, {"to", c.Routes[i].To}} {
		if !image.Point(end.at).In(c.Grid.Bounds()) {
			return fmt.Errorf("%s[%d].%s: [%d, %d] is outside the map of %d × %d cells", c.field, i, end.name, end.at.X, end.at.Y, c.Grid.Width, c.Grid.Height)
		}
		if c.Grid.At(image.Point(end.at)) == maze.Wall {
			return fmt.Errorf("%s[%d].%s: [%d, %d] is on a wall", c.field, i, end.name, end.at.X, end.at.Y)
		}
	}
	return nil
}

// A Surveyor turns scenes into courses. From one to the next, it builds again only what an edit touched.
type Surveyor struct {
	site site
	// The site with all strokes, and with all but the last, which is the one that a drag changes.
	drawn, settled drawing
	graph          *search.Graph
	farEnds        []Route // of the graph, if they have been wanted
}

type drawing struct {
	grid    *maze.Grid
	strokes []maze.Stroke
	work    int
}

// Grid returns a scene's maze.
func (v *Surveyor) Grid(s *Maze, files Finder) (*maze.Grid, error) {
	if err := s.checkSettings(); err != nil {
		return nil, err
	}
	next := site{settings: fmt.Sprintf("%q %q %d %d %d %#v", s.Map, s.Scenario, s.Width, s.Height, s.Seed, s.Walls)}
	next.file, _ = files.Find(s.Map)
	next.scenario, _ = files.Find(s.Scenario)
	if next.settings != v.site.settings || !bytes.Equal(next.file, v.site.file) || !bytes.Equal(next.scenario, v.site.scenario) {
		if err := next.build(s, files); err != nil {
			return nil, err
		}
		*v = Surveyor{site: next}
	}
	d := drawing{grid: v.site.grid}
	for _, known := range []drawing{v.settled, v.drawn} {
		if n := len(known.strokes); n > 0 && n <= len(s.Strokes) && slices.EqualFunc(known.strokes, s.Strokes[:n], sameStroke) {
			d = known
		}
	}
	if len(d.strokes) < len(s.Strokes) {
		settled, err := d.extended(s.Strokes[:len(s.Strokes)-1])
		if err != nil {
			return nil, err
		}
		if d, err = settled.extended(s.Strokes); err != nil {
			return nil, err
		}
		v.settled, v.drawn = settled, d
	}
	return d.grid, nil
}

func sameStroke(a, b maze.Stroke) bool {
	return a.Tool == b.Tool && a.Cost == b.Cost && a.Size == b.Size && slices.Equal(a.Points, b.Points)
}

// extended returns the drawing of some strokes, of which its own are the first.
func (d drawing) extended(strokes []maze.Stroke) (drawing, error) {
	if len(strokes) > len(d.strokes) {
		d.grid = d.grid.Clone()
	}
	for i := len(d.strokes); i < len(strokes); i++ {
		if err := checkStroke(strokes[i]); err != nil {
			return d, fmt.Errorf("strokes[%d].%w", i, err)
		}
		if d.work += d.grid.Draw(strokes[i], maxDrawnCells-d.work); d.work > maxDrawnCells {
			return d, fmt.Errorf("strokes: they paint more than the limit of %d million cells; export the maze as a map, and go on from that", maxDrawnCells>>20)
		}
	}
	d.strokes = strokes
	return d, nil
}

func checkStroke(s maze.Stroke) error {
	if len(s.Points) == 0 {
		return errors.New("points: there must be one at least")
	}
	for _, p := range s.Points {
		if min(p[0], p[1]) < -maze.MaxSide || max(p[0], p[1]) > 2*maze.MaxSide {
			return fmt.Errorf("points: [%d, %d] is far outside any map", p[0], p[1])
		}
	}
	return cmp.Or(oneOf("tool", s.Tool, maze.Tools), inRange("cost", s.Cost, maze.Wall, maze.Dearest), inRange("size", s.Size, 0, MaxBrush))
}

// Course returns a scene's course. Of its routes, only the one that is shown has been checked.
func (v *Surveyor) Course(s *Maze, files Finder) (*Course, error) {
	grid, err := v.Grid(s, files)
	if err != nil {
		return nil, err
	}
	if lanes := len(s.Methods()); lanes*len(grid.Costs) > maxRacedCells {
		return nil, fmt.Errorf("race: %d searches are too many for a maze of this size; use up to %d", lanes, maxRacedCells/len(grid.Costs))
	}
	if moves := (search.Moves{Diagonals: s.Moves == 8, CutCorners: s.CutCorners, Straight: s.Straight, Diagonal: s.Diagonal}); v.graph == nil || v.graph.Grid != grid || v.graph.Moves != moves {
		v.graph, v.farEnds = search.NewGraph(grid, moves), nil
	}
	c := &Course{Graph: v.graph, Routes: s.Routes, Published: v.site.published, Kinds: v.site.kinds, Walls: v.site.walls, field: "routes"}
	switch {
	case len(s.Routes) > 0:
	case c.Published != nil:
		c.field = s.Scenario + ": routes"
		for _, route := range c.Published {
			c.Routes = append(c.Routes, Route{Place(route.From), Place(route.To)})
		}
	case v.farEnds != nil:
		c.Routes = v.farEnds
	default:
		start, goal, found := grid.FarEnds()
		if !found {
			return nil, errors.New("map: every cell is a wall, so there is no room for a start")
		}
		c.Routes = []Route{{Place(start), Place(goal)}}
		v.farEnds = c.Routes
	}
	if err := inRange("route", s.Route, 0, len(c.Routes)-1); err != nil {
		return nil, err
	}
	c.Start, c.Goal = image.Point(c.Routes[s.Route].From), image.Point(c.Routes[s.Route].To)
	return c, c.checkRoute(s.Route)
}

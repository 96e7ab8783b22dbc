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
	if err := checkEnds(c.Grid, c.Routes[i]); err != nil {
		return fmt.Errorf("%s[%d].%w", c.field, i, err)
	}
	return nil
}

func checkEnds(g *maze.Grid, r Route) error {
	for i, end := range []maze.Point{r.From, r.To} {
		name := []string{"from", "to"}[i]
		if !image.Point(end).In(g.Bounds()) {
			return fmt.Errorf("%s: [%d, %d] is outside the map of %d × %d cells", name, end.X, end.Y, g.Width, g.Height)
		}
		if g.At(image.Point(end)) == maze.Wall {
			return fmt.Errorf("%s: [%d, %d] is on a wall", name, end.X, end.Y)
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
	return a.Tool == b.Tool && a.Cost == b.Cost && a.Size == b.Size && slices.Equal(a.Points, b.Points) && slices.Equal(a.Spare, b.Spare)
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
	for _, p := range slices.Concat(s.Points, s.Spare) {
		if min(p.X, p.Y) < -maze.MaxSide || max(p.X, p.Y) > 2*maze.MaxSide {
			return fmt.Errorf("points: [%d, %d] is far outside any map", p.X, p.Y)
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
		v.graph = search.NewGraph(grid, moves)
	}
	c := &Course{Graph: v.graph, Routes: s.Routes, Published: v.site.published, Kinds: v.site.kinds, Walls: v.site.walls, field: "routes"}
	switch {
	case len(s.Routes) > 0:
	case c.Published != nil:
		c.field = s.Scenario + ": routes"
		for _, route := range c.Published {
			c.Routes = append(c.Routes, Route{maze.Point(route.From), maze.Point(route.To)})
		}
	default:
		route, found := v.site.ownRoute(grid)
		if !found {
			return nil, errors.New("map: every cell is a wall, so there is no room for a start")
		}
		c.Routes = []Route{route}
	}
	if err := inRange("route", s.Route, 0, len(c.Routes)-1); err != nil {
		return nil, err
	}
	c.Start, c.Goal = image.Point(c.Routes[s.Route].From), image.Point(c.Routes[s.Route].To)
	return c, c.checkRoute(s.Route)
}

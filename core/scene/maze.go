package scene

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/collapselab/collapselab/core/format/movingai"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/search"
)

// The limits of a maze scene.
const (
	leastWeight, mostWeight = 1e-9, 1e9
	maxRacedCells           = 4 * maze.MaxSide * maze.MaxSide
	maxPathCells            = 8 << 20 // in all routes of a result
)

// MazeViews are the ways of looking at a search.
var MazeViews = []string{"grid", "graph", "race"}

// Maze is a scene of routes through a grid.
type Maze struct {
	Head
	// Map is a file, a generator or "textbook".
	Map string `json:"map"`
	// Width and Height are 0 for the map's own.
	Width  int   `json:"width"`
	Height int   `json:"height"`
	Seed   int64 `json:"seed"`
	// Walls are the colours of an image that are walls. Nil stands for the darker ones.
	Walls []string `json:"walls"`
	// Names labels an image's colours on the page.
	Names   map[string]string `json:"names,omitempty"`
	Strokes []maze.Stroke     `json:"strokes,omitempty"`

	// Routes, if there are any, replace those of the file Scenario. Route is the one that is shown.
	Routes   []Route `json:"routes,omitempty"`
	Scenario string  `json:"scenario"`
	Route    int     `json:"route"`

	Algorithm  search.Method `json:"algorithm"`
	Moves      int           `json:"moves"`
	Straight   float64       `json:"straight"`
	Diagonal   float64       `json:"diagonal"`
	CutCorners bool          `json:"cutCorners"`

	View string          `json:"view"`
	Race []search.Method `json:"race"`
}

// A Route has two ends.
type Route struct {
	From maze.Point `json:"from"`
	To   maze.Point `json:"to"`
}

// UnmarshalJSON refuses a missing end.
func (r *Route) UnmarshalJSON(data []byte) error {
	var given struct{ From, To *maze.Point }
	if err := Decode(data, &given); err != nil {
		return fmt.Errorf("routes: %w", err)
	}
	if given.From == nil || given.To == nil {
		return errors.New("routes: each needs both from and to")
	}
	*r = Route{*given.From, *given.To}
	return nil
}

// MazeResult is what running a Maze scene gives.
type MazeResult struct {
	Routes []Found
	// Note says why the paths need not be the cheapest, or why another method ran.
	Note string
}

// Found is the end of one search.
type Found struct {
	search.Path
	Visited int
}

// MarshalJSON implements [json.Marshaler]. By reflection, the paths would take longer to write than to find.
func (r MazeResult) MarshalJSON() ([]byte, error) {
	data := []byte(`{"routes":[`)
	end := func(bracket string) { data = append(bytes.TrimSuffix(data, []byte(",")), bracket...) }
	for _, route := range r.Routes {
		data = fmt.Appendf(slices.Grow(data, 10*len(route.Cells)), `{"found":%v,"cost":%v,"path":[`, route.Cells != nil, route.Cost)
		for _, p := range route.Cells {
			data = append(strconv.AppendInt(append(strconv.AppendInt(append(data, '['), int64(p.X), 10), ','), int64(p.Y), 10), ']', ',')
		}
		end(`],"visited":` + strconv.Itoa(route.Visited) + "},")
	}
	if end("]"); r.Note != "" {
		data = fmt.Appendf(data, `,"note":%s`, mustMarshal(r.Note))
	}
	return append(data, '}'), nil
}

// NewMaze returns the default scene.
func NewMaze() *Maze {
	return &Maze{
		Head: Head{Lab: "maze"}, Map: "rooms", Seed: 1, Algorithm: search.AStar, Moves: 8, Straight: 1, Diagonal: math.Sqrt2,
		View: "grid", Race: []search.Method{search.BreadthFirst, search.Dijkstra, search.Greedy, search.AStar},
	}
}

func (s *Maze) checkSettings() error {
	err := cmp.Or(
		inRange("width", s.Width, min(max(s.Width, 0), 1), maze.MaxSide), inRange("height", s.Height, min(max(s.Height, 0), 1), maze.MaxSide),
		inRange("seed", s.Seed, -MaxSeed, MaxSeed), inRange("the number of routes", len(s.Routes), 0, movingai.MaxRoutes),
		inRange("straight", s.Straight, leastWeight, mostWeight), inRange("diagonal", s.Diagonal, leastWeight, mostWeight),
		oneOf("algorithm", s.Algorithm, search.Methods), oneOf("view", s.View, MazeViews),
		inRange("the number of searches in the race", len(s.Race), 1, len(search.Methods)))
	for i, method := range s.Race {
		if err = cmp.Or(err, oneOf("race", method, search.Methods)); err == nil && slices.Index(s.Race, method) < i {
			return fmt.Errorf("race: %q is there twice", method)
		}
	}
	if s.Moves != 4 && s.Moves != 8 {
		return fmt.Errorf("moves: %d is unknown; use 4 or 8", s.Moves)
	}
	return err
}

func (s *Maze) hasTicks() {}

// Methods returns the searches that the scene's view shows.
func (s *Maze) Methods() []search.Method {
	if s.View == "race" {
		return s.Race
	}
	return []search.Method{s.Algorithm}
}

// Check implements [Scene]. It passes routes that are drawn over, as the page does, unless they are shown.
func (s *Maze) Check(files Finder) error {
	_, err := new(Surveyor).Course(s, files)
	return err
}

// Run implements [Scene], with a [MazeResult].
func (s *Maze) Run(files Finder) (any, error) {
	c, err := new(Surveyor).Course(s, files)
	// No path is shorter than the way between its ends, which often spares the searches.
	for i, least := 0, 0; err == nil && i < len(c.Routes); i++ {
		way := image.Point(c.Routes[i].To).Sub(image.Point(c.Routes[i].From))
		least += max(way.X, -way.X, way.Y, -way.Y) + 1
		err = cmp.Or(c.checkRoute(i), checkPaths(i+1, least))
	}
	if err != nil {
		return nil, err
	}
	result, cells := MazeResult{Note: c.Caveat(s.Algorithm)}, 0
	var finder search.Search
	for i, route := range c.Routes {
		path := finder.Find(c.Graph, s.Algorithm, image.Point(route.From), image.Point(route.To))
		cells += len(path.Cells)
		if err := checkPaths(i+1, cells); err != nil {
			return nil, err
		}
		result.Routes = append(result.Routes, Found{path, finder.Visited})
	}
	return result, nil
}

func checkPaths(routes, cells int) error {
	if cells > maxPathCells {
		return fmt.Errorf("routes: the first %d have paths of over %d million cells in all; ask for fewer at a time", routes, maxPathCells>>20)
	}
	return nil
}

// Picture returns the size of an export of a grid.
func (s *Maze) Picture(g *maze.Grid) Picture {
	return Picture{Size: image.Pt((g.Width+1)*len(s.Methods())-1, g.Height), Span: 1}
}

// Export implements [Scene].
func (s *Maze) Export(files Finder, format string, options ExportOptions) ([]byte, error) {
	c, err := new(Surveyor).Course(s, files)
	if err = cmp.Or(oneOf("format", format, []string{"png", "map"}), err); err != nil {
		return nil, err
	}
	if format == "map" {
		return movingai.WriteMap(c.Grid), nil
	}
	pitch, err := s.Picture(c.Grid).Pitch(cmp.Or(options.Scale, 1), format)
	if err != nil {
		return nil, err
	}
	var images []*image.NRGBA
	var finder search.Search
	for _, method := range s.Methods() {
		finder.Begin(c.Graph, method, c.Start, c.Goal)
		finder.Run(TimelineStep(s.Step))
		finder.MarkRegion()
		images = append(images, finder.Picture(pitch))
	}
	return picture.PNG(paint.Row(images, pitch))
}

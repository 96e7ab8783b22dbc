package scene

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/movingai"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/model/learned"
)

// generatedSize is that of a maze whose scene gives none.
var generatedSize = image.Pt(45, 33)

// A site is a maze before any stroke.
type site struct {
	settings       string
	file, scenario []byte

	grid      *maze.Grid
	kinds     []learned.Kind
	walls     []string
	published []movingai.Route
	ends      *[2]image.Point // of its own route, once that has been wanted
}

func (t *site) build(s *Maze, files Finder) (err error) {
	read := func(data []byte) (*maze.Grid, error) {
		if !hasExtension(s.Map, picture.Extensions...) {
			return movingai.ReadMap(data)
		}
		return t.readImage(data, s.Walls)
	}
	builtIn := func(name string) (*maze.Grid, bool) {
		if generate := maze.Generators[name]; generate != nil {
			return generate(cmp.Or(s.Width, generatedSize.X), cmp.Or(s.Height, generatedSize.Y), uint64(s.Seed)), true
		}
		t.ends = &maze.TextbookEnds
		return maze.Textbook(), name == "textbook"
	}
	if t.grid, err = source("map", s.Map, files, read, builtIn); err != nil {
		return err
	}
	if s.Scenario != "" {
		if t.published, err = source("scenario", s.Scenario, files, movingai.ReadScenario, func(string) ([]movingai.Route, bool) { return nil, false }); err != nil {
			return err
		}
	}
	for _, route := range t.published {
		err := checkEnds(t.grid, Route{maze.Point(route.From), maze.Point(route.To)})
		if route.Size != t.grid.Bounds().Max {
			err = fmt.Errorf("it is for a map of %d × %d cells", route.Size.X, route.Size.Y)
		}
		if named := path.Base(route.Map); err != nil && !strings.EqualFold(named, path.Base(s.Map)) {
			err = fmt.Errorf("%w; the line names the map %.80q, and this is %s", err, named, s.Map)
		}
		if err != nil {
			return fmt.Errorf("%s: line %d: %w", s.Scenario, route.Line, err)
		}
	}
	t.grid = t.grid.Resized(cmp.Or(s.Width, t.grid.Width), cmp.Or(s.Height, t.grid.Height))
	return nil
}

// ownRoute returns the route of a scene that gives none, on the site as it has been drawn over.
func (t *site) ownRoute(drawn *maze.Grid) (_ Route, found bool) {
	if t.ends == nil {
		start, goal, _ := t.grid.FarEnds()
		t.ends = &[2]image.Point{start, goal}
	}
	start, found := drawn.Nearest(t.ends[0])
	goal, _ := drawn.Nearest(t.ends[1])
	return Route{maze.Point(start), maze.Point(goal)}, found
}

func (t *site) readImage(data []byte, walls []string) (*maze.Grid, error) {
	img, err := picture.Decode(data)
	if err != nil {
		return nil, err
	}
	if max(img.Rect.Dx(), img.Rect.Dy()) > maze.MaxSide {
		return nil, fmt.Errorf("a maze may have %d cells a side at most", maze.MaxSide)
	}
	drawn, err := learned.FromImage(img)
	if err != nil {
		return nil, fmt.Errorf("it has more than %d colours to choose the walls from; use a PNG with flat colours", learned.MaxKinds)
	}
	if t.kinds, t.walls = drawn.Kinds, walls; walls == nil {
		t.walls = darker(drawn.Kinds)
	}
	costs := bytes.Repeat([]byte{maze.Floor}, len(t.kinds))
	t.walls = slices.Clone(t.walls)
	for i, name := range t.walls {
		kind := slices.IndexFunc(t.kinds, func(k learned.Kind) bool { return strings.EqualFold(k.Name, name) })
		if kind < 0 {
			return nil, fmt.Errorf("walls: it has no colour %.40q; the names are like %q", name, t.kinds[0].Name)
		}
		costs[kind], t.walls[i] = maze.Wall, t.kinds[kind].Name
	}
	for i, kind := range drawn.Cells {
		drawn.Cells[i] = costs[kind]
	}
	return &maze.Grid{Width: drawn.Width, Height: drawn.Height, Costs: drawn.Cells}, nil
}

// darker names the kinds in the darkest third of their range of lightness.
func darker(kinds []learned.Kind) (names []string) {
	lightness := make([]int, len(kinds))
	for i, k := range kinds {
		lightness[i] = (3*int(k.Colour.R)+6*int(k.Colour.G)+int(k.Colour.B)-2550)*int(k.Colour.A)/255 + 2550 // on white
	}
	for i, k := range kinds {
		if 3*lightness[i] < 2*slices.Min(lightness)+slices.Max(lightness) {
			names = append(names, k.Name)
		}
	}
	return names
}

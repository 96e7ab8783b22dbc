package studio

import (
	"errors"
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Tool paints constraints on the output.
type Tool string

// The tools.
const (
	Pin    Tool = "pin"
	Forbid Tool = "forbid"
	Lock   Tool = "lock"
	Regrow Tool = "regrow"
	Mark   Tool = "mark" // a point for the path to join
	Erase  Tool = "erase"
	Sow    Tool = "sow" // a node of a hierarchy
)

// elbowRoom is how far round a new pin the held squares are let go, so that the picture can make way for it.
const elbowRoom = 4

// A Brush is a tool, what it paints, and its width.
type Brush struct {
	Tool Tool
	Tile string
	Size int
}

// A Stroke is one use of a brush. It may be applied again as it grows.
type Stroke struct {
	Brush
	Points []image.Point

	board   *model.Board
	before  scene.Constraints
	picture []scene.Pin
	seed    int64
}

// Begin starts a stroke on a picture. A regrown part takes the seed.
func (b Brush) Begin(board *model.Board, shown *wfc.Solver, before scene.Constraints, seed int64) (*Stroke, error) {
	s := &Stroke{Brush: b, board: board, before: before, seed: seed}
	switch {
	case b.Tool == Mark && before.Connect == nil:
		return nil, errors.New("first choose what is walkable, under Connection")
	case b.Tool == Sow && shown.Status() == wfc.Solved:
	case b.Tool != Lock && b.Tool != Regrow:
		return s, nil
	case shown.Status() != wfc.Solved:
		return nil, errors.New("this works on the finished picture; go to the end of the run first")
	}
	s.picture = pictureOf(board, shown)
	return s, nil
}

func pictureOf(b *model.Board, finished *wfc.Solver) (picture []scene.Pin) {
	for i := range b.Width * b.Height {
		at := image.Pt(i%b.Width, i/b.Width)
		picture = append(picture, scene.Pin{Point: scene.Point(at), Tile: b.NameAt(finished.Options, at)})
	}
	return picture
}

func pinsAt(places []image.Point, tile string) []scene.Pin {
	pins := make([]scene.Pin, len(places))
	for i, at := range places {
		pins[i] = scene.Pin{Point: scene.Point(at), Tile: tile}
	}
	return pins
}

// under returns a test for the pins that a brush of some width passes over, and those places.
func (s *Stroke) under(width int) (hit func(scene.Pin) bool, places []image.Point) {
	places, set := covered(maze.New(s.board.Width, s.board.Height, 0), maze.Brush, width, s.Points), map[image.Point]bool{}
	for _, p := range places {
		set[p] = true
	}
	return func(pin scene.Pin) bool { return set[image.Point(pin.Point)] }, places
}

func without(pins []scene.Pin, drops func(scene.Pin) bool) []scene.Pin {
	return slices.DeleteFunc(slices.Clone(pins), drops)
}

// Apply sets a scene's constraints to those before the stroke, with the stroke.
func (s *Stroke) Apply(setup *scene.Solving) {
	c := s.before
	hit, places := s.under(s.Size)
	same := func(pin scene.Pin) bool { return hit(pin) && pin.Tile == s.Tile }
	painted := pinsAt(places, s.Tile)
	switch s.Tool {
	case Sow:
		s.sow(setup, places)
		return
	case Pin:
		c.Pins, c.Bans, c.Locked = append(without(c.Pins, hit), painted...), without(c.Bans, same), scene.LayerOf(without(c.Locked.Pins(), hit))
	case Forbid:
		c.Pins, c.Bans = without(c.Pins, same), append(without(c.Bans, same), painted...)
	case Lock:
		c.Locked = scene.LayerOf(append(c.Locked.Pins(), without(s.picture, func(pin scene.Pin) bool { return !hit(pin) })...))
		c.Held = scene.LayerOf(s.picture) // or the locks alone would make the rest come out another way
	case Regrow:
		c.Held, setup.Seed = scene.LayerOf(without(s.picture, hit)), s.seed
	case Mark:
		at := scene.Point(s.Points[0])
		points := slices.DeleteFunc(slices.Clone(c.Connect.Points), func(p scene.Point) bool { return p == at })
		if len(points) == len(c.Connect.Points) {
			points = append(points, at)
		}
		c.Connect = &scene.Connect{Walkable: c.Connect.Walkable, Points: points}
	case Erase:
		c.Pins, c.Bans, c.Locked = without(c.Pins, hit), without(c.Bans, hit), scene.LayerOf(without(c.Locked.Pins(), hit))
		if c.Connect != nil {
			points := slices.DeleteFunc(slices.Clone(c.Connect.Points), func(p scene.Point) bool { return hit(scene.Pin{Point: p}) })
			c.Connect = &scene.Connect{Walkable: c.Connect.Walkable, Points: points}
		}
	}
	if s.Tool == Pin || s.Tool == Forbid {
		near, _ := s.under(s.Size + 2*elbowRoom)
		c.Held = scene.LayerOf(without(c.Held.Pins(), near))
	}
	watch.DropMoves(setup)
	setup.Constraints = c
}

// ToggleWalkable adds tiles or colours to those that a path may cross, or takes them out. With the last, the connection goes.
func ToggleWalkable(setup *scene.Solving, names ...string) {
	var next scene.Connect
	if setup.Connect != nil {
		next = scene.Connect{Walkable: slices.Clone(setup.Connect.Walkable), Points: setup.Connect.Points}
	}
	for _, name := range names {
		if i := slices.Index(next.Walkable, name); i >= 0 {
			next.Walkable = slices.Delete(next.Walkable, i, i+1)
		} else {
			next.Walkable = append(next.Walkable, name)
		}
	}
	if setup.Connect = &next; len(next.Walkable) == 0 {
		setup.Connect = nil
	}
}

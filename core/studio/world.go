package studio

import (
	"image"
	"slices"
	"sort"
	"strings"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/hierarchy"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/wfc"
)

// sow paints a node of a hierarchy and opens those cells. All around them keeps as much of its path as still fits.
// That is only tested by propagation, so if the rest cannot be finished, a wider and wider margin is opened too.
func (s *Stroke) sow(setup *scene.Solving, places []image.Point) {
	b, distance := s.board, distances(s.board, places)
	watch.DropMoves(setup)
	farthestFirst := func(pins []scene.Pin, margin int) []scene.Pin {
		of := func(pin scene.Pin) int { return distance[b.Cell(image.Point(pin.Point))] }
		pins = without(pins, func(pin scene.Pin) bool { return of(pin) <= margin })
		sort.SliceStable(pins, func(i, j int) bool { return of(pins[i]) > of(pins[j]) })
		return pins
	}
	for margin := 0; ; margin = 2*margin + 2 {
		setup.Constraints = s.before
		setup.Locked, setup.Held = nil, nil
		problem, err := setup.Problem(b)
		if err != nil {
			return
		}
		solver := wfc.New(problem)
		if solver.Step(); solver.Event().Contradiction() {
			return
		}
		painted := slices.Concat(fitting(b, solver, pinsAt(places, s.Tile)), fitting(b, solver, farthestFirst(s.before.Locked.Pins(), 0)))
		setup.Locked, setup.Held = scene.LayerOf(painted), scene.LayerOf(fitting(b, solver, farthestFirst(s.picture, margin)))
		if setup.Held == nil {
			return
		}
		setup.Held.Seed = s.seed
		if problem, err = setup.Problem(b); err != nil || finishes(problem) {
			return
		}
	}
}

// fitting supposes each pin in turn, or else the nearest of its ancestors that still fits. The root is no constraint, so it is left out.
func fitting(b *model.Board, solver *wfc.Solver, pins []scene.Pin) (kept []scene.Pin) {
	for _, pin := range pins {
		for _, name := range hierarchy.Ancestry(pin.Tile) {
			if name == b.Tree.Metas[0].Name {
				break
			}
			guess := solver.Suppose(b.Cell(image.Point(pin.Point)), b.Named(name))
			if guess.Emptied < 0 {
				kept = append(kept, scene.Pin{Point: pin.Point, Tile: name})
				break
			}
			guess.Retract()
		}
	}
	return kept
}

// finishes reports whether a problem is solved without much trouble.
func finishes(problem *wfc.Problem) bool {
	solver := wfc.New(problem)
	for solver.Status() == wfc.Running && solver.Stats().Contradictions < 50 {
		solver.Step()
	}
	return solver.Status() == wfc.Solved
}

// distances returns how many steps each cell is from the nearest of some places.
func distances(b *model.Board, places []image.Point) []int {
	distance := slices.Repeat([]int{-1}, b.Graph.Cells())
	for _, at := range places {
		distance[b.Cell(at)] = 0
	}
	for queue := slices.Clone(places); len(queue) > 0; queue = queue[1:] {
		for _, by := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if next := b.Cell(queue[0].Add(by)); next >= 0 && distance[next] < 0 {
				distance[next], queue = distance[b.Cell(queue[0])]+1, append(queue, queue[0].Add(by))
			}
		}
	}
	return distance
}

// Redo opens every cell of a finished picture that came from a meta-tile, as far back as that, and holds the rest.
func Redo(setup *scene.Solving, b *model.Board, finished *wfc.Solver, meta string, seed int64) {
	picture := pictureOf(b, finished)
	for i, pin := range picture {
		nodes := strings.Split(pin.Tile, "/")
		if depth := slices.Index(nodes, meta); depth >= 0 {
			picture[i].Tile = strings.Join(nodes[:depth+1], "/")
		}
	}
	watch.DropMoves(setup)
	setup.Held = scene.LayerOf(picture)
	setup.Held.Seed = seed
}

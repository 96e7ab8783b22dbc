// Package constraint has the constraints on a board as a whole: counts and connection.
package constraint

import (
	"image"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// squares follows which of a board's squares show a trait.
type squares struct {
	*model.Board
	solver *wfc.Solver
	trait  model.Trait
}

// each visits the squares of some cells, with what their cell has left and which options show the trait there.
func (q squares) each(cells []int32, visit func(square int, left, showing wfc.Set)) {
	for _, cell := range cells {
		cover, left := q.Cover(int(cell)), q.solver.Options(int(cell))
		for y := cover.Min.Y; y < cover.Max.Y; y++ {
			for x := cover.Min.X; x < cover.Max.X; x++ {
				_, showing := q.Showing(q.trait, image.Pt(x, y))
				visit(y*q.Width+x, left, showing)
			}
		}
	}
}

func (q squares) at(square int) (cell int, showing wfc.Set) {
	return q.Showing(q.trait, image.Pt(square%q.Width, square/q.Width))
}

// require makes a square show the trait or not, and reports false if it cannot.
func (q squares) require(square int, shown bool) bool {
	cell, allowed := q.at(square)
	if !shown {
		allowed = q.solver.Options(cell).Without(allowed)
	}
	return q.solver.Require(cell, allowed)
}

// A Count keeps the number of squares that show a trait between Min and Max.
type Count struct {
	Board    *model.Board
	Trait    model.Trait
	Min, Max int
	Name     string
}

func (c Count) String() string { return c.Name }

// A chance says whether a square shows a trait.
type chance uint8

const (
	never chance = iota
	maybe
	surely
)

func chanceOf(left, showing wfc.Set) chance {
	switch {
	case !left.Meets(showing):
		return never
	case left.Within(showing):
		return surely
	default:
		return maybe
	}
}

type counter struct {
	squares
	min, max int
	chances  []chance
	totals   [3]int // by chance
}

// Watch implements [wfc.Constraint].
func (c Count) Watch(s *wfc.Solver) wfc.Watcher {
	all := c.Board.Width * c.Board.Height
	return &counter{squares{c.Board, s, c.Trait}, c.Min, c.Max, make([]chance, all), [3]int{never: all}}
}

func (c *counter) Recall(changed []int32) {
	c.each(changed, func(square int, left, showing wfc.Set) {
		c.totals[c.chances[square]]--
		c.chances[square] = chanceOf(left, showing)
		c.totals[c.chances[square]]++
	})
}

func (c *counter) Enforce(changed []int32, _ bool) {
	c.Recall(changed)
	switch least, most := c.totals[surely], c.totals[surely]+c.totals[maybe]; {
	case least > c.max:
		c.requireAll(surely, false, changed)
	case most < c.min:
		c.requireAll(never, true, changed)
	case least == most:
	case least == c.max:
		c.requireAll(maybe, false, nil)
	case most == c.min:
		c.requireAll(maybe, true, nil)
	}
}

// requireAll settles the squares of one chance, until one fails. Some cells are tried first, so that the blame falls near its cause.
func (c *counter) requireAll(of chance, shown bool, first []int32) {
	holds := true
	settle := func(square int, _, _ wfc.Set) { holds = holds && (c.chances[square] != of || c.require(square, shown)) }
	c.each(first, settle)
	for square := 0; holds && square < len(c.chances); square++ {
		settle(square, nil, nil)
	}
}

// lead makes a count fall due a little before the picture is finished, while there is still room.
const lead = 1.25

// Favour spreads a count over the run. Left alone, the most allowed would be used up at the start, and the least made up in a corner at the end.
func (c *counter) Favour(cell int, among wfc.Set, phase float64) {
	due := lead * float64(len(c.chances)-c.totals[maybe]) / float64(len(c.chances))
	_, showing := c.Showing(c.trait, c.Place(cell))
	switch have := float64(c.totals[surely]) + phase; {
	case have < float64(min(due, 1)*float64(c.min)):
		copy(among, among.And(showing))
	case c.max < len(c.chances) && have > float64(due*float64(c.max)):
		copy(among, among.Without(showing))
	}
}

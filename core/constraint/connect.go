package constraint

import (
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Connection joins some points by a path over walkable squares, or without points, all walkable squares.
type Connection struct {
	Board    *model.Board
	Walkable model.Trait
	Points   []image.Point
}

func (c Connection) String() string {
	if len(c.Points) > 0 {
		return "the path between the marked points"
	}
	return "the connection of all walkable cells"
}

// openings returns the options that a path can leave to the left, to the right, upward and downward.
// A side is a wall if it may touch a solid: a tile that is not walkable and can fill an area, as rock or sea does.
// A solid that may touch all four sides says nothing about them. A model of flat colours has no walls, and gives nil.
func openings(m *model.Model, walkable wfc.Set) (open []wfc.Set) {
	if m.Span == 1 {
		return nil
	}
	all, solids := m.AllNeighbours(), wfc.NewSet(len(m.Options))
	onAllSides := func(option int) wfc.Set {
		return all[option][0].And(all[option][1]).And(all[option][2]).And(all[option][3])
	}
	for option := range all {
		if !walkable.Has(option) && onAllSides(option).Has(option) {
			solids.Add(option)
		}
	}
	for side := range 4 {
		open = append(open, wfc.NewSet(len(m.Options)))
		for option := range walkable.All() {
			if !all[option][side].Meets(solids.Without(onAllSides(option))) {
				open[side].Add(option)
			}
		}
	}
	return open
}

// What is known of a square: a bit for each side that may be open, and these.
const (
	sides    = 15
	walkable = 16 // it may be
	needed   = 32 // it has to be joined
)

type joiner struct {
	squares
	open   []wfc.Set
	points map[int]bool
	known  []uint8
	needed int
	flood  flood
	starts []int32
}

// Watch implements [wfc.Constraint].
func (c Connection) Watch(s *wfc.Solver) wfc.Watcher {
	all := c.Board.Width * c.Board.Height
	j := &joiner{squares: squares{c.Board, s, c.Walkable}, open: openings(c.Board.Model, c.Walkable[0]), points: map[int]bool{}, known: make([]uint8, all)}
	for _, p := range c.Points {
		j.points[p.Y*j.Width+p.X] = true
	}
	j.flood = flood{joined: j.joined, owner: make([]int32, all), next: make([]int32, all)}
	return j
}

// beside returns the square on a side of another, or -1.
func (j *joiner) beside(square, side int) int {
	x, y := square%j.Width+[4]int{-1, 1, 0, 0}[side], square/j.Width+[4]int{0, 0, -1, 1}[side]
	if x < 0 || y < 0 || x == j.Width || y == j.Height {
		if !j.Periodic {
			return -1
		}
		x, y = (x+j.Width)%j.Width, (y+j.Height)%j.Height
	}
	return y*j.Width + x
}

// joined is beside, if a path may cross that side.
func (j *joiner) joined(square, side int) int {
	if j.known[square]>>side&1 != 0 {
		if other := j.beside(square, side); other >= 0 && j.known[other]>>(side^1)&1 != 0 {
			return other
		}
	}
	return -1
}

func (j *joiner) Favour(int, wfc.Set, float64) {}

// Recall also lists both ends of each crossing that has closed, since only there can the squares have come apart.
func (j *joiner) Recall(changed []int32) {
	j.starts = j.starts[:0]
	j.each(changed, func(square int, left, showing wfc.Set) {
		var now uint8
		chance := chanceOf(left, showing)
		if chance != never {
			now = walkable | sides
		}
		for side, open := range j.open {
			if !left.Meets(open) {
				now &^= 1 << side
			}
		}
		if len(j.points) == 0 && chance == surely || len(j.points) > 0 && j.points[square] {
			now |= needed
		}
		for side := range 4 {
			if now>>side&1 == 0 {
				if other := j.joined(square, side); other >= 0 {
					j.starts = append(j.starts, int32(square), int32(other))
				}
			}
		}
		j.needed += int(now/needed) - int(j.known[square]/needed)
		j.known[square] = now
	})
}

func (j *joiner) Enforce(changed []int32, afresh bool) {
	afresh = afresh || j.needed == 0
	if j.Recall(changed); j.needed == 0 {
		return
	}
	if afresh {
		j.starts = j.starts[:0]
		for square, known := range j.known {
			if known&needed != 0 && !j.require(square, true) {
				return
			}
			j.starts = append(j.starts, int32(square))
		}
	}
	j.starts = slices.DeleteFunc(j.starts, func(square int32) bool { return j.known[square]&walkable == 0 })
	j.cutOff(j.flood.islands(j.starts))
}

// cutOff deals with all but one of the parts that the squares have fallen into.
func (j *joiner) cutOff(islands [][]int32) {
	var lost []int32
	for _, island := range islands {
		count, last := 0, 0
		for _, square := range island {
			if j.known[square]&needed != 0 {
				count, last = count+1, int(square)
			}
		}
		switch {
		case count == 0:
			lost = append(lost, island...)
		case count < j.needed:
			j.require(last, false) // which it cannot
			return
		case len(j.points) == 0:
			j.abandon(j.allBut(island))
			return
		}
	}
	if len(j.points) == 0 {
		j.abandon(lost)
	}
}

func (j *joiner) allBut(island []int32) (others []int32) {
	inside := wfc.NewSet(len(j.known))
	for _, square := range island {
		inside.Add(int(square))
	}
	for square, known := range j.known {
		if known&walkable != 0 && !inside.Has(square) {
			others = append(others, int32(square))
		}
	}
	return others
}

// abandon keeps squares that no path can reach from being walkable. One closed room in solid rock would be
// connected, so a step that gives up many is declined.
func (j *joiner) abandon(lost []int32) {
	if len(lost) > max(48, len(j.known)/50) {
		if cell, _ := j.at(int(lost[0])); j.solver.Decline(cell) {
			return
		}
	}
	for _, square := range lost {
		if !j.require(int(square), false) {
			return
		}
	}
}

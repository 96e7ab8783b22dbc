package city

import (
	"slices"
	"strings"
	"sync"

	"github.com/collapselab/collapselab/core/city/kit"
	"github.com/collapselab/collapselab/core/wfc"
)

// walkable is the constraint that from wherever one can stand, steps, jumps and falls lead to all the goals of that zone, without leaving it.
type walkable struct {
	zone  func(cell int) int
	goals [][]int // by zone
}

// A chunk is one zone. Its goals are where a street of the plan comes in, one on each side.
var chunkWalkable = walkable{func(int) int { return 0 }, [][]int{{Index(Side/2, 0, 0), Index(0, 0, Side/2), Index(Side/2, 0, Side-1), Index(Side-1, 0, Side/2)}}}

// Each quarter of a patch is a zone, so that any four make a walkable chunk. Their corners meet in its middle, and their other goals lie at its sides.
var patchWalkable = func() walkable {
	w := walkable{zone: quarterOf}
	for quarter := range 4 {
		x, z := quarter%2*(Side-1), quarter/2*(Side-1)
		w.goals = append(w.goals, []int{Index(x, 0, z), Index(Side/2-1+quarter%2, 0, z), Index(x, 0, Side/2-1+quarter/2)})
	}
	return w
}()

func quarterOf(cell int) int {
	x, _, z := Place(cell)
	return x*2/Side + z*2/Side*2
}

// traits has a bit for each thing that some option of a cell is.
type traits uint16

// The lowest four say that one can pass through that side.
const (
	ground traits = 1 << (4 + iota)
	hollow
	filled
	stair
	stairHead
)

func (t traits) surelyGround() bool { return t&(ground|hollow|filled) == ground }

// having returns the variants with each trait.
var having = sync.OnceValue(func() (sets [9]wfc.Set) {
	for bit := range sets {
		sets[bit] = wfc.NewSet(len(kit.Variants()))
	}
	for i, v := range kit.Variants() {
		climbs := func(face int) bool { return strings.HasPrefix(string(v.Sockets[face]), "flight") }
		for bit, has := range []bool{v.Open[0], v.Open[1], v.Open[2], v.Open[3], v.Body == kit.Ground, v.Body == kit.Hollow, v.Body == kit.Filled, climbs(kit.Top), climbs(kit.Bottom)} {
			if has {
				sets[bit].Add(i)
			}
		}
	}
	return sets
})

func (w walkable) String() string { return "the promise that no place is a trap" }

// Watch implements [wfc.Constraint].
func (w walkable) Watch(s *wfc.Solver) wfc.Watcher {
	scout := &scout{walkable: w, solver: s}
	for cell := range Cells {
		for side := range 4 {
			if next, inside := neighbour(cell, side); inside && w.zone(next) == w.zone(cell) {
				scout.beside[cell][side] = int16(next + 1)
			}
		}
	}
	return scout
}

// A scout searches on from the places that a step has changed. It stops at the first cell that may yet become anything, so most searches are short.
type scout struct {
	walkable
	solver *wfc.Solver
	beside [Cells][4]int16 // from 1, or 0 at the edge of the zone
	traits [Cells]traits
	// By cell: the last search that reached it, and the last round in which one from it succeeded.
	reached, cleared [Cells]int32
	search, round    int32
	queue, changed   []int
}

func (s *scout) Favour(int, wfc.Set, float64) {}

func (s *scout) Recall(changed []int32) {
	sets := having()
	s.changed = s.changed[:0]
	for _, cell := range changed {
		options, now := s.solver.Options(int(cell)), traits(0)
		for bit := range sets {
			if options.Meets(sets[bit]) {
				now |= 1 << bit
			}
		}
		if now != s.traits[cell] {
			s.traits[cell], s.changed = now, append(s.changed, int(cell))
		}
	}
}

func (s *scout) Enforce(changed []int32, _ bool) {
	s.Recall(changed)
	s.round++
	for _, cell := range s.changed {
		near := &s.beside[cell]
		for _, start := range [...]int16{int16(cell + 1), near[0], near[1], near[2], near[3]} {
			if start > 0 && !s.escapes(int(start-1)) {
				s.solver.Require(int(start-1), wfc.NewSet(len(kit.Variants())))
				return
			}
		}
	}
}

// escapes reports whether a cell may lead to all its goals.
func (s *scout) escapes(start int) bool {
	if !s.traits[start].surelyGround() {
		return true
	}
	goals := s.goals[s.zone(start)]
	missing := len(goals)
	s.search++
	s.reached[start], s.queue = s.search, append(s.queue[:0], start)
	for i := 0; i < len(s.queue) && missing > 0; i++ {
		cell := s.queue[i]
		if !s.traits[cell].surelyGround() || s.cleared[cell] == s.round {
			missing = 0
		}
		for _, goal := range goals {
			if goal == cell {
				missing--
			}
		}
		s.spread(cell)
	}
	if missing <= 0 {
		s.cleared[start] = s.round
	}
	return missing <= 0
}

// spread queues where a step, a jump or a fall from a cell may end.
func (s *scout) spread(cell int) {
	const level = Side * Side
	reach := func(next int) {
		if s.reached[next] != s.search && s.traits[next]&(ground|hollow) != 0 {
			s.reached[next], s.queue = s.search, append(s.queue, next)
		}
	}
	own := s.traits[cell]
	if own&stair != 0 {
		reach(cell + level)
	}
	if own&stairHead != 0 {
		reach(cell - level)
	}
	for side, beside := range s.beside[cell] {
		if next := int(beside - 1); own>>side&1 != 0 && beside > 0 && s.traits[next]>>kit.Opposite(side)&1 != 0 {
			for s.traits[next]&(ground|hollow|filled) == hollow {
				next -= level
			}
			reach(next)
		}
	}
}

// holdsIn is the whole check of a finished run. A step can close a trap that lies farther off than the searches from it have looked.
func (w walkable) holdsIn(solver *wfc.Solver) bool {
	s, all := w.Watch(solver).(*scout), make([]int32, Cells)
	for cell := range all {
		all[cell] = int32(cell)
	}
	s.Recall(all)
	s.round++
	return !slices.ContainsFunc(all, func(cell int32) bool { return !s.escapes(int(cell)) })
}

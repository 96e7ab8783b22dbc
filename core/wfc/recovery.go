package wfc

import (
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/exact"
)

// A Recovery says what follows a contradiction.
type Recovery uint8

// The recoveries.
const (
	// Auto climbs a ladder: backtrack a little, then repair, and where repairs keep failing,
	// start again and grow outward, which leaves no closed holes. If that fails too, it goes over to blocks.
	Auto Recovery = iota
	// Stop gives up at the first contradiction.
	Stop
	// Restart begins again with other draws.
	Restart
	// Backtrack takes back the last choice and bans it.
	Backtrack
	// Repair reopens the cells around the trouble, more of them each time.
	Repair
	// Blocks starts from a valid picture and modifies it a block at a time. If no patch repeats into one, Auto has to find it.
	Blocks
)

const (
	firstPatience = 8       // contradictions without progress before Auto stops backtracking
	mostPatience  = 1 << 14 // that it grows to, over several attempts
	deepestUndo   = 1024    // choices, or fewer past 512 options; older ones are forgotten, which bounds the trail

	firstRadius  = 3 // of a repair, in links
	radiusGrowth = 2 // for each earlier repair that covered its centre

	// Repairs of one place before Auto starts again. Once it grows outward a restart has less to offer.
	repairsPerPlace = 4
	repairsOutward  = 12

	// Until it has spent this much of its budget, Auto starts again and does not go over to blocks, which leave more of a grain.
	stepsBeforeBlocks = 10_000
)

// A choice is an observation that can still be taken back.
type choice struct {
	cell, option, step int
	trail              int // the trail's length before it
}

// recover takes one action against the contradiction of the last step.
func (s *Solver) recover() {
	trouble := s.event.Cell
	s.fruitless++
	switch climbs := s.problem.climbs(); {
	case len(s.choices) > 0 && s.fruitless <= s.patience():
		s.backtrack()
	case s.tour.begun:
		s.retryBlock()
	case s.problem.Recovery == Repair, climbs && int(s.repairs[trouble]) < s.repairLimit():
		s.repair(trouble)
	case climbs && s.order == Outward && s.spent() > stepsBeforeBlocks && s.seekStart():
		s.layStart()
	default:
		if climbs {
			s.order = Outward
		}
		s.stats.Restarts++
		s.reset += s.problem.Graph.Cells()
		s.startAttempt(Restarted)
	}
}

// patience is how many contradictions in a row backtracking may meet without getting further than before.
func (s *Solver) patience() int {
	switch {
	case s.problem.Recovery == Backtrack:
		return math.MaxInt
	case !s.problem.climbs():
		return 0
	case s.exhaustive:
		// Each attempt searches longer, so a small problem without a solution ends in a proof.
		return min(firstPatience<<min(2*s.stats.Restarts, 16), mostPatience)
	default:
		return firstPatience
	}
}

func (s *Solver) repairLimit() (limit int) {
	if s.order != Outward {
		return repairsPerPlace
	}
	// On a large grid, repairs go on until together they have reopened about half as much as a restart would.
	for limit = repairsOutward; 5*limit*limit*limit < s.problem.Graph.Cells(); {
		limit++
	}
	return limit
}

func (s *Solver) startAttempt(action Action) {
	s.event = Event{Action: action, Cell: -1, Emptied: -1}
	s.attemptSeed = exact.Hash(s.problem.Seed, uint64(s.stats.Restarts))
	s.exhaustive, s.afresh = true, true
	copy(s.wave, s.start)
	clear(s.repairs)
	s.forgetChoices()
}

func (s *Solver) backtrack() {
	last := s.choices[len(s.choices)-1]
	s.choices = s.choices[:len(s.choices)-1]
	s.depth--
	s.stats.Backtracks++
	s.event = Event{Action: Backtracked, Cell: last.cell, Option: last.option, Undone: last.step, Emptied: -1}
	s.reopen(last.trail)
	s.stepStart = last.trail

	copy(s.scratch, s.Options(last.cell))
	for option, end := s.problem.Groups.Span(last.option); option < end; option++ {
		s.scratch.Remove(option)
	}
	s.impose(last.cell, s.scratch)
}

// repair resets the cells around the failed choice. The centre is that choice's cell, not the one that ran empty. Which cell empties first
// depends on the order of the queue, and no result should.
func (s *Solver) repair(centre int) {
	radius := firstRadius + radiusGrowth*int(s.repairs[centre])
	s.stats.Repairs++
	s.event = Event{Action: Repaired, Cell: centre, Radius: radius, Emptied: -1}
	s.resetArea(s.problem.Graph.around([]int32{int32(centre)}, radius, s.queued))
}

func (s *Solver) startOf(cell int32) Set { return s.start[int(cell)*s.words:][:s.words] }

// resetArea undoes the failed step and gives some cells their starting options. Propagating inward
// from the rim cannot fail, because what they held before still fits.
func (s *Solver) resetArea(area, rim []int32) {
	s.reopen(s.stepStart)
	s.forgetChoices()
	s.exhaustive, s.afresh = false, true
	for _, cell := range area {
		copy(s.Options(int(cell)), s.startOf(cell))
		s.repairs[cell]++
	}
	for _, cell := range rim {
		s.requeue(cell, s.startOf(cell))
	}
	s.reopened = append(s.reopened, area...)
	s.reset += len(area)
}

func (s *Solver) forgetChoices() {
	s.choices = s.choices[:0]
	s.trail.cut(0, s.words)
	s.stepStart, s.depth, s.deepest, s.fruitless = 0, 0, 0, 0
}

// forgetOldChoices drops from the trail what backtracking will never reach.
func (s *Solver) forgetOldChoices() {
	keep := min(s.patience(), max(deepestUndo/((s.words+7)/8), 2*firstPatience))
	if len(s.choices) <= keep+max(keep, 4*firstPatience) {
		return
	}
	s.choices = slices.Delete(s.choices, 0, len(s.choices)-keep)
	dropped := len(s.trail.cells)
	if keep > 0 {
		dropped = s.choices[0].trail
	}
	s.trail.drop(0, dropped, s.words)
	for i := range s.choices {
		s.choices[i].trail -= dropped
	}
}

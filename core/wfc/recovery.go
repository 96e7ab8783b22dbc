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
	// start again and grow outward, which leaves no closed holes.
	Auto Recovery = iota
	// Stop gives up at the first contradiction.
	Stop
	// Restart begins again with other draws.
	Restart
	// Backtrack takes back the last choice and bans it.
	Backtrack
	// Repair reopens the cells around the trouble, more of them each time.
	Repair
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
	switch recovery := s.problem.Recovery; {
	case len(s.choices) > 0 && s.fruitless <= s.patience():
		s.backtrack()
	case recovery == Repair, recovery == Auto && int(s.repairs[trouble]) < s.repairLimit():
		s.repair(trouble)
	default:
		if recovery == Auto {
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
	case s.problem.Recovery != Auto:
		return 0
	case s.exhaustive:
		// Each attempt searches longer, so a small problem without a solution ends in a proof.
		return min(firstPatience<<min(2*s.stats.Restarts, 16), mostPatience)
	default:
		return firstPatience
	}
}

func (s *Solver) repairLimit() int {
	if s.order == Outward {
		return repairsOutward
	}
	return repairsPerPlace
}

func (s *Solver) startAttempt(action Action) {
	s.event = Event{Action: action, Cell: -1, Emptied: -1}
	s.attemptSeed = exact.Hash(s.problem.Seed, uint64(s.stats.Restarts))
	s.exhaustive = true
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
	s.scratch.Remove(last.option)
	s.impose(last.cell, s.scratch)
}

// repair undoes the failed step and gives the cells around it their starting options. Propagating inward
// from the rim cannot fail, because what they held before still fits.
//
// The centre is the cell of the failed choice, not the one that ran empty. Which cell empties first
// depends on the order of the queue, and no result should.
func (s *Solver) repair(centre int) {
	radius := firstRadius + radiusGrowth*int(s.repairs[centre])
	s.stats.Repairs++
	s.event = Event{Action: Repaired, Cell: centre, Radius: radius, Emptied: -1}
	s.reopen(s.stepStart)
	s.forgetChoices()
	s.exhaustive = false

	area, rim := s.problem.Graph.around(int32(centre), radius, s.queued)
	start := func(cell int32) Set { return s.start[int(cell)*s.words:][:s.words] }
	for _, cell := range area {
		copy(s.Options(int(cell)), start(cell))
		s.repairs[cell]++
	}
	for _, cell := range rim {
		s.requeue(cell, start(cell))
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
	if len(s.choices) <= 2*keep {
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

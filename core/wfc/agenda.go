package wfc

import (
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/exact"
)

// A Heuristic says which undecided cell is observed next. Ties fall by the seed.
type Heuristic uint8

// The heuristics.
const (
	LowestEntropy Heuristic = iota
	FewestOptions
	Scanline
	Outward
	Random
)

// A rank packs a cell's priority, a tie-breaker and its number, so that the least rank goes next.
const (
	cellBits     = 22
	noiseBits    = 18
	priorityBits = 64 - cellBits - noiseBits
	decided      = math.MaxUint64
	// With groups, a cell's depth comes before all that, and the tie-breaker is so much shorter.
	depthBits = 3
)

// An agenda is a knock-out tournament: the ranks of n cells stand at n to 2n-1, node i holds
// the lesser of nodes 2i and 2i+1, and the winner stands at 1.
type agenda []uint64

func (a agenda) set(cell int, rank uint64) {
	for node := len(a)/2 + cell; a[node] != rank; node >>= 1 {
		a[node] = rank
		if node == 1 {
			return
		}
		rank = min(rank, a[node^1])
	}
}

// Next returns the cell that the next observation would take, or -1 if all are decided.
func (s *Solver) Next() int {
	if s.agenda[1] == decided {
		return -1
	}
	return int(s.agenda[1] & (MaxCells - 1))
}

// TiesForNext reports whether only the seed could keep an undecided cell from being next.
func (s *Solver) TiesForNext(cell int) bool {
	return s.agenda[len(s.agenda)/2+cell]>>s.priorityShift() == s.agenda[1]>>s.priorityShift()
}

func (s *Solver) priorityShift() uint8 {
	if s.problem.Groups != nil {
		return cellBits + noiseBits - depthBits
	}
	return cellBits + noiseBits
}

func rerankAfresh(s *Solver, cells []int32) {
	for _, cell := range cells {
		s.agenda.set(int(cell), s.bases[cell]|s.measure(s.Options(int(cell))))
	}
}

func (s *Solver) rerankAll() {
	cells := s.problem.Graph.Cells()
	if by := &s.measuredBy; by.weights != s.weights || by.order != s.order {
		if by.weights != nil {
			clear(s.memo.entries)
		}
		by.weights, by.order = s.weights, s.order
	}
	var previous Set
	var measure uint64
	for cell := range cells {
		// Long stretches of cells hold the same options.
		if options := s.Options(cell); !slices.Equal(previous, options) {
			previous, measure = options, s.measure(options)
		}
		s.bases[cell] = s.baseRank(cell)
		s.agenda[cells+cell] = s.bases[cell] | measure
	}
	for node := cells - 1; node > 0; node-- {
		s.agenda[node] = min(s.agenda[2*node], s.agenda[2*node+1])
	}
}

// measure is the part of a rank that depends on a cell's options.
func (s *Solver) measure(options Set) (measure uint64) {
	switch count := options.Count(); {
	case count < 2:
		return decided
	case s.order == LowestEntropy:
		// Rounded, so that equal entropies tie in whatever order their weights were summed.
		measure = uint64(int64(float64(s.weights.sum(options).entropy()*(1<<19)) + 0.5))
	case s.order == FewestOptions:
		measure = uint64(count)
	}
	if s.problem.Groups != nil {
		_, depth := s.problem.Groups.Holder(options, MaxDepth-1)
		measure |= uint64(depth) << priorityBits
	}
	return measure << s.priorityShift()
}

// baseRank is the rest of a rank, which holds for a whole attempt.
func (s *Solver) baseRank(cell int) uint64 {
	noise, priority := exact.Hash(^s.attemptSeed, uint64(cell)), uint64(0)
	switch s.order {
	case Scanline:
		priority = uint64(cell)
	case Outward:
		priority = uint64(min(s.problem.Graph.remoteness(cell), 1<<priorityBits-2))
	case Random:
		priority = noise & (1<<(priorityBits-1) - 1)
	}
	shift := s.priorityShift()
	return priority<<shift | noise>>(64+cellBits-shift)<<cellBits | uint64(cell)
}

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
	return s.agenda[len(s.agenda)/2+cell]>>(cellBits+noiseBits) == s.agenda[1]>>(cellBits+noiseBits)
}

// measured remembers the measures of some sets of one word, since few different ones occur.
type measured [256]struct{ options, measure uint64 }

func (s *Solver) rerank(cells []int32) {
	for _, cell := range cells {
		rank := uint64(decided)
		if options := s.Options(int(cell)); len(options) == 1 && options[0]&(options[0]-1) != 0 {
			known := &s.measured[options[0]*0x9e3779b97f4a7c15>>56]
			if known.options != options[0] {
				known.options, known.measure = options[0], s.measure(options)
			}
			rank = s.rank(int(cell), known.measure)
		} else if options.Count() > 1 {
			rank = s.rank(int(cell), s.measure(options))
		}
		s.agenda.set(int(cell), rank)
	}
}

func (s *Solver) rerankAll() {
	cells := s.problem.Graph.Cells()
	s.measured = measured{}
	var previous Set
	var open bool
	var measure uint64
	for cell := range cells {
		// Long stretches of cells hold the same options.
		if options := s.Options(cell); !slices.Equal(options, previous) {
			if previous, open = options, options.Count() > 1; open {
				measure = s.measure(options)
			}
		}
		s.agenda[cells+cell] = decided
		if open {
			s.agenda[cells+cell] = s.rank(cell, measure)
		}
	}
	for node := cells - 1; node > 0; node-- {
		s.agenda[node] = min(s.agenda[2*node], s.agenda[2*node+1])
	}
}

// measure is the part of a priority that depends on a cell's options.
func (s *Solver) measure(options Set) uint64 {
	switch s.order {
	case LowestEntropy:
		// Rounded, so that equal entropies tie in whatever order their weights were summed.
		return uint64(int64(float64(s.weights.sum(options).entropy()*(1<<19)) + 0.5))
	case FewestOptions:
		return uint64(options.Count())
	default:
		return 0
	}
}

func (s *Solver) rank(cell int, priority uint64) uint64 {
	noise := exact.Hash(^s.attemptSeed, uint64(cell))
	switch s.order {
	case Scanline:
		priority = uint64(cell)
	case Outward:
		priority = uint64(min(s.problem.Graph.remoteness(cell), 1<<priorityBits-2))
	case Random:
		priority = noise & (1<<(priorityBits-1) - 1)
	}
	return (priority<<noiseBits|noise>>(64-noiseBits))<<cellBits | uint64(cell)
}

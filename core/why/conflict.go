package why

import (
	"slices"
	"sort"

	"github.com/collapselab/collapselab/core/wfc"
)

// conflict returns pinned cells and constraints that contradict at step 0, and of which none can be dropped.
func conflict(p *wfc.Problem, emptied int) (causes []Cause) {
	fails := func(q wfc.Problem) bool {
		s := wfc.New(&q)
		s.Step()
		return s.Event().Contradiction()
	}
	needed := *p
	for i := range slices.Backward(p.Constraints) {
		without := needed
		if without.Constraints = slices.Delete(slices.Clone(needed.Constraints), i, i+1); fails(without) {
			needed = without
		} else {
			causes = append(causes, Cause{Root: Whole, Cell: emptied, Option: i})
		}
	}
	if needed.Pinned = nil; fails(needed) {
		return causes
	}
	var pins []Cause
	for cell, allowed := range p.Pinned {
		pins = append(pins, Cause{Root: Pin, Cell: cell, Option: -1, Allowed: allowed})
	}
	hops := p.Graph.Hops(emptied)
	sort.Slice(pins, func(a, b int) bool {
		first, second := pins[a].Cell, pins[b].Cell
		return hops[first] < hops[second] || hops[first] == hops[second] && first < second
	})
	return append(causes, shrink(&needed, nil, pins)...)
}

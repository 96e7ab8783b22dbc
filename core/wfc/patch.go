package wfc

import (
	"slices"
	"sort"
)

// periods are tried along each axis of a patch, and so is the whole axis, which a ground needs.
var periods = []int{1, 2, 3, 4, 6}

// patchSteps is the budget for one patch, on top of two steps a cell.
const patchSteps = 200

// mostPatches is how many are put to the test of looseness.
const mostPatches = 12

// A start is loose if a block in it could use options with this share of the weight.
const looseShare = 0.95

// findPatch looks for a small picture that wraps and so can be repeated over the grid, within each cell's starting options.
// The smallest is one cell, which is Merrell's flat start. It returns the option for each cell, or nil,
// of the first patch that is loose, or else of the loosest.
func (s *Solver) findPatch() (best func(cell int) int, loose bool) {
	grid, tested, most := s.problem.Graph, 0, -1.0
	for _, axes := range patchShapes(grid.axes) {
		within := func(cell int) (folded int) {
			stride := 1
			for i, a := range grid.axes {
				folded, cell, stride = folded+cell%a.size%axes[i].size*stride, cell/a.size, stride*axes[i].size
			}
			return folded
		}
		for limit := s.foldedStart(volume(axes), within); ; {
			patch := s.subproblem(axes, limit)
			for patch.status == Running && patch.stats.Steps() < patchSteps+2*volume(axes) {
				patch.Step()
			}
			if patch.status != Solved {
				break
			}
			optionAt := func(cell int) int { return patch.Options(within(cell)).First() }
			if share := s.looseness(optionAt); share > most {
				best, most = optionAt, share
			}
			if tested++; most >= looseShare || tested == mostPatches {
				return best, most >= looseShare
			}
			limit(0).Remove(optionAt(0))
		}
	}
	return best, false
}

// subproblem returns a solver for the same rules on another grid, after its step 0.
func (s *Solver) subproblem(axes []axis, limit func(cell int) Set) *Solver {
	sub := New(&Problem{Rules: s.problem.Rules, Graph: newGrid(axes), Weights: s.weights.each[:s.problem.Rules.options], Limit: limit, Seed: s.problem.Seed, Recovery: Backtrack})
	sub.Step()
	return sub
}

// looseness returns the share of the weight that a block in the middle of a picture could use. Under some rules a flat
// picture is frozen: wires that cannot turn or end, say, cannot appear within any block, and modifying would change nothing.
func (s *Solver) looseness(optionAt func(cell int) int) float64 {
	grid := s.problem.Graph
	var axes []axis
	cells := grid.box(func(_ int, a axis) (places []int) {
		side, _, _ := a.blocks(len(grid.axes))
		side = min(side+2, a.size)
		for i := range side {
			places = append(places, (a.size-side)/2+i)
		}
		axes = append(axes, axis{side, side == a.size && a.wraps})
		return places
	})
	probe := newGrid(axes)
	sub := s.subproblem(axes, func(cell int) Set {
		if len(probe.linksOf(int32(cell))) < len(grid.linksOf(cells[cell])) { // the rim
			return SetOf(s.problem.Rules.options, optionAt(int(cells[cell])))
		}
		return s.startOf(cells[cell])
	})
	if sub.status != Running {
		return 0
	}
	left, all := NewSet(s.problem.Rules.options), NewSet(s.problem.Rules.options)
	for i, cell := range cells {
		left.Unite(sub.Options(i))
		all.Unite(s.startOf(cell))
	}
	return s.weights.Total(left) / s.weights.Total(all)
}

// patchShapes returns those that repeat over a grid at least four times, the smallest first.
func patchShapes(grid []axis) (shapes [][]axis) {
	if len(grid) == 0 {
		return nil
	}
	shapes = [][]axis{nil}
	for _, a := range grid {
		var longer [][]axis
		for _, shape := range shapes {
			for _, period := range periods {
				if period < a.size && (!a.wraps || a.size%period == 0) {
					longer = append(longer, append(slices.Clip(shape), axis{period, true}))
				}
			}
			longer = append(longer, append(slices.Clip(shape), a))
		}
		shapes = longer
	}
	sort.SliceStable(shapes, func(a, b int) bool { return volume(shapes[a]) < volume(shapes[b]) })
	return slices.DeleteFunc(shapes, func(shape []axis) bool { return 4*volume(shape) > volume(grid) })
}

// foldedStart returns what each cell of a patch may be: what all cells that it is laid on may, unless that has no weight.
func (s *Solver) foldedStart(cells int, within func(cell int) int) func(cell int) Set {
	weighty := NewSet(s.problem.Rules.options)
	for option, weight := range s.weights.each[:s.problem.Rules.options] {
		if weight > zeroWeight {
			weighty.Add(option)
		}
	}
	folded, full := slices.Repeat(weighty, cells), FullSet(s.problem.Rules.options)
	for cell := range s.problem.Graph.Cells() {
		if start := s.startOf(int32(cell)); !full.Within(start) {
			for i, at := 0, within(cell)*s.words; i < s.words; i++ {
				folded[at+i] &= start[i]
			}
		}
	}
	return func(cell int) Set { return folded[cell*s.words:][:s.words] }
}

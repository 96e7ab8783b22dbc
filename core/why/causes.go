package why

import (
	"cmp"
	"slices"
	"sort"

	"github.com/collapselab/collapselab/core/wfc"
)

// A Cause is one of the things that together leave a cell empty. Its Root is Choice, Failed or Held, or at step 0 Pin or Whole.
type Cause struct {
	Root Root
	Step int
	Cell int
	// Option was chosen, or tried and failed. It is -1 if the cell was held or pinned, and for Whole the index of the constraint.
	Option int
	// Allowed is what this leaves to the cell.
	Allowed wfc.Set `json:"-"`
}

// Causes returns a set of causes for the contradiction at a step, earliest first: alone they contradict,
// and without any one of them they do not. It is empty if there is no contradiction, or if the rules alone are to blame.
func Causes(p *wfc.Problem, step int) []Cause {
	run := wfc.New(p)
	if run.Step(); run.Event().Contradiction() {
		return conflict(p, run.Event().Emptied)
	}
	var h history
	for run.Status() == wfc.Running && run.Stats().Steps() < step {
		run.Step()
		h.follow(run, p)
	}
	if !run.Event().Contradiction() || len(h.standing) == 0 || run.Event().Declined {
		return nil
	}

	// Near causes are the likely ones, and what a repair held is the least telling, so it is tried last.
	hops := p.Graph.Hops(run.Event().Emptied)
	distance := func(c Cause) int {
		if c.Root == Held {
			return len(hops) + int(hops[c.Cell])
		}
		return int(hops[c.Cell])
	}
	last := len(h.standing) - 1
	candidates := append(h.standing[:last:last], h.held(p)...)
	sort.SliceStable(candidates, func(a, b int) bool { return distance(candidates[a]) < distance(candidates[b]) })
	causes := shrink(p, &h.standing[last], candidates)
	sort.SliceStable(causes, func(a, b int) bool { return causes[a].Step < causes[b].Step })
	return causes
}

// shrink adds candidates in order until they contradict. The one that tips it is needed and those after it
// are not, so it joins the causes, and the search goes on among those before it. One may be known to be needed.
func shrink(p *wfc.Problem, needed *Cause, candidates []Cause) (causes []Cause) {
	s := wfc.New(p)
	s.Step()
	for {
		if needed != nil {
			if causes = append(causes, *needed); s.Suppose(needed.Cell, needed.Allowed).Emptied >= 0 {
				return causes
			}
		}
		first := s.Suppose(candidates[0].Cell, candidates[0].Allowed)
		tipping := 0
		for latest := first; latest.Emptied < 0; {
			tipping++
			latest = s.Suppose(candidates[tipping].Cell, candidates[tipping].Allowed)
		}
		first.Retract()
		needed, candidates = &candidates[tipping], candidates[:tipping]
	}
}

// A history follows a run, and knows what the present state rests on.
type history struct {
	standing   []Cause
	lastRepair *wfc.State
}

func (h *history) follow(run *wfc.Solver, p *wfc.Problem) {
	e, step := run.Event(), run.Stats().Steps()
	switch e.Action {
	case wfc.Observed:
		h.standing = append(h.standing, Cause{Choice, step, e.Cell, e.Option, p.Kept(e.Option)})
	case wfc.Backtracked:
		for len(h.standing) > 0 && h.standing[len(h.standing)-1].Step >= e.Undone {
			h.standing = h.standing[:len(h.standing)-1]
		}
		others := wfc.FullSet(p.Rules.Options()).Without(p.Kept(e.Option))
		h.standing = append(h.standing, Cause{Failed, step, e.Cell, e.Option, others})
	case wfc.Repaired:
		h.standing = slices.DeleteFunc(h.standing[:len(h.standing)-1], func(c Cause) bool { return !run.Options(c.Cell).Within(c.Allowed) })
		h.hold(run)
	case wfc.Opened:
		h.standing = nil
		h.hold(run)
	default:
		*h = history{}
	}
}

func (h *history) hold(run *wfc.Solver) {
	h.lastRepair = cmp.Or(h.lastRepair, &wfc.State{})
	h.lastRepair.CopyFrom(&run.State)
}

// held returns every cell as the last repair or block left it, since some have lost options to choices that are gone.
func (h *history) held(p *wfc.Problem) (held []Cause) {
	if h.lastRepair == nil {
		return nil
	}
	for cell := range p.Graph.Cells() {
		held = append(held, Cause{Held, h.lastRepair.Stats().Steps(), cell, -1, h.lastRepair.Options(cell)})
	}
	return held
}

package wfc

import "slices"

// A Group is the options From up to To, which a step can narrow a cell to before later steps choose among them.
//
// A choice is an option or a group. With n options, group i is the choice n+i.
type Group struct {
	From, To int
	// Parts are the choices that it is divided into.
	Parts []int
	// Keys has a number for each part, which its luck goes by. So one that is added elsewhere changes no draw here.
	Keys []uint64
	// Patch, if set, gives cells that lie together one number. They share their luck, and so take the same part where the rules allow.
	Patch func(seed uint64, cell int) uint64
}

// Groups are a tree over all options, with its root first. Cells nearer to the root are observed first.
type Groups []Group

// MaxDepth is how many groups may lie within each other.
const MaxDepth = 1 << depthBits

// Span returns the options that a choice keeps.
func (gs Groups) Span(choice int) (from, to int) {
	if len(gs) == 0 || choice < gs[0].To {
		return choice, choice + 1
	}
	g := &gs[choice-gs[0].To]
	return g.From, g.To
}

// Holder returns the narrowest choice that keeps all of some options, going at most some levels down from the root.
func (gs Groups) Holder(options Set, levels int) (choice, depth int) {
	first, last, n := options.First(), options.Last(), gs[0].To
	for choice = n; choice >= n && depth < levels; depth++ {
		parts := gs[choice-n].Parts
		i := slices.IndexFunc(parts, func(part int) bool { from, to := gs.Span(part); return from <= first && last < to })
		if i < 0 {
			break
		}
		choice = parts[i]
	}
	return choice, depth
}

// weigh adds a weight for each group: that of all its options, whichever of them a cell has left.
func (gs Groups) weigh(weights []float64) *Weights {
	weights = slices.Clip(weights)
	for _, g := range gs {
		total := 0.0
		for _, weight := range weights[g.From:g.To] {
			total += weight
		}
		weights = append(weights, total)
	}
	w := NewWeights(weights)
	if gs != nil {
		w.keys = make([]uint64, len(weights))
	}
	for _, g := range gs {
		for i, part := range g.Parts {
			w.keys[part] = g.Keys[i]
		}
	}
	return w
}

// Kept returns the options that a choice keeps.
func (p *Problem) Kept(choice int) Set {
	kept := NewSet(p.Rules.options)
	kept.addSpan(p.Groups.Span(choice))
	return kept
}

// fork returns the group that a cell's next choice divides, or nil if there is none.
func (s *Solver) fork(cell int) *Group {
	if gs := s.problem.Groups; gs != nil && s.Options(cell).Count() > 1 {
		choice, _ := gs.Holder(s.Options(cell), MaxDepth)
		return &gs[choice-gs[0].To]
	}
	return nil
}

// Choices returns those that lead a cell towards some of its options. Without groups they are the options themselves.
func (s *Solver) Choices(cell int, options Set) Set {
	g := s.fork(cell)
	if g == nil {
		return options
	}
	choices := NewSet(s.problem.Rules.options + len(s.problem.Groups))
	for _, part := range g.Parts {
		if options.meetsSpan(s.problem.Groups.Span(part)) {
			choices.Add(part)
		}
	}
	return choices
}

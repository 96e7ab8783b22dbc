package wfc

import "slices"

// A Relation says which options may lie at the two ends of an edge. Any pair that no match covers is forbidden.
type Relation []Match

// A Match allows each of its Near options at one end of an edge with each of its Far options at the other.
type Match struct {
	Near, Far []int
}

// Rules are relations between options, compiled for propagation. Solvers may share them.
type Rules struct {
	options int
	words   int // in one Set
	sides   int
	bySide  []Relation
	// One of these is set.
	tables  *byteTables
	classes []classes // by side
}

// Tables grow with the square of the number of options, and past this they are the slower way.
const mostOptionsForTables = 256

// NewRules compiles relations between options numbered from 0.
func NewRules(options int, relations ...Relation) *Rules {
	var sides []Relation
	for _, relation := range relations {
		sides = append(sides, relation, relation.Reversed())
	}
	r := &Rules{options: options, words: len(NewSet(options)), sides: len(sides), bySide: sides}
	if options <= mostOptionsForTables {
		r.tables = newByteTables(r)
	} else {
		r.classify()
	}
	return r
}

func (r *Rules) classify() {
	for _, relation := range r.bySide {
		r.classes = append(r.classes, newClasses(r.options, relation))
	}
}

// Options returns the number of options.
func (r *Rules) Options() int { return r.options }

// Supporters returns the options that allow the given one in the neighbour on a side.
func (r *Rules) Supporters(side, option int) Set { return r.bySide[side^1].Allowed(option, r.options) }

// hasDeadEnd reports whether some option has a side that nothing may touch.
func (r *Rules) hasDeadEnd() bool {
	return slices.ContainsFunc(r.bySide, func(relation Relation) bool {
		touched := NewSet(r.options)
		for _, m := range relation {
			if len(m.Near) > 0 {
				touched.Add(m.Far...)
			}
		}
		return touched.Count() < r.options
	})
}

// newRow returns room for one Set per side, padded to whole quads.
func (r *Rules) newRow() []uint64 {
	return make([]uint64, (r.sides*r.words+3)&^3)
}

func (r *Rules) side(row []uint64, side int) Set {
	return row[side*r.words:][:r.words]
}

// Allowed returns which of the given number of options may lie at the far end when near is at the other.
func (r Relation) Allowed(near, options int) Set {
	allowed := NewSet(options)
	for _, m := range r {
		if slices.Contains(m.Near, near) {
			for _, far := range m.Far {
				allowed.Add(far)
			}
		}
	}
	return allowed
}

// Reversed returns the relation with its ends swapped.
func (r Relation) Reversed() Relation {
	back := make(Relation, len(r))
	for i, m := range r {
		back[i] = Match{Near: m.Far, Far: m.Near}
	}
	return back
}

package model

import (
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// Pairs collects a relation one allowed pair at a time.
type Pairs []wfc.Set

// NewPairs returns pairs that allow nothing yet.
func NewPairs(options int) Pairs {
	p := make(Pairs, options)
	for i := range p {
		p[i] = wfc.NewSet(options)
	}
	return p
}

// Allow lets far lie beside near.
func (p Pairs) Allow(near, far int) { p[near].Add(far) }

// Relation returns the pairs in the solver's form.
func (p Pairs) Relation() wfc.Relation {
	relation := make(wfc.Relation, len(p))
	for near, far := range p {
		relation[near] = wfc.Match{Near: []int{near}, Far: slices.Collect(far.All())}
	}
	return relation
}

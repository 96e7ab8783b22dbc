// Package seating puts guests at round tables. A cell is a seat, and its options are the guests and an empty chair.
package seating

import (
	"fmt"
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// The limits of a plan.
const (
	MaxSeats = 1000
	MaxRules = 1000
)

// A Kind is a sort of rule.
type Kind string

// The kinds. Those about seats take two guests, and the others any number.
const (
	Together  Kind = "together"   // all at one table
	Apart     Kind = "apart"      // no two at one table
	Far       Kind = "far"        // every two more than Number tables apart
	At        Kind = "at"         // all at table Number, from 0
	Beside    Kind = "beside"     // side by side
	NotBeside Kind = "not-beside" // not side by side
)

// A Rule is about some guests, by index.
type Rule struct {
	Kind   Kind
	Guests []int
	Number int
}

// A Plan is what has to be seated. Tables holds the seats at each, and they stand in a row.
type Plan struct {
	Guests int
	Tables []int
	Rules  []Rule
}

// Check reports a plan that makes no sense. One that only has no solution passes.
func (p Plan) Check() error {
	seats := 0
	for i, size := range p.Tables {
		if seats += size; size < 1 || size > MaxSeats || seats > MaxSeats {
			return fmt.Errorf("tables[%d]: give each table a seat, and all of them up to %d", i, MaxSeats)
		}
	}
	if p.Guests < 1 || p.Guests > seats {
		return fmt.Errorf("guests: there are %d for %d seats", p.Guests, seats)
	}
	if len(p.Rules) > MaxRules {
		return fmt.Errorf("rules: %d is past the limit of %d", len(p.Rules), MaxRules)
	}
	for i, r := range p.Rules {
		guests := slices.Compact(slices.Sorted(slices.Values(r.Guests)))
		switch {
		case !slices.Contains([]Kind{Together, Apart, Far, At, Beside, NotBeside}, r.Kind):
			return fmt.Errorf("rules[%d]: the kind %q is unknown", i, r.Kind)
		case len(guests) == 0 || len(guests) < len(r.Guests) || guests[0] < 0 || guests[len(guests)-1] >= p.Guests:
			return fmt.Errorf("rules[%d]: name guests from the list, each once", i)
		case (r.Kind == Beside || r.Kind == NotBeside) && len(guests) != 2:
			return fmt.Errorf("rules[%d]: %s takes two guests", i, r.Kind)
		case r.Number < 0 || r.Kind == At && r.Number >= len(p.Tables):
			return fmt.Errorf("rules[%d]: the number %d is out of range", i, r.Number)
		}
	}
	return nil
}

// Problem returns what the solver has to do for a plan that has passed Check. The option after the last guest is the empty chair.
func (p Plan) Problem(seed uint64) *wfc.Problem {
	room := newRoom(p)
	weights := slices.Repeat([]float64{1}, p.Guests+1)
	weights[p.Guests] = float64(len(room.tableOf) - p.Guests)
	// The edges allow anything. They tell a repair what is near: a seat's neighbours, and the next table.
	anyone := slices.Collect(wfc.FullSet(p.Guests + 1).All())
	var edges []wfc.Edge
	for seat := 1; seat < len(room.tableOf); seat++ {
		edges = append(edges, wfc.Edge{From: seat - 1, To: seat})
	}
	return &wfc.Problem{
		Rules: wfc.NewRules(p.Guests+1, wfc.Relation{{Near: anyone, Far: anyone}}), Graph: wfc.NewGraph(len(room.tableOf), edges),
		Weights: weights, Constraints: []wfc.Constraint{room}, Seed: seed,
	}
}

// Solve returns the guest in each seat of each table, or -1 for an empty one. Unless the status is solved, that is nil.
func (p Plan) Solve(seed uint64) (tables [][]int, status wfc.Status) {
	s, seat := wfc.New(p.Problem(seed)), 0
	if s.Run() != wfc.Solved {
		return nil, s.Status()
	}
	for _, size := range p.Tables {
		table := make([]int, size)
		for i := range table {
			if table[i] = s.Options(seat).First(); table[i] == p.Guests {
				table[i] = -1
			}
			seat++
		}
		tables = append(tables, table)
	}
	return tables, wfc.Solved
}

// Conflict returns a few of an impossible plan's rules, by index, that are proved impossible together.
func (p Plan) Conflict() (rules []int) {
	all := p.Rules
	for i := range slices.Backward(all) {
		without := p
		without.Rules = slices.Delete(slices.Clone(p.Rules), i, i+1)
		if _, status := without.Solve(0); status == wfc.Unsatisfiable {
			p = without
		} else {
			rules = append(rules, i)
		}
	}
	slices.Reverse(rules)
	return rules
}

package wfc

import (
	"slices"

	"pgregory.net/rapid"
)

// A puzzle is a small problem in plain form, which the oracles below solve the slow way.
type puzzle struct {
	cells, values int
	edges         []Edge
	allowed       [][][]bool // by relation, near value and far value
	// spread is the distance between the options that stand for values, so that sets span many words.
	// The options between them may touch nothing and no cell starts with them.
	spread int
}

func drawPuzzle(t *rapid.T) puzzle {
	z := puzzle{
		cells:  rapid.IntRange(1, 7).Draw(t, "cells"),
		values: rapid.IntRange(1, 4).Draw(t, "values"),
		spread: rapid.SampledFrom([]int{1, 1, 23, 47, 63, 101}).Draw(t, "spread"),
	}
	mostly := rapid.SampledFrom([]bool{true, true, false})
	z.allowed = rapid.SliceOfN(rapid.SliceOfN(rapid.SliceOfN(mostly, z.values, z.values), z.values, z.values), 1, 3).Draw(t, "allowed")
	if rapid.Bool().Draw(t, "colouring") { // arc consistency alone does not settle these
		for a, row := range z.allowed[0] {
			for b := range row {
				row[b] = a != b
			}
		}
	}
	for from := range z.cells {
		for to := range from {
			if relation := rapid.IntRange(-1, len(z.allowed)-1).Draw(t, "relation"); relation >= 0 {
				z.edges = append(z.edges, Edge{from, to, relation})
			}
		}
	}
	return z
}

func (z puzzle) problem(t *rapid.T) *Problem {
	options := z.values * z.spread
	relations := make([]Relation, len(z.allowed))
	for r, table := range z.allowed {
		for a, row := range table {
			match := Match{Near: []int{a * z.spread}}
			for b, allowed := range row {
				if allowed {
					match.Far = append(match.Far, b*z.spread)
				}
			}
			relations[r] = append(relations[r], match)
		}
	}
	start, weights := NewSet(options), make([]float64, options)
	for value := range z.values {
		start.Add(value * z.spread)
		weights[value*z.spread] = rapid.SampledFrom([]float64{1, 1, 0, 0.3, 50}).Draw(t, "weight")
	}
	return &Problem{
		Rules: NewRules(options, relations...), Graph: NewGraph(z.cells, z.edges), Weights: weights,
		Limit:     func(int) Set { return start },
		Seed:      rapid.Uint64().Draw(t, "seed"),
		Heuristic: Heuristic(rapid.IntRange(0, int(Random)).Draw(t, "heuristic")),
		Recovery:  Recovery(rapid.IntRange(0, int(Blocks)).Draw(t, "recovery")),
	}
}

// domains returns the values that each of a solver's cells still has.
func (z puzzle) domains(s *Solver) [][]int {
	domains := make([][]int, z.cells)
	for cell := range domains {
		for option := range s.Options(cell).All() {
			domains[cell] = append(domains[cell], option/z.spread)
		}
	}
	return domains
}

// obeys reports whether the first few cells' values break no rule among themselves.
func (z puzzle) obeys(values []int) bool {
	return !slices.ContainsFunc(z.edges, func(e Edge) bool {
		return max(e.From, e.To) < len(values) && !z.allowed[e.Relation][values[e.From]][values[e.To]]
	})
}

func (z puzzle) solvable(values ...int) bool {
	if !z.obeys(values) || len(values) == z.cells {
		return z.obeys(values)
	}
	for value := range z.values {
		if z.solvable(append(values, value)...) {
			return true
		}
	}
	return false
}

// settle removes values without support until none is left to remove, and reports false if a cell empties.
func (z puzzle) settle(domains [][]int) bool {
	for changed := true; changed; {
		changed = false
		for _, e := range z.edges {
			before := len(domains[e.From]) + len(domains[e.To])
			domains[e.From] = slices.DeleteFunc(domains[e.From], func(a int) bool {
				return !slices.ContainsFunc(domains[e.To], func(b int) bool { return z.allowed[e.Relation][a][b] })
			})
			domains[e.To] = slices.DeleteFunc(domains[e.To], func(b int) bool {
				return !slices.ContainsFunc(domains[e.From], func(a int) bool { return z.allowed[e.Relation][a][b] })
			})
			changed = changed || len(domains[e.From])+len(domains[e.To]) < before
		}
	}
	return !slices.ContainsFunc(domains, func(d []int) bool { return len(d) == 0 })
}

// colouring returns the problem of giving a grid's neighbours different colours, which contradicts often.
func colouring(colours int, wrap bool, sizes ...int) *Problem {
	var differ Relation
	all := slices.Collect(FullSet(colours).All())
	for colour := range colours {
		differ = append(differ, Match{Near: []int{colour}, Far: slices.Delete(slices.Clone(all), colour, colour+1)})
	}
	return &Problem{
		Rules:   NewRules(colours, slices.Repeat([]Relation{differ}, len(sizes))...),
		Graph:   NewGrid(wrap, sizes...),
		Weights: slices.Repeat([]float64{1}, colours),
	}
}

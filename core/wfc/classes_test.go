package wfc

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestClassesNarrowAsTablesDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := rapid.IntRange(2, 7).Draw(t, "options")
		some := rapid.SliceOfNDistinct(rapid.IntRange(0, options-1), 0, options, rapid.ID)
		relations := make([]Relation, 2)
		for i := range 2 * options {
			relations[i%2] = append(relations[i%2], Match{Near: []int{i / 2}, Far: some.Draw(t, "far")})
		}
		side := rapid.IntRange(1, 6)
		p := Problem{
			Rules: NewRules(options, relations...), Weights: slices.Repeat([]float64{1}, options),
			Graph: NewGrid(rapid.Bool().Draw(t, "wrap"), side.Draw(t, "width"), side.Draw(t, "height")),
			Seed:  rapid.Uint64().Draw(t, "seed"), Recovery: Backtrack,
		}
		q := p
		q.Rules = NewRules(options, relations...)
		q.Rules.tables = nil
		q.Rules.classify()
		tables, classes := New(&p), New(&q)
		for step := 0; step < 100 && tables.Status() == Running; step++ {
			tables.Step()
			classes.Step()
			if failed := tables.Event().Contradiction(); failed != classes.Event().Contradiction() || !failed && !slices.Equal(tables.wave, classes.wave) {
				t.Fatalf("step %d: tables leave %v, classes %v", step, tables.wave, classes.wave)
			}
		}
	})
}

func TestAChainOfManyOptionsFitsNoLongerRow(t *testing.T) {
	const options = 300
	var next Relation
	for option := range options - 1 {
		next = append(next, Match{Near: []int{option}, Far: []int{option + 1}})
	}
	for width, want := range map[int]Status{options: Solved, options + 1: Unsatisfiable} {
		p := Problem{Rules: NewRules(options, next), Graph: NewGrid(false, width), Weights: slices.Repeat([]float64{1}, options)}
		if got := New(&p).Run(); got != want {
			t.Errorf("a row of %d is %v, want %v", width, got, want)
		}
	}
}

package seating

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/wfc"
)

type place struct{ table, seat int }

func obeys(p Plan, at []place) bool {
	for _, r := range p.Rules {
		for _, a := range r.Guests {
			if r.Kind == At && at[a].table != r.Number {
				return false
			}
			for _, b := range r.Guests {
				gap, size := max(at[a].table-at[b].table, at[b].table-at[a].table), p.Tables[at[a].table]
				next := gap == 0 && ((at[a].seat+1)%size == at[b].seat || (at[b].seat+1)%size == at[a].seat)
				if a != b && map[Kind]bool{Together: gap > 0, Apart: gap == 0, Far: gap <= r.Number, Beside: !next, NotBeside: next}[r.Kind] {
					return false
				}
			}
		}
	}
	return true
}

func possible(p Plan, at []place) bool {
	if len(at) == p.Guests {
		return obeys(p, at)
	}
	for table, size := range p.Tables {
		for seat := range size {
			if !slices.Contains(at, place{table, seat}) && possible(p, append(at, place{table, seat})) {
				return true
			}
		}
	}
	return false
}

func valid(p Plan, tables [][]int) bool {
	at, times := make([]place, p.Guests), make([]int, p.Guests)
	for table, guests := range tables {
		for seat, guest := range guests {
			if guest >= 0 {
				at[guest], times[guest] = place{table, seat}, times[guest]+1
			}
		}
	}
	return slices.Min(times) == 1 && slices.Max(times) == 1 && obeys(p, at)
}

func drawPlan(t *rapid.T) Plan {
	p := Plan{Tables: rapid.SampledFrom([][]int{{5}, {4, 2}, {3, 3}, {2, 2, 2}, {1, 4, 1}, {2, 1, 1, 2}}).Draw(t, "tables"), Guests: rapid.IntRange(3, 5).Draw(t, "guests")}
	for range rapid.IntRange(0, 4).Draw(t, "rules") {
		r, most := Rule{Kind: rapid.SampledFrom([]Kind{Together, Apart, Far, At, Beside, NotBeside}).Draw(t, "kind")}, 3
		if r.Number = rapid.IntRange(0, len(p.Tables)-1).Draw(t, "number"); r.Kind == Beside || r.Kind == NotBeside {
			most = 2
		}
		r.Guests = rapid.SliceOfNDistinct(rapid.IntRange(0, p.Guests-1), 2, most, rapid.ID).Draw(t, "who")
		p.Rules = append(p.Rules, r)
	}
	return p
}

func TestSmallPlansAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPlan(t)
		if err := p.Check(); err != nil {
			t.Fatal(err)
		}
		tables, status := p.Solve(rapid.Uint64().Draw(t, "seed"))
		if possible(p, nil) {
			if status != wfc.Solved || !valid(p, tables) {
				t.Fatalf("%v: %v", status, tables)
			}
			return
		}
		conflict := p
		conflict.Rules = nil
		for _, i := range p.Conflict() {
			conflict.Rules = append(conflict.Rules, p.Rules[i])
		}
		if status != wfc.Unsatisfiable || possible(conflict, nil) {
			t.Fatalf("%v, with the conflict %v", status, conflict.Rules)
		}
		for i := range conflict.Rules {
			if less := (Plan{p.Guests, p.Tables, slices.Delete(slices.Clone(conflict.Rules), i, i+1)}); !possible(less, nil) {
				t.Fatalf("%v conflict without rule %d", conflict.Rules, i)
			}
		}
	})
}

// wedding has 150 guests at 19 tables of 8, and 60 rules that one hidden seating obeys.
func wedding(seed uint64) Plan {
	random, p := rand.New(rand.NewPCG(seed, 0)), Plan{Guests: 150, Tables: slices.Repeat([]int{8}, 19)}
	at := make([]place, p.Guests)
	for guest := range at {
		at[guest] = place{guest / 8, guest % 8}
	}
	for len(p.Rules) < 60 {
		a := random.IntN(p.Guests - 4)
		rule := []Rule{
			{Together, []int{a, a + 1, a + 2, a + 3}, 0}, {Beside, []int{a, a + 1}, 0}, {At, []int{a}, a / 8},
			{Apart, []int{a, random.IntN(p.Guests)}, 0}, {Far, []int{a, random.IntN(p.Guests)}, 2}, {NotBeside, []int{a, random.IntN(p.Guests)}, 0},
		}[len(p.Rules)%6]
		if one := (Plan{p.Guests, p.Tables, []Rule{rule}}); one.Check() == nil && obeys(one, at) {
			p.Rules = append(p.Rules, rule)
		}
	}
	return p
}

func TestLargeWeddingsAreSeated(t *testing.T) {
	for seed := range uint64(8) {
		if tables, status := wedding(seed).Solve(seed); status != wfc.Solved || !valid(wedding(seed), tables) {
			t.Errorf("seed %d: %v", seed, status)
		}
	}
}

func BenchmarkWeddingOf150(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		if _, status := wedding(seed).Solve(seed); status != wfc.Solved {
			b.Fatalf("seed %d: %v", seed, status)
		}
	}
}

package seating

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/wfc"
)

type place struct{ table, seat int }

type seats map[string]place

func obeys(p Plan, at seats) bool {
	columns := int(math.Ceil(math.Sqrt(float64(len(p.Tables)))))
	for _, r := range p.Rules {
		for _, name := range r.Guests {
			a := at[name]
			if r.Kind == At && (a.table != r.Table || r.Seat != nil && a.seat != *r.Seat) {
				return false
			}
			for _, other := range r.Guests {
				b, size := at[other], p.Tables[a.table]
				gap := int(math.Abs(float64(a.table%columns-b.table%columns)) + math.Abs(float64(a.table/columns-b.table/columns)))
				next := gap == 0 && ((a.seat+1)%size == b.seat || (b.seat+1)%size == a.seat)
				if a != b && (r.Kind == Together && gap > 0 || r.Kind == Apart && gap == 0 || r.Kind == Far && gap <= r.Distance || r.Kind == Beside && !next || r.Kind == NotBeside && next) {
					return false
				}
			}
		}
	}
	return true
}

func possible(p Plan, taken []place) bool {
	if len(taken) == len(p.Guests) {
		at := seats{}
		for i, name := range p.Guests {
			at[name] = taken[i]
		}
		return obeys(p, at)
	}
	for table, size := range p.Tables {
		for seat := range size {
			if !slices.Contains(taken, place{table, seat}) && possible(p, append(taken, place{table, seat})) {
				return true
			}
		}
	}
	return false
}

// solve fails the test if a plan is solved wrongly.
func solve(t rapid.TB, p Plan, seed uint64) (seats, wfc.Status) {
	t.Helper()
	m, err := p.Model()
	if err != nil {
		t.Fatal(err)
	}
	s := wfc.New(&wfc.Problem{Rules: m.Rules, Graph: m.Table.Graph, Constraints: m.Constraints(), Weights: m.Weigh(m.Defaults()), Seed: seed})
	if s.Run() != wfc.Solved {
		return nil, s.Status()
	}
	at, seated := seats{}, 0
	for cell := range p.Seats() {
		if name := m.Options[s.Options(cell).First()].Name; name != "" {
			at[name], seated = place{m.Table.Place(cell).Y, m.Table.Place(cell).X}, seated+1
		}
	}
	if len(at) != len(p.Guests) || seated != len(at) || !obeys(p, at) {
		t.Fatalf("wrongly seated: %v", at)
	}
	return at, wfc.Solved
}

func numbered(count int) (names []string) {
	for i := range count {
		names = append(names, strconv.Itoa(i))
	}
	return names
}

func drawPlan(t *rapid.T) Plan {
	p := Plan{Tables: rapid.SampledFrom([][]int{{5}, {4, 2}, {3, 3}, {2, 2}, {2, 2, 2}, {1, 4, 1}, {2, 1, 1, 2}}).Draw(t, "tables"), Guests: numbered(rapid.IntRange(3, 5).Draw(t, "guests"))}
	for range rapid.IntRange(0, 4).Draw(t, "rules") {
		r, number := Rule{Kind: rapid.SampledFrom(Kinds).Draw(t, "kind")}, rapid.IntRange(0, len(p.Tables)-1).Draw(t, "number")
		r.Guests = rapid.SliceOfNDistinct(rapid.SampledFrom(p.Guests), 2, 3, rapid.ID).Draw(t, "who")
		switch r.Kind {
		case Beside:
			r.Guests = r.Guests[:2]
		case Far:
			r.Distance = number / 2
		case At:
			if r.Table = number; rapid.Bool().Draw(t, "pinned") {
				r.Guests, r.Seat = r.Guests[:1], new(rapid.IntRange(0, p.Tables[number]-1).Draw(t, "seat"))
			}
		}
		p.Rules = append(p.Rules, r)
	}
	return p
}

func TestSmallPlansAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPlan(t)
		_, status := solve(t, p, rapid.Uint64().Draw(t, "seed"))
		if possible(p, nil) {
			if status != wfc.Solved {
				t.Fatal(status)
			}
			return
		}
		conflict := Plan{Guests: p.Guests, Tables: p.Tables}
		for _, i := range p.Conflict() {
			conflict.Rules = append(conflict.Rules, p.Rules[i])
		}
		if status != wfc.Unsatisfiable || possible(conflict, nil) {
			t.Fatalf("%v, with the conflict %v", status, conflict.Rules)
		}
		for i := range conflict.Rules {
			if less := (Plan{Guests: p.Guests, Tables: p.Tables, Rules: slices.Delete(slices.Clone(conflict.Rules), i, i+1)}); !possible(less, nil) {
				t.Fatalf("%v conflict without rule %d", conflict.Rules, i)
			}
		}
	})
}

// wedding has 150 guests at 19 tables of 8, and 60 rules that one hidden seating obeys.
func wedding(seed uint64) Plan {
	random, p, at := rand.New(rand.NewPCG(seed, 0)), Plan{Guests: numbered(150), Tables: slices.Repeat([]int{8}, 19)}, seats{}
	for i, name := range p.Guests {
		at[name] = place{i / 8, i % 8}
	}
	for len(p.Rules) < 60 {
		a := random.IntN(146)
		pair := []string{p.Guests[a], p.Guests[random.IntN(150)]}
		rule := []Rule{
			{Kind: Together, Guests: p.Guests[a : a+4]}, {Kind: Beside, Guests: p.Guests[a : a+2]}, {Kind: At, Guests: pair[:1], Table: a / 8},
			{Kind: Apart, Guests: pair}, {Kind: Far, Guests: pair, Distance: 2}, {Kind: NotBeside, Guests: pair},
		}[len(p.Rules)%6]
		if one := (Plan{Guests: p.Guests, Tables: p.Tables, Rules: []Rule{rule}}); one.Check() == nil && obeys(one, at) {
			p.Rules = append(p.Rules, rule)
		}
	}
	return p
}

func TestLargeWeddingsAreSeated(t *testing.T) {
	for seed := range uint64(12) {
		if _, status := solve(t, wedding(seed), seed); status != wfc.Solved {
			t.Errorf("seed %d: %v", seed, status)
		}
	}
}

func TestAFewImpossibleRulesAreFoundAmongMany(t *testing.T) {
	rule := func(kind Kind, guests ...string) Rule { return Rule{Kind: kind, Guests: guests} }
	for name, rules := range map[string][]Rule{
		"together and apart": {rule(Together, "a", "b"), rule(Beside, "b", "c"), rule(Apart, "a", "c")},
		"three neighbours":   {rule(Beside, "a", "b"), rule(Beside, "a", "c"), rule(Beside, "a", "d")},
		"a ring of three":    {rule(Beside, "a", "b"), rule(Beside, "b", "c"), rule(Beside, "c", "a")},
		"both and neither":   {rule(Beside, "a", "b"), rule(NotBeside, "a", "b")},
		"a party too large":  {rule(Together, "a", "b", "c", "d", "e"), rule(Together, "e", "f", "g", "h", "i")},
		"too far":            {{Kind: Far, Guests: []string{"a", "b", "c"}, Distance: 5}},
	} {
		p := wedding(1)
		p.Guests, p.Tables, p.Rules = append(p.Guests, "a", "b", "c", "d", "e", "f", "g", "h", "i"), append(p.Tables, 8), slices.Insert(p.Rules, 30, rules...)
		if _, status := solve(t, p, 1); status != wfc.Unsatisfiable || !slices.Equal(p.Conflict(), []int{30, 31, 32}[:len(rules)]) {
			t.Errorf("%s: %v, for the rules %v", name, status, p.Conflict())
		}
	}
}

func TestPartiesThatDoNotPackAreRefuted(t *testing.T) {
	p := Plan{Guests: numbered(27), Tables: []int{8, 8, 8, 8}}
	for family := range slices.Chunk(p.Guests, 3) {
		p.Rules = append(p.Rules, Rule{Kind: Together, Guests: family})
	}
	if _, status := solve(t, p, 1); status != wfc.Unsatisfiable {
		t.Error(status)
	}
}

func TestSpareChairsAreSharedOut(t *testing.T) {
	for seed := range uint64(20) {
		at, _ := solve(t, Plan{Guests: numbered(30), Tables: []int{8, 8, 8, 8, 8, 8}}, seed)
		var guests [6]int
		for _, place := range at {
			guests[place.table]++
		}
		if guests != [6]int{5, 5, 5, 5, 5, 5} {
			t.Errorf("seed %d: the tables have %v", seed, guests)
		}
	}
}

func TestTheUsherKnowsJustWhatTheSeatsHold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		room := &watched{room: newRoom(drawPlan(t))}
		problem := room.problem()
		problem.Constraints, problem.Recovery, problem.Seed = []wfc.Constraint{room}, wfc.Backtrack, rapid.Uint64().Draw(t, "seed")
		for s := wfc.New(problem); s.Status() == wfc.Running && len(room.Guests) <= room.Seats(); {
			s.Step()
			for i := 0; !s.Event().Contradiction() && i < room.Seats()*len(room.Guests); i++ {
				if seat, guest := i%room.Seats(), i/room.Seats(); room.usher.seats[guest].Has(seat) != s.Options(seat).Has(guest) {
					t.Fatalf("guest %d at seat %d", guest, seat)
				}
			}
		}
	})
}

type watched struct {
	*room
	usher *usher
}

func (w *watched) Watch(s *wfc.Solver) wfc.Watcher {
	w.usher = w.room.Watch(s).(*usher)
	return w.usher
}

func TestAPinMovesFewOthers(t *testing.T) {
	p := wedding(2)
	before, _ := solve(t, p, 1)
	for _, size := range p.Tables {
		p.Former = append(p.Former, make([]string, size))
	}
	for name, at := range before {
		p.Former[at.table][at.seat] = name
	}
	free := slices.DeleteFunc(slices.Clone(p.Guests), func(name string) bool {
		return slices.ContainsFunc(p.Rules, func(r Rule) bool { return slices.Contains(r.Guests, name) })
	})
	to := before[free[1]]
	after, _ := solve(t, p.Pinned(free[0], to.table, to.seat), 1)
	moved := slices.DeleteFunc(slices.Clone(p.Guests), func(name string) bool { return before[name] == after[name] })
	if after[free[0]] != to || len(moved) != 2 {
		t.Errorf("%v moved", moved)
	}
}

func TestRulesFollowTheGuestList(t *testing.T) {
	p := Plan{Guests: []string{"a", "b", "c", "d"}, Tables: []int{4}, Rules: []Rule{{Kind: Together, Guests: []string{"a", "b", "c"}}, {Kind: Beside, Guests: []string{"c", "d"}}}}
	if got := p.WithGuests([]string{"Å", "b", "c", "d", "e"}); got.Rules[0].String() != "Å, b and c at the same table" || p.Rules[0].Guests[0] != "a" {
		t.Errorf("after a new name: %v", got)
	}
	got := p.WithGuests([]string{"a", "b", "x", "x", "y"})
	if len(got.Rules) != 1 || !slices.Equal(got.Guests, []string{"a", "b", "x", "x (2)", "y"}) || !slices.Equal(got.Tables, []int{4, 4}) || got.Check() != nil {
		t.Errorf("after a new list: %v", got)
	}
}

func BenchmarkWeddingOf150(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		if _, status := solve(b, wedding(seed), seed); status != wfc.Solved {
			b.Fatalf("seed %d: %v", seed, status)
		}
	}
}

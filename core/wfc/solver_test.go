package wfc

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		z := drawPuzzle(t)
		p := z.problem(t)
		s := New(p)
		switch s.Run() {
		case Solved:
			if values := slices.Concat(z.domains(s)...); len(values) != z.cells || !z.obeys(values) {
				t.Fatalf("%v is no solution", z.domains(s))
			}
		case Unsatisfiable:
			if z.solvable() {
				t.Fatal("proved that there is no solution, but there is one")
			}
		default:
			if p.climbs() || p.Recovery == Backtrack {
				t.Fatal("a complete search gave up on a small problem")
			}
		}
	})
}

func TestEveryStepPropagatesAsThePlainMethodDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		z := drawPuzzle(t)
		s := New(z.problem(t))
		for range 60 {
			want := z.domains(s)
			s.Step()
			switch e := s.Event(); e.Action {
			case Observed:
				want[e.Cell] = []int{e.Option / z.spread}
			case Backtracked, Repaired, Restarted: // these give options back, and must leave nothing to remove
				want = z.domains(s)
			}
			if fits := z.settle(want); fits == s.Event().Contradiction() || fits && !reflect.DeepEqual(z.domains(s), want) {
				t.Fatalf("after %+v the cells hold %v, want %v", s.Event(), z.domains(s), want)
			}
			if s.Status() != Running {
				break
			}
		}
	})
}

func drawColouring(t *rapid.T) *Problem {
	p := colouring(3, rapid.Bool().Draw(t, "wrap"), rapid.IntRange(2, 14).Draw(t, "width"), rapid.IntRange(2, 14).Draw(t, "height"))
	p.Seed = rapid.Uint64().Draw(t, "seed")
	p.Heuristic = rapid.SampledFrom([]Heuristic{Random, Random, LowestEntropy, FewestOptions, Scanline, Outward}).Draw(t, "heuristic")
	p.Recovery = Recovery(rapid.IntRange(0, int(Blocks)).Draw(t, "recovery"))
	p.Weights = []float64{1, 2, 5}
	p.Edits = []Edit{{Step: rapid.IntRange(0, 40).Draw(t, "edit"), Weights: []float64{9, 1, 1}}}
	return p
}

func TestSlicingAndRestoringChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawColouring(t)
		whole, sliced, slice := New(p), New(p), rapid.IntRange(1, 5).Draw(t, "slice")
		for range 300 {
			whole.Step()
			for !sliced.Work(slice) {
				if !sliced.Busy() {
					t.Fatal("an unfinished step is not busy")
				}
			}
			if whole.Event() != sliced.Event() || whole.Status() != sliced.Status() || !slices.Equal(whole.wave, sliced.wave) {
				t.Fatalf("step %d is %+v whole and %+v in slices", whole.Stats().Steps(), whole.Event(), sliced.Event())
			}
			if whole.Stats().Steps()%7 == 0 {
				other := New(p)
				other.Restore(&sliced.State)
				sliced = other
			}
		}
	})
}

func TestAStepNamesEveryCellThatItChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := New(drawColouring(t))
		for s.Step(); s.Status() == Running && s.Stats().Steps() < 300; {
			before := slices.Clone(s.wave)
			if s.Step(); s.Event().Resets() {
				continue
			}
			for cell, now := range s.wave {
				if before[cell]&^now != 0 && !slices.Contains(slices.Concat(s.Narrowed(), s.Reopened()), int32(cell)) || now&^before[cell] != 0 && !slices.Contains(s.Reopened(), int32(cell)) {
					t.Fatalf("%+v changed cell %d from %b to %b without naming it", s.Event(), cell, before[cell], now)
				}
			}
		}
	})
}

func TestTheNextCellIsTheHeuristicsBest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawColouring(t)
		s := New(p)
		score := func(cell int) float64 {
			switch options := s.Options(cell); s.Order() {
			case LowestEntropy:
				entropy := 0.0
				for option := range options.All() {
					chance := s.Weights().Of(option) / s.Weights().Total(options)
					entropy -= chance * math.Log2(chance)
				}
				return entropy
			case FewestOptions:
				return float64(options.Count())
			case Scanline:
				return float64(cell)
			case Outward:
				return float64(p.Graph.remoteness(cell))
			default:
				return 0
			}
		}
		for s.Step(); s.Status() == Running && s.Stats().Steps() < 100; s.Step() {
			for cell := range p.Graph.Cells() {
				if !s.Event().Contradiction() && s.Options(cell).Count() > 1 && score(cell) < score(s.Next())-1e-5 {
					t.Fatalf("cell %d is next with %v, but cell %d has %v", s.Next(), score(s.Next()), cell, score(cell))
				}
			}
		}
	})
}

func TestAutoSolvesGridsInThreeDimensions(t *testing.T) {
	const width, height, depth = 8, 6, 4
	for _, wrap := range []bool{false, true} {
		p := colouring(3, wrap, width, height, depth)
		p.Heuristic = Random
		s := New(p)
		if status := s.Run(); status != Solved || s.Stats().Backtracks == 0 {
			t.Fatalf("wrap %v: %v after %+v", wrap, status, s.Stats())
		}
		at := func(x, y, z int) int { return s.Options(x%width + width*(y%height+height*(z%depth))).First() }
		for cell := range width * height * depth {
			x, y, z := cell%width, cell/width%height, cell/width/height
			if (wrap || x+1 < width) && at(x, y, z) == at(x+1, y, z) ||
				(wrap || y+1 < height) && at(x, y, z) == at(x, y+1, z) ||
				(wrap || z+1 < depth) && at(x, y, z) == at(x, y, z+1) {
				t.Fatalf("wrap %v: (%d, %d, %d) has a neighbour of its own colour", wrap, x, y, z)
			}
		}
	}
}

func TestAutoClimbsTheWholeLadder(t *testing.T) {
	p := colouring(3, true, 60, 60)
	p.Heuristic = Random
	s := New(p)
	if status, stats := s.Run(), s.Stats(); status != Solved || stats.Backtracks == 0 || stats.Repairs == 0 || stats.Restarts == 0 || s.Order() != Outward {
		t.Fatalf("%v after %+v, in order %d", status, stats, s.Order())
	}
}

func TestAutoProvesWhatTakesMoreThanItsFirstPatience(t *testing.T) {
	const cells = 6 // that all differ, with five colours
	var edges []Edge
	for from := range cells {
		for to := range from {
			edges = append(edges, Edge{from, to, 0})
		}
	}
	p := colouring(cells-1, false, 1)
	p.Graph = NewGraph(cells, edges)
	if s := New(p); s.Run() != Unsatisfiable || s.Stats().Restarts == 0 {
		t.Fatalf("%v after %+v", s.Status(), s.Stats())
	}
	p.Recovery = Restart
	if s := New(p); s.Run() != GaveUp || s.Stats().Steps() > p.Budget() {
		t.Fatalf("restarting alone ends %v after %+v", s.Status(), s.Stats())
	}
}

func TestPinsSurviveEveryRecovery(t *testing.T) {
	const size = 12
	blue := Set{1}
	for recovery := range Blocks + 1 {
		p := colouring(3, false, size, size)
		p.Heuristic, p.Recovery = Random, recovery
		p.Pinned = map[int]Set{}
		for cell := 0; cell < size*size; cell += 2 * size {
			p.Pinned[cell] = blue
		}
		s := New(p)
		for s.Step(); s.Status() == Running && s.Stats().Steps() < 2000; s.Step() {
			for cell := 0; cell < size*size; cell += 2 * size {
				if s.Options(cell)[0]&^1 != 0 {
					t.Fatalf("recovery %d: %+v reopened cell %d", recovery, s.Event(), cell)
				}
			}
		}
		if s.Stats().Contradictions == 0 {
			t.Fatalf("recovery %d was never needed", recovery)
		}
	}
}

// In a row of rising numbers, step 0 revises each cell about as often as there are options.
func TestTheTrailStaysSmallInALongPropagation(t *testing.T) {
	const size = 200
	var rising Relation
	for option := range size {
		rising = append(rising, Match{Near: []int{option}, Far: []int{option + 1}})
	}
	s := New(&Problem{Rules: NewRules(size+1, rising), Graph: NewGrid(false, size), Weights: make([]float64, size+1)})
	longest := 0
	for !s.Work(50) {
		longest = max(longest, len(s.trail.cells))
	}
	if longest > 4*size || s.Options(7)[0] != 1<<7|1<<8 {
		t.Fatalf("the trail reached %d entries, and cell 7 holds %b", longest, s.Options(7))
	}
}

func TestHopelessRepairsAndRestartsAreChargedByTheirSize(t *testing.T) {
	for _, recovery := range []Recovery{Repair, Restart} {
		p := colouring(2, true, 31, 31)
		p.Recovery = recovery
		if s := New(p); s.Run() != GaveUp || s.Stats().Contradictions > 1000 {
			t.Errorf("recovery %d: %v after %+v", recovery, s.Status(), s.Stats())
		}
	}
}

func TestASuppositionLeavesNoTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawColouring(t)
		plain, curious := New(p), New(p)
		for plain.Step(); plain.Status() == Running && plain.Stats().Steps() < 100; plain.Step() {
			if curious.Step(); !curious.Event().Contradiction() {
				before := Set(curious.wave).Count()
				guess := curious.Suppose(rapid.IntRange(0, p.Graph.Cells()-1).Draw(t, "cell"), Set{1})
				if _, lost := guess.Narrowed(); lost != before-Set(curious.wave).Count() {
					t.Fatalf("it counts %d options lost", lost)
				}
				guess.Retract()
			}
			if plain.Event() != curious.Event() || !slices.Equal(plain.wave, curious.wave) {
				t.Fatalf("%+v became %+v", plain.Event(), curious.Event())
			}
		}
	})
}

func TestManyOptionsPropagateAsThePlainMethodDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		options, relations := 257+r.IntN(200), make([]Relation, 2)
		for axis := range relations { // faces of all sizes, and now and then an option with two
			relations[axis] = make(Relation, []int{12, 60, options}[r.IntN(3)])
			for i, option := range append(r.Perm(options), r.Perm(options)[:20]...) {
				near, far := &relations[axis][i%len(relations[axis])], &relations[axis][(7*option+axis)%len(relations[axis])]
				near.Near, far.Far = append(near.Near, option), append(far.Far, option)
			}
		}
		s := New(&Problem{Rules: NewRules(options, relations...), Graph: NewGrid(r.IntN(2) == 0, 1+r.IntN(4), 3), Weights: make([]float64, options), Recovery: Stop})
		for want := slices.Clone(s.wave); s.Status() == Running; {
			if s.Step(); s.Event().Action == Observed {
				copy(want[s.Event().Cell*s.words:], SetOf(options, s.Event().Option))
			}
			if fits := settleSets(s.problem, want); fits == s.Event().Contradiction() || fits && !slices.Equal(s.wave, want) {
				t.Fatalf("%+v leaves other options", s.Event())
			}
		}
	})
}

// settleSets is puzzle.settle for a wave.
func settleSets(p *Problem, wave []uint64) bool {
	of := func(cell int32) Set { return wave[int(cell)*p.Rules.words:][:p.Rules.words] }
	for before := -1; before != Set(wave).Count(); {
		before = Set(wave).Count()
		for cell := range int32(p.Graph.Cells()) {
			for _, l := range p.Graph.linksOf(cell) {
				allowed := NewSet(p.Rules.options)
				for _, m := range p.Rules.bySide[l.side] {
					if slices.ContainsFunc(m.Near, of(cell).Has) {
						allowed.Add(m.Far...)
					}
				}
				if copy(of(l.to), of(l.to).And(allowed)); of(l.to).Count() == 0 {
					return false
				}
			}
		}
	}
	return true
}

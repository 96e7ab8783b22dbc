package wfc

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// lines returns the problem of tiles with a line of colour 1 or 2, or none, on each side. A tile has a digit for each: above, left, below, right.
func lines(tiles []int, wrap bool, width, height int) *Problem {
	relations := make([]Relation, 2)
	for axis := range relations {
		relations[axis] = make(Relation, 3)
		for option, sides := range tiles {
			near, far := &relations[axis][sides>>(4*axis)&3], &relations[axis][sides>>(4*axis+8)&3]
			near.Near, far.Far = append(near.Near, option), append(far.Far, option)
		}
	}
	return &Problem{Rules: NewRules(len(tiles), relations...), Graph: NewGrid(wrap, width, height), Weights: slices.Repeat([]float64{1}, len(tiles))}
}

var (
	cornersAndEmpty = []int{0, 0x0011, 0x0110, 0x1100, 0x1001}
	straights       = []int{0, 0x0101, 0x1010, 0x1111}
	dominoes        = []int{0x0001, 0x0010, 0x0100, 0x1000}
	twoColours      = []int{0, 0x0011, 0x0110, 0x1100, 0x1001, 0x0101, 0x1010, 0x0022, 0x0220, 0x2200, 0x2002, 0x0202, 0x2020}
)

// broken reports whether some cell is not decided, or has a neighbour that the relations do not allow.
func broken(s *Solver) bool {
	p := s.Problem()
	for cell := range p.Graph.Cells() {
		for _, l := range p.Graph.linksOf(int32(cell)) {
			if s.Options(cell).Count() != 1 || !s.Options(int(l.to)).Within(p.Rules.bySide[l.side].Allowed(s.Options(cell).First(), p.Rules.options)) {
				return true
			}
		}
	}
	return false
}

// commonest returns the share of the cells that hold the commonest option.
func commonest(s *Solver) float64 {
	counts := make([]int, s.problem.Rules.options)
	for cell := range s.problem.Graph.Cells() {
		counts[s.Options(cell).First()]++
	}
	return float64(slices.Max(counts)) / float64(s.problem.Graph.Cells())
}

func TestThePictureIsValidBetweenBlocksAndChangesOnlyInThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side, wrap := rapid.IntRange(1, 9), rapid.Bool().Draw(t, "wrap")
		p := lines(cornersAndEmpty, wrap, 2*side.Draw(t, "width"), 2*side.Draw(t, "height"))
		if rapid.Bool().Draw(t, "in space") {
			p = colouring(3, wrap, 2*side.Draw(t, "width"), 4, 2*side.Draw(t, "depth"))
		}
		p.Recovery, p.Heuristic, p.Seed = Blocks, Heuristic(rapid.IntRange(0, int(Random)).Draw(t, "heuristic")), rapid.Uint64().Draw(t, "seed")
		s, opened := New(p), map[int32]bool{}
		for s.Step(); s.Status() == Running; {
			before := slices.Clone(s.wave)
			if !s.Event().Contradiction() && s.Next() < 0 && broken(s) {
				t.Fatalf("the picture is broken after %+v", s.Event())
			}
			s.Step()
			block, _ := s.Block()
			for cell := range int32(len(before)) {
				if block != nil && s.wave[cell] != before[cell] && s.wave[cell] != 0 && before[cell] != 0 && !slices.Contains(block, cell) {
					t.Fatalf("%+v changed cell %d, outside its block", s.Event(), cell)
				}
			}
			for _, cell := range block {
				opened[cell] = true
			}
		}
		if s.Status() != Solved || broken(s) || len(opened) != p.Graph.Cells() {
			t.Fatalf("%v, with %d of %d cells opened", s.Status(), len(opened), p.Graph.Cells())
		}
	})
}

func TestBlocksFindAStartThatTheyCanChange(t *testing.T) {
	for name, c := range map[string]struct {
		problem *Problem
		first   Action
	}{
		"a flat one":             {lines(cornersAndEmpty, true, 40, 40), Laid},
		"no flat one":            {lines(dominoes, true, 40, 40), Laid},
		"no flat one, in space":  {colouring(4, false, 14, 14, 10), Laid},
		"only frozen ones":       {lines(straights, true, 40, 40), Observed},
		"no patch fits the size": {colouring(3, true, 13, 17), Observed},
	} {
		c.problem.Recovery = Blocks
		s := New(c.problem)
		s.Step()
		s.Step()
		if first := s.Event().Action; s.Run() != Solved || first != c.first || broken(s) || commonest(s) > 0.6 || s.Stats().Blocks < c.problem.Graph.Blocks() {
			t.Errorf("%s: began with action %d, and ended %v after %+v, with %.2f alike", name, first, s.Status(), s.Stats(), commonest(s))
		}
	}
}

func TestABlockThatKeepsFailingIsPutBack(t *testing.T) {
	p := lines(cornersAndEmpty, true, 96, 96)
	p.Recovery, p.Weights[0] = Blocks, 0.1
	s, kept := New(p), 0
	var valid []uint64
	for s.Step(); s.Status() == Running; s.Step() {
		if s.Event().Action == Kept {
			if kept++; !slices.Equal(s.wave, valid) {
				t.Fatal("it is not as it was")
			}
		}
		if !s.Event().Contradiction() && s.Next() < 0 {
			valid = slices.Clone(s.wave)
		}
	}
	if kept == 0 || broken(s) {
		t.Errorf("%d blocks were put back", kept)
	}
}

// Lines that always turn cannot fill a narrow gap, which a growing disc leaves where it meets itself.
func TestAutoClosesTheSeamsOfALargeGridThatWraps(t *testing.T) {
	for seed := range uint64(3) {
		p := lines(cornersAndEmpty, true, 200, 200)
		p.Seed = seed
		if s := New(p); s.Run() != Solved || s.Stats().Observations > 2*200*200 || commonest(s) > 0.6 {
			t.Errorf("seed %d: %v after %+v", seed, s.Status(), s.Stats())
		}
	}
}

// Lines of two colours cannot cross. Whether they can fill a torus's last hole is settled long before, when the seams close.
func TestAutoGoesOverToBlocksWhenAttemptsKeepFailing(t *testing.T) {
	byBlocks := 0
	for seed := range uint64(8) {
		p := lines(twoColours, true, 100, 100)
		p.Seed = seed
		s := New(p)
		if s.Run() != Solved || s.Stats().Restarts > 1 || broken(s) || commonest(s) > 0.6 {
			t.Errorf("seed %d: %v after %+v", seed, s.Status(), s.Stats())
		}
		byBlocks += min(s.Stats().Blocks, 1)
	}
	if byBlocks == 0 {
		t.Error("no seed needed blocks")
	}
}

func TestRulesWithoutASolutionEndSoon(t *testing.T) {
	for _, recovery := range []Recovery{Auto, Blocks} {
		for side, want := range map[int]Status{3: Unsatisfiable, 101: GaveUp} { // an odd number of cells
			p := lines(dominoes, true, side, side)
			p.Recovery = recovery
			if s := New(p); s.Run() != want || s.Stats().Steps() > 20*side*side+100 {
				t.Errorf("%d a side: %v after %+v", side, s.Status(), s.Stats())
			}
		}
	}
}

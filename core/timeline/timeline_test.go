package timeline

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/wfc"
)

// colouring gives neighbours different colours in random order, which needs every kind of recovery.
func colouring(size int, seed uint64) *wfc.Problem {
	differ := wfc.Relation{{Near: []int{0}, Far: []int{1, 2}}, {Near: []int{1}, Far: []int{0, 2}}, {Near: []int{2}, Far: []int{0, 1}}}
	return &wfc.Problem{
		Rules: wfc.NewRules(3, differ, differ), Graph: wfc.NewGrid(true, size, size),
		Weights: []float64{1, 2, 3}, Heuristic: wfc.Random, Seed: seed,
	}
}

func reach(t *Timeline, step int) *Moment {
	for t.Seek(step); ; t.Work() {
		if m, reached := t.Now(); reached {
			return m
		}
	}
}

func portrait(m *Moment) []any {
	var wave []uint64
	for cell := range m.Cells() {
		wave = append(wave, m.Options(cell)...)
	}
	return []any{m.Event(), m.Stats(), m.Status(), m.past, wave, m.Weights().Of(0), append([]int32{}, m.Narrowed()...), append([]int32{}, m.Reopened()...)}
}

func TestSeekingAndEditingMatchAFreshRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := colouring(rapid.IntRange(3, 24).Draw(t, "size"), rapid.Uint64().Draw(t, "seed"))
		line, steps := New(new(*p)), rapid.OneOf(rapid.IntRange(0, 900), rapid.Just(End))
		for range 6 {
			if rapid.Bool().Draw(t, "edit") {
				at := rapid.IntRange(0, 600).Draw(t, "at")
				p.Edits = slices.DeleteFunc(slices.Clone(p.Edits), func(e wfc.Edit) bool { return e.Step >= at })
				if weight := rapid.IntRange(0, 9).Draw(t, "weight"); weight > 0 {
					p.Edits = append(p.Edits, wfc.Edit{Step: at, Weights: []float64{float64(weight), 2, 3}})
				}
				line.Edit(p.Edits)
			}
			step := steps.Draw(t, "step")
			got, want := reach(line, step), At(p, step)
			if !reflect.DeepEqual(portrait(got), portrait(want)) {
				t.Fatalf("step %d is %+v on the timeline and %+v afresh", step, got.Event(), want.Event())
			}
			entropy := 0.0
			for cell := range want.Cells() {
				entropy += want.Weights().Entropy(want.Options(cell))
			}
			if left := line.EntropyLeft(want.Steps()); math.Abs(left-entropy) > 1e-3 {
				t.Fatalf("the plot has %v bits at step %d, want %v", left, step, entropy)
			}
			for range rapid.IntRange(0, 9).Draw(t, "idle") {
				line.Work()
			}
		}
	})
}

func TestMarksAndTroubleCountEveryContradiction(t *testing.T) {
	line := New(colouring(20, 1))
	end := reach(line, End)
	marked, struck := 0, 0
	for step, found := line.NextContradiction(0); found; step, found = line.NextContradiction(step) {
		marked++
		if line.Marks()[step+1].Action() < wfc.Backtracked {
			t.Fatalf("no recovery follows the contradiction at step %d", step)
		}
	}
	for cell := range end.Cells() {
		struck += end.Trouble(cell)
	}
	if want := end.Stats().Contradictions; want == 0 || marked != want || struck != want || end.Decided() != end.Cells() {
		t.Fatalf("%d marked and %d struck of %d contradictions, with %d cells decided", marked, struck, want, end.Decided())
	}
}

func TestACellIsDecidedAtTheStepThatGaveItItsOption(t *testing.T) {
	m, options := At(colouring(20, 1), 0), make([]uint64, 20*20)
	for m.Status() == wfc.Running {
		m.RunTo(m.Steps() + 1)
		for cell, before := range options {
			now := m.Options(cell)
			if options[cell] = now[0]; now.Count() == 1 && now[0] != before && m.DecidedAt(cell) != m.Steps() {
				t.Fatalf("cell %d changed at step %d, and is said to be decided at %d", cell, m.Steps(), m.DecidedAt(cell))
			}
		}
	}
}

func TestCheckpointsStayWithinTheirBudget(t *testing.T) {
	m, cs := At(colouring(256, 1), 0), checkpoints{spacing: 1}
	for range 200 {
		m.advance(math.MaxInt)
		cs.offer(m)
	}
	if cs.bytes() > checkpointBudget || cs.spacing == 1 || cs.list[0].step() != 1 {
		t.Fatalf("%d checkpoints from step %d hold %d bytes", len(cs.list), cs.list[0].step(), cs.bytes())
	}
}

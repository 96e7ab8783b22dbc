package why_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/core/why"
)

var files = scene.Files{"edge.txt": []byte("aaab\naaab\ncccb")} // b may only lie at the right edge

var troubled = []string{
	`"lab":"tiled","example":"patchwork"`,
	`"lab":"tiled","tileset":"trellis"`,
	`"lab":"tiled","tileset":"island","pins":[{"x":1,"y":1,"tile":"peak"}]`,
	`"lab":"tiled","example":"edge.txt"`,
	`"lab":"overlapping","sample":"storm","symmetry":2,"ground":true,"periodic":true`,
}

func drawProblem(t *rapid.T, recoveries ...string) *wfc.Problem {
	s, err := scene.Parse(fmt.Appendf(nil, `{%s,"width":%d,"height":%d,"seed":%d,"heuristic":%q,"recovery":%q}`,
		rapid.SampledFrom(troubled).Draw(t, "rules"), rapid.IntRange(12, 20).Draw(t, "width"), rapid.IntRange(14, 20).Draw(t, "height"),
		rapid.Uint32().Draw(t, "seed"), rapid.SampledFrom([]string{"random", "entropy"}).Draw(t, "heuristic"), rapid.SampledFrom(recoveries).Draw(t, "recovery")))
	if err != nil {
		t.Fatal(err)
	}
	_, problem, err := scene.Prepare(s.(scene.Collapse), files)
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

func TestEveryLostOptionHasATrueChain(t *testing.T) {
	roots := map[why.Root]bool{}
	check := func(t *rapid.T) {
		p := drawProblem(t, "auto", "repair", "backtrack", "restart", "blocks")
		step := timeline.At(p, rapid.IntRange(0, 400).Draw(t, "step")).Steps()
		line := timeline.New(p)
		for known := -1; known < step; known, _ = line.Known() {
			line.Work()
		}

		// The oracle keeps the cells after every step.
		var waves []*wfc.State
		for m := timeline.At(p, 0); len(waves) <= step; m.RunTo(len(waves)) {
			waves = append(waves, &wfc.State{})
			waves[len(waves)-1].CopyFrom(&m.State)
		}
		cells := []int{rapid.IntRange(0, p.Graph.Cells()-1).Draw(t, "cell"), waves[step].Event().Emptied, waves[step].Event().Cell, p.Graph.Cells() - 2}
		cursor := &timeline.Cursor{Trace: &wfc.Trace{}}
		for _, cell := range slices.DeleteFunc(cells, func(cell int) bool { return cell < 0 }) {
			q := why.Inquire(line, cursor, timeline.At(p, step), cell)
			for q.Work() {
				continue
			}
			for option := range p.Rules.Options() {
				loss, lost := q.LossOf(option)
				if lost == waves[step].Options(cell).Has(option) {
					t.Fatalf("cell %d, option %d: lost is %v", cell, option, lost)
				}
				if lost {
					chain := loss.Chain(p, option)
					checkChain(t, chain, waves, cell, option)
					roots[chain.Root] = true
				}
			}
		}
	}
	for try := 0; try < 20 && len(roots) < 7; try++ {
		rapid.Check(t, check)
	}
	if len(roots) < 7 {
		t.Errorf("only met the roots %v", roots)
	}
}

func checkChain(t *rapid.T, chain why.Chain, waves []*wfc.State, cell, option int) {
	then := waves[chain.Step]
	for _, later := range waves[chain.Step:] {
		if later.Options(cell).Has(option) {
			t.Fatalf("it is said to go at step %d, but is there at step %d", chain.Step, later.Stats().Steps())
		}
	}
	if then.Event().Action == wfc.Observed && !waves[chain.Step-1].Options(cell).Has(option) {
		t.Fatalf("it was gone before step %d", chain.Step)
	}
	for i, link := range chain.Links {
		if link.Cell != cell || i > 0 && !chain.Links[i-1].Supporters.Has(link.Option) || then.Options(link.Neighbour).Meets(link.Supporters) {
			t.Fatalf("link %d of %+v does not hold", i, chain)
		}
		cell = link.Neighbour
	}
	wanted := map[wfc.Action]why.Root{
		wfc.Started: min(max(chain.Root, why.Pin), why.Rules), wfc.Observed: why.Choice, wfc.Backtracked: why.Failed,
		wfc.Repaired: why.Held, wfc.Opened: why.Held, wfc.Laid: why.Given, wfc.Kept: why.Given,
	}[then.Event().Action]
	if e := then.Event(); chain.Cell != cell || chain.Root != wanted || (chain.Root == why.Choice || chain.Root == why.Failed) && e.Cell != cell {
		t.Fatalf("%+v does not end in its step's action, %+v", chain, e)
	}
}

func contradicts(p *wfc.Problem, causes []why.Cause) bool {
	alone := *p
	alone.Pinned = map[int]wfc.Set{}
	maps.Copy(alone.Pinned, p.Pinned)
	for _, c := range causes {
		allowed := c.Allowed
		if before, again := alone.Pinned[c.Cell]; again {
			allowed = allowed.And(before)
		}
		alone.Pinned[c.Cell] = allowed
	}
	return timeline.At(&alone, 0).Status() == wfc.Unsatisfiable
}

func TestCausesContradictAloneAndNoneCanBeDropped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, scene.Recoveries...)
		m := timeline.At(p, 1)
		for wanted := rapid.IntRange(1, 40).Draw(t, "contradiction"); m.Status() == wfc.Running && m.Stats().Contradictions < wanted; {
			m.RunTo(m.Steps() + 1)
		}
		causes := why.Causes(p, m.Steps())
		if (len(causes) > 0) != (m.Event().Contradiction() && m.Steps() > 0) {
			t.Fatalf("%d causes for %+v", len(causes), m.Event())
		}
		if len(causes) > 0 && !contradicts(p, causes) {
			t.Fatalf("%+v do not contradict", causes)
		}
		for i := range causes {
			if contradicts(p, slices.Delete(slices.Clone(causes), i, i+1)) {
				t.Fatalf("cause %d of %+v can be dropped", i, causes)
			}
		}
	})
}

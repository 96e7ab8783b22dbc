package slow_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/slow"
	"github.com/collapselab/collapselab/core/wfc"
)

// The oracle does what each tick's line of pseudocode says, to a queue and cells of its own.
func TestTicksActOutTheStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, _ := scene.Parse(fmt.Appendf(nil, `{"lab":"tiled","tileset":"trellis","width":8,"height":8,"heuristic":"random","seed":%d,"recovery":%q,"pins":[{"x":3,"y":3,"tile":%q}]}`,
			rapid.Uint32().Draw(t, "seed"), rapid.SampledFrom(scene.Recoveries).Draw(t, "recovery"), "joint"))
		_, problem, err := scene.Prepare(s.(scene.Collapse), scene.Files{})
		if err != nil {
			t.Fatal(err)
		}
		trace, before := &wfc.Trace{}, &wfc.State{}
		for solver := wfc.NewTraced(problem, trace); solver.Status() == wfc.Running && solver.Stats().Steps() < 60; before.CopyFrom(&solver.State) {
			solver.Step()
			step := slow.Split(trace)
			queue := slices.Clone(step.Queue(0))
			for i, tick := range step.Ticks {
				switch {
				case i == 0:
				case tick.Line == slow.Keep, tick.Line == slow.Join:
					queue = append(queue, int32(tick.Removal.Cell))
				case tick.Line == slow.Take && queue[0] == int32(tick.Active):
					queue = queue[1:]
				}
				if !slices.Equal(queue, step.Queue(i)) || tick.Line == slow.Loop && len(queue) > 0 {
					t.Fatalf("at tick %d of %+v the queue is %v, want %v", i, trace.Event, step.Queue(i), queue)
				}
				if r := tick.Removal; r != nil && (step.Wave(solver, i).Options(r.Cell).Meets(r.Gone) || !step.Wave(solver, i-1).Options(r.Cell).Meets(r.Gone)) {
					t.Fatalf("tick %d of %+v does not remove what it says", i, trace.Event)
				}
			}
			first := step.Wave(solver, 0)
			for cell := range problem.Graph.Cells() {
				if trace.Event.Action == wfc.Observed && !slices.Equal(first.Options(cell), before.Options(cell)) {
					t.Fatalf("%+v does not start from the step before", trace.Event)
				}
			}
		}
	})
}

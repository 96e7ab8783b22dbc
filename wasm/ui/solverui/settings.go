//go:build js && wasm

package solverui

import (
	"slices"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

var heuristics = []ui.Choice{
	{Value: "entropy", Label: "Lowest entropy", Tip: "Minimum entropy: the cell whose outcome is least uncertain."},
	{Value: "mrv", Label: "Fewest options", Tip: "Minimum remaining values (MRV): the cell with the fewest options, whatever their weights."},
	{Value: "scanline", Label: "Scanline", Tip: "Scanline: left to right, then top to bottom."},
	{Value: "outward", Label: "Outward", Tip: "The undecided cell nearest the centre. Weights cannot change this order, so the picture stays steady."},
	{Value: "random", Label: "Random", Tip: "Any undecided cell. This runs into the most contradictions."},
}

var recoveries = []ui.Choice{
	{Value: "auto", Label: "Auto", Tip: "Backtrack a little, then repair, and if that keeps failing start again and grow outward."},
	{Value: "none", Label: "Stop", Tip: "No recovery: end at the first contradiction."},
	{Value: "restart", Label: "Restart", Tip: "Restart: throw the picture away and begin again, as the original WFC does."},
	{Value: "backtrack", Label: "Backtrack", Tip: "Chronological backtracking: take back the last choice and rule it out."},
	{Value: "repair", Label: "Repair", Tip: "Local repair: reopen the cells around the trouble, more of them each time."},
}

// SolverPanel has the settings that every model shares. Unit is what the size counts.
func (l *Lab) SolverPanel(unit string) ui.Panel {
	a := l.App
	choose := func(label, name, value string, choices []ui.Choice, set func(s *scene.Solving, value string)) *vecty.HTML {
		tip := choices[slices.IndexFunc(choices, func(c ui.Choice) bool { return c.Value == value })].Tip
		return ui.Field(label, tip, ui.Select(name, value, choices, func(value string) {
			a.Edit("solver", func(s scene.Scene) { set(solving(s), value) })
		}))
	}
	return ui.Panel{
		State: func() any {
			s := l.Scene.Solver()
			return [...]any{s.Heuristic, s.Recovery, s.Width, s.Height, s.Periodic, s.Seed, a.Fault()}
		},
		Render: func() *vecty.HTML {
			s := l.Scene.Solver()
			return ui.Section("Solver",
				choose("Next cell", "heuristic", s.Heuristic, heuristics, func(s *scene.Solving, value string) { s.Heuristic = value }),
				choose("When stuck", "recovery", s.Recovery, recoveries, func(s *scene.Solving, value string) { s.Recovery = value }),
				ui.Field("Size, "+unit, "The width and height of the output",
					a.Number("solver", "width", int64(s.Width), func(s scene.Scene, value int64) { solving(s).Width = int(value) }),
					ui.Text("span.quiet", "×"),
					a.Number("solver", "height", int64(s.Height), func(s scene.Scene, value int64) { solving(s).Height = int(value) })),
				ui.Field("Seed", "The same seed and settings give the same picture on any computer",
					a.Number("solver", "seed", s.Seed, func(s scene.Scene, value int64) { solving(s).Seed = value }),
					ui.IconButton("reseed", "A new seed (R)", true, l.reseed)),
				ui.Checkbox("periodic", "Output wraps around", "Periodic output: the rules also hold across the edges, so the picture tiles", s.Periodic, func(on bool) {
					a.Edit("solver", func(s scene.Scene) { solving(s).Periodic = on })
				}),
				a.FaultAt("solver"))
		},
	}
}

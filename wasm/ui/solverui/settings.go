//go:build js && wasm

package solverui

import (
	"slices"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/study"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// TermSelect makes a list of a setting's values.
func TermSelect(name, value string, terms narrate.Terms, change func(value string)) *vecty.HTML {
	choices := make([]ui.Choice, len(terms))
	for i, t := range terms {
		choices[i] = ui.Choice{Value: t.Name, Label: t.Label, Tip: t.Tip}
	}
	return ui.Select(name, value, choices, change)
}

// An Editor edits the solver's fields of one or more scenes inside the page's scene.
type Editor struct {
	App   *ui.App
	Place string
	// Setups returns those fields, ready to be changed.
	Setups func(s scene.Scene) []*scene.Solving
}

func (e Editor) each(change func(s *scene.Solving)) func(scene.Scene) {
	return func(s scene.Scene) {
		for _, setup := range e.Setups(s) {
			change(setup)
		}
	}
}

func (e Editor) edit(change func(s *scene.Solving)) { e.App.Edit(e.Place, e.each(change)) }

func (e Editor) number(name string, value int64, set func(s *scene.Solving, value int64)) *vecty.HTML {
	return e.App.Number(e.Place, name, value, func(s scene.Scene, value int64) {
		for _, setup := range e.Setups(s) {
			small := !watch.Large(setup)
			if set(setup, value); small && watch.Large(setup) { // so that a worker takes it
				scene.HeadOf(s).Step = nil
			}
		}
	})
}

// Strategy makes the fields for the heuristic and the recovery.
func (e Editor) Strategy(s *scene.Solving) vecty.List {
	recoveries := narrate.Recoveries
	if s.Width == 0 { // blocks, which come last, need a grid
		recoveries = recoveries[:len(recoveries)-1]
	}
	return vecty.List{
		ui.Field("Next cell", narrate.Heuristics.Find(s.Heuristic).Tip, TermSelect("heuristic", s.Heuristic, narrate.Heuristics, func(value string) {
			e.edit(func(s *scene.Solving) { s.Heuristic = value })
		})),
		ui.Field("When stuck", narrate.Recoveries.Find(s.Recovery).Tip, TermSelect("recovery", s.Recovery, recoveries, func(value string) {
			e.edit(func(s *scene.Solving) { s.Recovery = value })
		})),
	}
}

// Size makes the field for the width and height. Unit is what they count.
func (e Editor) Size(s *scene.Solving, unit string) *vecty.HTML {
	return ui.Field("Size, "+unit, "The width and height of the output",
		e.number("width", int64(s.Width), func(s *scene.Solving, value int64) { s.Width = int(value); watch.DropMoves(s) }),
		ui.Text("span.quiet", "×"),
		e.number("height", int64(s.Height), func(s *scene.Solving, value int64) { s.Height = int(value); watch.DropMoves(s) }))
}

// Seed makes the field for the seed.
func (e Editor) Seed(s *scene.Solving, label string) *vecty.HTML {
	return ui.Field(label, "The same seed and settings give the same picture on any computer",
		e.number("seed", s.Seed, func(s *scene.Solving, value int64) { s.Seed, s.Held = value, nil }),
		ui.IconButton("reseed", "A new seed (R)", true, e.Reseed))
}

// Reseed gives all the scenes one new seed.
func (e Editor) Reseed() {
	seed := ui.NewSeed()
	e.edit(func(s *scene.Solving) { s.Seed, s.Held = seed, nil })
}

// Periodic makes the switch for wrapping.
func (e Editor) Periodic(s *scene.Solving) *vecty.HTML {
	return ui.Checkbox("periodic", "Output wraps around", "Periodic output: the rules also hold across the edges, so the picture tiles", s.Periodic, func(on bool) {
		e.edit(func(s *scene.Solving) { s.Periodic = on; watch.DropMoves(s) })
	})
}

func (l *Lab) editor() Editor {
	return Editor{l.App, "solver", func(s scene.Scene) []*scene.Solving {
		if l.Afresh != nil {
			l.Afresh(s)
		}
		return []*scene.Solving{Setup(s)}
	}}
}

// Reseed gives the scene a new seed.
func (l *Lab) Reseed() { l.editor().Reseed() }

// SolverPanel has the settings that every model shares. Unit is what the size counts.
func (l *Lab) SolverPanel(unit string) ui.Panel {
	a, e := l.App, l.editor()
	open := func(s scene.Scene) { a.Report(a.Open(scene.Document{Scene: s, Files: l.Files})) }
	return ui.Panel{
		State: func() any {
			s := l.Scene.Setup()
			return [...]any{s.Heuristic, s.Recovery, s.Width, s.Height, s.Periodic, s.Seed, a.Fault()}
		},
		Render: func() *vecty.HTML {
			s := l.Scene.Setup()
			if l.Board.Table != nil {
				return ui.Section("Solver", e.Strategy(s), e.Seed(s, "Seed"), a.FaultAt(e.Place))
			}
			return ui.Section("Solver",
				e.Strategy(s), e.Size(s, unit), e.Seed(s, "Seed"), e.Periodic(s), a.FaultAt(e.Place),
				ui.El("div.buttons.study",
					ui.Button("button.compare", "Run this scene beside itself with another strategy", func() { open(study.CompareWith(l.Scene)) }, vecty.Text("Compare…")),
					ui.Button("button.experiment", "Measure strategies on these rules over many seeds", l.sendToExperiment, vecty.Text("Experiment…")),
					ui.Button("button.send", "Search for paths through the finished picture, in the Maze lab", l.sendToMaze, vecty.Text("Maze…"))))
		},
	}
}

func (l *Lab) sendToExperiment() {
	e := study.ExperimentOn(l.Scene)
	d := scene.Document{Scene: e, Files: l.Files}
	kept := e.Scene.Setup().Summary()
	if left := slices.DeleteFunc(l.Scene.Setup().Summary(), func(part string) bool { return slices.Contains(kept, part) }); len(left) > 0 {
		d.Notice = "An experiment tries many sizes, so it leaves out " + strings.Join(left, ", ") + "."
	}
	l.App.Report(l.App.Open(d))
}

func (l *Lab) sendToMaze() {
	var far *watch.Glimpse
	if l.far != nil {
		far = l.far.glimpse
	}
	d, err := l.AsMaze(far)
	if err == nil {
		err = l.App.Open(d)
	}
	if err != nil {
		l.App.Refuse("solver", err)
	}
}

//go:build js && wasm

// Package pixels is the lab of the overlapping model.
package pixels

import (
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

type lab struct{ *solverui.Lab }

// New returns the lab.
func New(app *ui.App) ui.Lab {
	l := lab{solverui.New(app, "overlapping", "Pixels")}
	app.OfferForImages("Reduce…", "Make a small sample with a few flat colours of this image", l.showReducer)
	return l
}

func (l lab) Layout() ui.Layout {
	return ui.Layout{
		Left: l.Benches([]ui.Panel{
			l.GalleryPanel(func(scene.Collapse) string { return "Sample" }),
			l.App.OpenPanel("Open an image to learn from, a samples.xml with its folders, or a saved scene"),
			l.WeightsPanel("Colour weights", model.Colour),
			l.SolverPanel("pixels"),
			l.learningPanel(),
		}, []ui.Panel{l.DrawingPanel(l.sampleTools)}),
		Above:   []ui.Panel{l.ViewsPanel(), l.DistantPanel()},
		Below:   solverui.MarksLegend(),
		Right:   l.Explanations(l.patternPanels()...),
		Caption: solverui.PlotLegend(),
	}
}

func (l lab) patterns() scene.Patterns { return l.Scene.Source().(scene.Patterns) }

var symmetries = []ui.Choice{
	{Value: "1", Label: "As drawn"},
	{Value: "2", Label: "Also mirrored"},
	{Value: "3", Label: "3 of the 8 forms"},
	{Value: "4", Label: "4 of the 8 forms"},
	{Value: "5", Label: "5 of the 8 forms"},
	{Value: "6", Label: "6 of the 8 forms"},
	{Value: "7", Label: "7 of the 8 forms"},
	{Value: "8", Label: "Turned and mirrored"},
}

func (l lab) learningPanel() ui.Panel {
	recut := func(change func(p *scene.Patterns)) {
		l.App.Edit("learning", func(s scene.Scene) {
			overlapping := s.(*scene.Overlapping)
			change(&overlapping.Patterns)
			watch.DropPatterns(&overlapping.Solving)
		})
	}
	var sizes []ui.Choice
	for n := 2; n <= 6; n++ {
		sizes = append(sizes, ui.Choice{Value: strconv.Itoa(n), Label: fmt.Sprintf("%d × %[1]d pixels", n)})
	}
	return ui.Panel{
		State: func() any { return [...]any{l.patterns(), l.App.Fault()} },
		Render: func() *vecty.HTML {
			p := l.patterns()
			return ui.Section("Learning",
				ui.Field("Pattern size", "N: every window of this size in the output is one from the sample",
					ui.SelectNumber("n", p.N, sizes, func(n int) { recut(func(p *scene.Patterns) { p.N = n }) })),
				ui.Field("Symmetry", "How many of a window's eight turned and mirrored forms count as patterns",
					ui.SelectNumber("symmetry", p.Symmetry, symmetries, func(forms int) { recut(func(p *scene.Patterns) { p.Symmetry = forms }) })),
				ui.Checkbox("periodicInput", "Sample wraps around", "Periodic input: windows also run across the sample's edges", p.PeriodicInput, func(on bool) {
					recut(func(p *scene.Patterns) { p.PeriodicInput = on })
				}),
				ui.Checkbox("ground", "Keep the ground at the bottom", "Ground: the sample's bottom edge becomes the output's, and appears nowhere else", p.Ground, func(on bool) {
					l.App.Edit("learning", func(s scene.Scene) { s.(*scene.Overlapping).Ground = on })
				}),
				l.App.FaultAt("learning"))
		},
	}
}

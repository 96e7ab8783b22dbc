//go:build js && wasm

// Package compare is the lab that runs two scenes side by side.
package compare

import (
	"image"

	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/study"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

var sideNames = [2]string{"A", "B"}

type lab struct {
	watch.Pair
	*solverui.Screen
	scene *scene.Compare
	dial  string // the name of the weight that the sides have sliders for
}

// New returns the lab.
func New(app *ui.App) ui.Lab {
	l := &lab{}
	l.Screen = solverui.NewScreen(app, func(s scene.Scene, view paint.View) { s.(*scene.Compare).View = view }, &l.Pair[0], &l.Pair[1])
	return l
}

func (l *lab) Info() ui.Info {
	return ui.Info{Name: "compare", Title: "Compare", Landmark: "contradiction", Keys: []ui.Key{
		{Keys: "N", Does: "Next contradiction"}, {Keys: "1 2 3 4 5", Does: "The views"}, {Keys: "R", Does: "A new seed"},
	}}
}

func (l *lab) Opening() scene.Document { return scene.Document{Scene: study.Comparisons[0].Scene()} }

func (l *lab) Show(d scene.Document) error {
	next := d.Scene.(*scene.Compare)
	err := l.Showing(next.View, func() error { return l.Pair.Show(next, d.Files) })
	if err == nil {
		l.scene = next
	}
	return err
}

func (l *lab) Plot(img *image.NRGBA, unit int) { l.PlotOver(img, l.Length(), unit) }

func (l *lab) Click(*ui.Stage) {}

func (l *lab) Key(key string) bool {
	if key == "r" {
		l.editor("both", 0, 1).Reseed()
		return true
	}
	return l.ViewKey(key)
}

func (l *lab) Layout() ui.Layout {
	return ui.Layout{
		Left: []ui.Panel{
			solverui.QuestionsPanel(l.App, "Compare", study.Comparisons, func() scene.Scene { return l.scene }),
			l.sharedPanel(), l.sidePanel(0), l.weightPanel(0), l.sidePanel(1), l.weightPanel(1),
		},
		Above:   []ui.Panel{l.ViewsPanel(), l.labelsPanel()},
		Below:   solverui.MarksLegend(),
		Right:   []ui.Panel{l.Panes[0].NarrationPanel(l.App, "A, on the left"), l.Panes[1].NarrationPanel(l.App, "B, on the right"), l.scorePanel()},
		Caption: solverui.PlotLegend(),
	}
}

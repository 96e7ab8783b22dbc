//go:build js && wasm

package pixels

import (
	"fmt"
	"image"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/overlapping"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// An atlas is the learned patterns, one of which the user has picked, and perhaps points at another.
type atlas struct {
	lab
	pager           ui.Pager
	picked, pointed int // ranks, commonest first; pointed is -1 for none

	shown  int
	of     *model.Model
	sample *image.NRGBA
}

func (l lab) patternPanels() []ui.Panel {
	a := &atlas{lab: l, pager: ui.Pager{Size: 21}, pointed: -1}
	return []ui.Panel{
		{State: func() any { return [...]any{l.Board.Model, a.pager, a.picked} }, Render: a.counts},
		{
			State:  func() any { return [...]any{l.DialsState(), a.picked} },
			Render: func() *vecty.HTML { return ui.El("div.picked", l.DialRow(a.pattern(a.picked))) },
		},
		{
			State:  func() any { return [...]any{l.Board.Model, a.studied()} },
			Render: func() *vecty.HTML { return a.study("section.occurrences", a.studied()) },
		},
		// The same floats over the stage for the pattern under the pointer, since the column may have no room in view.
		{
			State: func() any { return [...]any{l.Board.Model, a.pointed} },
			Render: func() *vecty.HTML {
				if a.pointed < 0 {
					return ui.El("section.empty")
				}
				return a.study("section.occurrences.peek", a.pattern(a.pointed))
			},
		},
	}
}

func (a *atlas) pattern(rank int) int {
	patterns := a.Dials(model.Pattern)
	return patterns[min(rank, len(patterns)-1)]
}

// studied returns the pattern under the pointer on the stage, or else the one that is picked.
// Drawing it takes a while, so it waits until the page has found out why a cell is as it is.
func (a *atlas) studied() int {
	if !a.Inquiring() {
		if a.shown = a.PointedOption(); a.shown < 0 {
			a.shown = a.pattern(a.picked)
		}
	}
	return min(a.shown, len(a.Board.Options)-1)
}

func (a *atlas) counts() *vecty.HTML {
	point := func(rank int) func(*vecty.Event) {
		return func(*vecty.Event) {
			a.pointed = rank
			a.App.Wake()
		}
	}
	patterns := a.Dials(model.Pattern)
	var buttons vecty.List
	for i, index := range ui.Window(&a.pager, patterns) {
		dial, rank := a.Board.Dials[index], a.pager.Page*a.pager.Size+i
		count := int(dial.Default)
		buttons = append(buttons, ui.Button("button.pattern", narrate.Capital(dial.Label)+", seen "+narrate.Count(count, "time"),
			func() { a.picked = rank; a.App.Wake() },
			ui.On("pointerenter", point(rank)), ui.On("pointerleave", point(-1)),
			ui.Pressed(index == a.pattern(a.picked)), a.Pane().Swatch(dial.Look, dial.Label), vecty.Text(strconv.Itoa(count))))
	}
	return ui.El("section.patterns",
		ui.El("div.heading", ui.Text("h2", "Pattern counts"), a.App.Pager(&a.pager, len(patterns))),
		ui.El("div.atlas", buttons))
}

// study shows where a pattern occurs in the sample, and what may overlap it.
func (a *atlas) study(selector string, pattern int) *vecty.HTML {
	if a.of != a.Board.Model {
		a.of, a.sample = a.Board.Model, watch.Drawing(a.Scene, a.Files)
	}
	p := a.patterns()
	option := a.Board.Options[pattern]
	places := overlapping.Occurrences(a.sample, p.Settings(), option.Look)
	forms := ""
	if p.Symmetry > 1 {
		forms = " (each turn or mirror counts)"
	}
	return ui.El(selector,
		ui.Text("h2", "The sample, and "+option.Label),
		ui.El("figure",
			ui.El("img", ui.Attrs("src", picture.DataURL(paint.Highlight(a.sample, places, p.N)), "alt", "The sample, with the pattern's places outlined")),
			ui.El("figcaption",
				ui.Text("p", fmt.Sprintf("%d × %d pixels, cut into %s of %d × %[4]d.", a.sample.Rect.Dx(), a.sample.Rect.Dy(), narrate.Count(len(a.Board.Options), "pattern"), p.N)),
				ui.El("p", a.Pane().Swatch(option.Look, ""), vecty.Text("This one occurs at "+narrate.Count(len(places), "place")+forms+". These may overlap it:")))),
		a.NeighboursTable(pattern))
}

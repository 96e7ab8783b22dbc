//go:build js && wasm

package solverui

import (
	"fmt"
	"image"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// DrawingPanel is the editor for a sample or an example map, with some buttons below.
func (l *Lab) DrawingPanel(tools func() vecty.List) ui.Panel {
	const place = "drawing"
	a := l.App
	redraw := func(img *image.NRGBA) {
		a.Rework(place, func(d *scene.Document) error { return studio.Redraw(d, img) })
	}
	easel, current := &ui.Easel{App: a, Change: redraw}, func() *image.NRGBA { return watch.Drawing(l.Scene, l.Files) }
	side := func(name string, value int, resized func(size image.Point, side int) image.Point) *vecty.HTML {
		return a.Figure(place, name, float64(value), func(side float64) {
			if side < studio.MinSide || side > studio.MaxSide || side != float64(int(side)) {
				a.Refuse(place, fmt.Errorf("%s: use a whole number from %d to %d", name, studio.MinSide, studio.MaxSide))
				return
			}
			redraw(studio.Resize(current(), resized(current().Rect.Size(), int(side))))
			a.Release()
		})
	}
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, easel.State(), a.Fault()} },
		Render: func() *vecty.HTML {
			img := current()
			if img == nil {
				return ui.El("span.empty")
			}
			size, sheet := img.Rect.Size(), ui.Text("p.quiet", fmt.Sprintf("This is too large to draw on. The editor takes %d pixels a side.", studio.MaxSide))
			if easel.Opaque = l.Board.Overhang == 0; max(size.X, size.Y) <= studio.MaxSide {
				sheet = easel.Render(current)
			}
			return ui.El("section.drawing",
				ui.El("div.heading", ui.Text("h2", "Draw"), ui.Text("span", narrate.Count(len(l.Board.Options), l.Board.Noun))), sheet,
				ui.Field("Size", "A larger size repeats the image, and a smaller one cuts it off",
					side("drawing width", size.X, func(size image.Point, side int) image.Point { return image.Pt(side, size.Y) }), ui.Text("span.quiet", "×"),
					side("drawing height", size.Y, func(size image.Point, side int) image.Point { return image.Pt(size.X, side) })),
				a.FaultAt(place), ui.El("div.buttons.study", tools()))
		},
	}
}

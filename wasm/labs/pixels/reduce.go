//go:build js && wasm

package pixels

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model/overlapping"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
)

func (l lab) sampleTools() vecty.List {
	return vecty.List{
		ui.Button("button.reduce", "Make this sample smaller, or its colours fewer", func() {
			if data, err := picture.PNG(watch.Drawing(l.Scene, l.Files)); err == nil {
				go l.showReducer(l.Scene.Source().Name(), data)
			}
		}, vecty.Text("Reduce…")),
		l.App.ImagePicker("open-photo", "From a photo…", "Make a small sample with a few flat colours of any image", l.showReducer),
	}
}

func numbers(values []int, label func(value int) string) (choices []ui.Choice) {
	for _, value := range values {
		choices = append(choices, ui.Choice{Value: strconv.Itoa(value), Label: label(value)})
	}
	return choices
}

func (l lab) showReducer(name string, data []byte) {
	a := l.App
	photo, err := browser.DecodeBitmap(data)
	if err != nil {
		a.Report(fmt.Errorf("%s: %w", name, err))
		return
	}
	longest := max(photo.Size.X, photo.Size.Y)
	sizeAt := func(side int) image.Point {
		return image.Pt(max(photo.Size.X*side/longest, 1), max(photo.Size.Y*side/longest, 1))
	}
	sides := slices.Compact(append(slices.DeleteFunc([]int{16, 24, 32, 48, 64, 96}, func(side int) bool { return side > longest }), min(longest, 128)))
	side, colours := 32, 4
	if longest <= 64 {
		side = longest
	}
	s := scene.NewOverlapping()
	s.Sample, s.Width, s.Symmetry, s.PeriodicInput = name, 64, 2, min(photo.Size.X, photo.Size.Y)*16 < s.N*longest
	a.ShowDialog("Reduce "+name, func() vecty.List {
		sample := studio.Reduce(photo.Scaled(sizeAt(side)), colours)
		m, err := overlapping.Learn(sample, s.Settings())
		verdict := "That is still too much to learn from. Choose fewer pixels or colours."
		if err == nil {
			verdict = narrate.Count(len(m.Options), "pattern") + " of 3 × 3. Up to a few hundred mix well and solve quickly."
		}
		return vecty.List{
			ui.El("img.preview", ui.Attrs("src", picture.DataURL(sample), "alt", "The reduced image")),
			ui.El("div",
				ui.Field("Size", "", ui.SelectNumber("reduced size", side, numbers(sides, func(side int) string { return fmt.Sprintf("%d × %d pixels", sizeAt(side).X, sizeAt(side).Y) }),
					func(value int) { side = value; a.RenderDialog() })),
				ui.Field("Colours", "At most", ui.SelectNumber("colours", colours, numbers([]int{2, 3, 4, 5, 6, 8, 12, 16}, strconv.Itoa), func(value int) { colours = value; a.RenderDialog() }))),
			ui.Text("p.verdict", verdict, ui.Attrs("role", "status")),
			ui.El("div.buttons", ui.Button("button.primary.use", "Learn from this", func() {
				d := scene.Document{Scene: s}
				if err := studio.Redraw(&d, sample); err != nil {
					a.Report(err)
				} else {
					a.Report(a.OpenOwn(d))
				}
				ui.CloseDialog()
			}, ui.Enabled(err == nil), vecty.Text("Use it"))),
		}
	}, photo.Close)
}

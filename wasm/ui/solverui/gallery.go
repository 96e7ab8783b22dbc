//go:build js && wasm

package solverui

import (
	"image"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// Swatch makes a small picture of an option or a dial.
func (l *Lab) Swatch(look *image.NRGBA, name string) *vecty.HTML {
	url, known := l.swatches[look]
	if !known {
		url = picture.DataURL(look)
		l.swatches[look] = url
	}
	return ui.El("img.swatch", ui.Attrs("src", url, "alt", name, "title", name))
}

// GalleryPanel offers the built-in examples, under the heading that each is given.
func (l *Lab) GalleryPanel(heading func(s scene.Collapse) string) ui.Panel {
	thumbnails := make([]string, len(l.examples))
	chosen := func() int { return watch.Among(l.examples, l.Scene, l.Files) }
	return ui.Panel{
		State: func() any { return [...]any{chosen(), watch.SourceName(l.Scene)} },
		Render: func() *vecty.HTML {
			var entries vecty.List
			for i, example := range l.examples {
				if thumbnails[i] == "" {
					thumbnails[i] = picture.DataURL(example.Thumbnail())
				}
				if title := heading(example.Scene); i == 0 || title != heading(l.examples[i-1].Scene) {
					entries = append(entries, ui.Text("h2", title))
				}
				entries = append(entries, ui.Button("button.example", example.Title+": "+example.About, func() { l.openExample(i) },
					ui.Pressed(i == chosen()), ui.El("img", ui.Attrs("src", thumbnails[i], "alt", example.Title))))
			}
			about := ui.El("p.about", ui.Text("b", "Your own. "), vecty.Text(watch.SourceName(l.Scene)))
			if i := chosen(); i >= 0 {
				about = ui.El("p.about", ui.Text("b", l.examples[i].Title+". "), vecty.Text(l.examples[i].About))
			}
			return ui.El("section", ui.El("div.gallery", entries), about)
		},
	}
}

func (l *Lab) openExample(i int) {
	s := scene.Clone(l.examples[i].Scene)
	solving(s).View = l.Scene.Solver().View
	l.App.Report(l.App.Open(scene.Document{Scene: s}))
}

// DrawingPanel shows the sample or example map that the rules are learned from, if there is one.
func (l *Lab) DrawingPanel(title string, caption func(size image.Point) string) ui.Panel {
	return ui.Panel{
		State: func() any { return l.Board.Model },
		Render: func() *vecty.HTML {
			drawing := watch.Drawing(l.Scene, l.Files)
			if drawing == nil {
				return ui.El("section.empty")
			}
			return ui.Section(title, ui.El("figure",
				ui.El("img", ui.Attrs("src", picture.DataURL(drawing), "alt", title)),
				ui.Text("figcaption", caption(drawing.Rect.Size()))))
		},
	}
}

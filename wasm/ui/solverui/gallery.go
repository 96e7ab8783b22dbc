//go:build js && wasm

package solverui

import (
	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// GalleryPanel offers the built-in examples, under the heading that each is given.
func (l *Lab) GalleryPanel(heading func(s scene.Collapse) string) ui.Panel {
	thumbnails := make([]string, len(l.examples))
	chosen := func() int { return watch.Among(l.examples, l.Scene, l.Files) }
	return ui.Panel{
		State: func() any { return [...]any{chosen(), l.Board.Model} },
		Render: func() *vecty.HTML {
			var entries vecty.List
			for i, example := range l.examples {
				if thumbnails[i] == "" {
					thumbnails[i] = picture.DataURL(example.Thumbnail())
				}
				if title := heading(example.Scene); i == 0 || title != heading(l.examples[i-1].Scene) {
					entries = append(entries, ui.Text("h2", title))
				}
				entries = append(entries, ui.Example(example.Title, example.About, thumbnails[i], i == chosen(), func() { l.openExample(i) }))
			}
			about := ui.About("Your own", l.Scene.Source().Name()+l.warning())
			if i := chosen(); i >= 0 {
				about = ui.About(l.examples[i].Title, l.examples[i].About)
			}
			return ui.El("section.sources", ui.El("div.gallery", entries), about)
		},
	}
}

func (l *Lab) warning() string {
	if l.Board.Overhang == 0 {
		return ""
	}
	if advice := studio.Advice(watch.Drawing(l.Scene, l.Files)); advice != "" {
		return ". " + advice + " Reduce it under Edit."
	}
	return ""
}

func (l *Lab) openExample(i int) {
	s := scene.Clone(l.examples[i].Scene)
	Setup(s).View = l.Scene.Setup().View
	l.App.Report(l.App.Open(scene.Document{Scene: s}))
}

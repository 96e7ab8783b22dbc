//go:build js && wasm

package solverui

import (
	"image"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/wasm/ui"
)

// Swatch makes a small picture of an option or a dial, or writes its name if it has no look.
func (p *Pane) Swatch(look *image.NRGBA, name string) *vecty.HTML {
	if look == nil {
		return ui.Text("span.word", name)
	}
	url, known := p.swatches[look]
	if !known {
		url = picture.DataURL(look)
		p.swatches[look] = url
	}
	return ui.El("img.swatch", ui.Attrs("src", url, "alt", name, "title", name))
}

// NarrationPanel says what the last step did.
func (p *Pane) NarrationPanel(app *ui.App, title string) ui.Panel {
	sentence := func() narrate.Sentence {
		if p.Report == nil {
			return narrate.Sentence{Tone: narrate.Plain, Lead: "Working…"}
		}
		return p.Report.Sentence
	}
	return ui.Panel{
		State: func() any { return [...]any{sentence(), app.Player.Playing()} },
		Render: func() *vecty.HTML {
			var swatch *vecty.HTML
			if look := sentence().Look; look != nil {
				swatch = p.Swatch(look, "")
			}
			return app.Narration(title, sentence(), swatch)
		},
	}
}

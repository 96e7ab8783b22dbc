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
			s, live := sentence(), "polite"
			if app.Player.Playing() {
				live = "off" // too fast to be read out
			}
			var swatch *vecty.HTML
			if s.Look != nil {
				swatch = p.Swatch(s.Look, "")
			}
			return ui.El("section.told", ui.Text("h2", title),
				ui.El("p.card.narration."+string(s.Tone), ui.Attrs("aria-live", live, "aria-atomic", "true"), swatch, ui.Text("b", s.Lead), vecty.Text(" "+s.Rest)))
		},
	}
}

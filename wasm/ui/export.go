//go:build js && wasm

package ui

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/worker"
)

// usualExportSide is about how large an image is unless the user chooses a scale.
const usualExportSide = 1024

var scales = []float64{1.0 / 64, 1.0 / 32, 1.0 / 16, 0.125, 0.25, 0.5, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64}

type exporter struct {
	app    *App
	offers []Export
	chosen int
	scale  string
	seeds  int // or 0 for this scene alone
	job    worker.Job
	fault  error
}

func (a *App) showExport() {
	a.pause()
	e := &exporter{app: a, offers: a.lab.Exports()}
	a.ShowDialog("Export", e.render, e.job.Stop)
}

func (e *exporter) render() vecty.List {
	a, offer := e.app, e.offers[e.chosen]
	formats := make([]Choice, len(e.offers))
	for i, o := range e.offers {
		formats[i] = Choice{Value: strconv.Itoa(i), Label: o.Label}
	}
	action := Button("button.primary.download", "Save the file", e.start, vecty.Text("Download"))
	var news *vecty.HTML
	if e.job.Running() {
		action = Button("button.cancel", "Stop making the file", func() { e.job.Stop(); a.RenderDialog() }, vecty.Text("Cancel"))
		news = El("progress", Attrs("aria-label", "Making the file"))
	} else if e.fault != nil {
		news = Text("p.fault", e.fault.Error()+".", Attrs("role", "alert"))
	}
	return vecty.List{
		El("div",
			Field("Format", "", SelectNumber("format", e.chosen, formats, func(i int) {
				e.chosen, e.scale, e.seeds, e.fault = i, "", 0, nil
				a.RenderDialog()
			})),
			e.scaleField(offer), e.seedsField(offer)),
		Text("p.quiet", offer.About),
		El("div.buttons", action, a.saveButton("button")),
		news,
	}
}

func (e *exporter) scaleField(offer Export) *vecty.HTML {
	if offer.Picture == nil {
		return nil
	}
	var choices []Choice
	usual := "1"
	for _, scale := range scales {
		pitch, err := offer.Picture.Pitch(scale, offer.Format)
		if err != nil {
			continue
		}
		size, value := offer.Picture.Size.Mul(pitch).Div(offer.Picture.Span), strconv.FormatFloat(scale, 'f', -1, 64)
		if len(choices) == 0 || scale <= 1 || max(size.X, size.Y) <= usualExportSide {
			usual = value
		}
		choices = append(choices, Choice{Value: value, Label: fmt.Sprintf("%s× (%d × %d pixels)", value, size.X, size.Y)})
	}
	if e.scale == "" {
		e.scale = usual
	}
	return Field("Scale", "How many times larger than its source each pixel is", Select("scale", e.scale, choices, func(value string) { e.scale = value }))
}

func (e *exporter) seedsField(offer Export) *vecty.HTML {
	if !offer.Seeds {
		return nil
	}
	choices := []Choice{{Value: "0", Label: "This one"}}
	for _, count := range []string{"10", "25", "100", "1000"} {
		choices = append(choices, Choice{Value: count, Label: count + " finished pictures, as a zip"})
	}
	return Field("Seeds", "From this scene's seed on", SelectNumber("seeds", e.seeds, choices, func(count int) { e.seeds = count }))
}

func (e *exporter) start() {
	a, offer := e.app, e.offers[e.chosen]
	name := a.fileName("." + offer.Format)
	if offer.Name != "" {
		name = offer.Name + "." + offer.Format
	}
	if offer.Zip || e.seeds > 0 {
		name, offer.MediaType = a.fileName("-"+offer.Format+".zip"), "application/zip"
	}
	if offer.Data != nil {
		browser.Download(name, offer.MediaType, browser.BytesToJS(offer.Data()))
		return
	}
	d := a.Document()
	d.Scene = cmp.Or(offer.Scene, d.Scene)
	e.job.Start(func(ctx context.Context) {
		file, err := worker.Export(ctx, d, offer.Format, cmp.Or(e.scale, "1"), e.seeds)
		if ctx.Err() != nil {
			return
		}
		if e.fault = err; err == nil {
			browser.Download(name, offer.MediaType, file)
		}
		a.RenderDialog()
	})
	a.RenderDialog()
}

//go:build js && wasm

package ui

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"syscall/js"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/api"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/worker"
)

// usualExportSide is about how large a PNG is unless the user chooses a scale.
const usualExportSide = 1024

type exporter struct {
	app    *App
	scale  int
	cancel context.CancelFunc // set while a worker is busy
	fault  error
}

func (a *App) showExport() {
	a.pause()
	e := &exporter{app: a}
	a.showDialog("Export", e.render, e.stop)
}

func (e *exporter) render() vecty.List {
	a := e.app
	size, maxScale := a.lab.ExportSize()
	var choices []Choice
	usual := 1
	for _, scale := range []int{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64} {
		if scale > max(maxScale, 1) {
			break
		}
		choices = append(choices, Choice{Value: strconv.Itoa(scale), Label: fmt.Sprintf("%d× (%d × %d pixels)", scale, size.X*scale, size.Y*scale)})
		if max(size.X, size.Y)*scale <= usualExportSide {
			usual = scale
		}
	}
	if e.scale == 0 {
		e.scale = usual
	}
	action := Button("button.primary.download", "Save the picture", e.start, vecty.Text("Download PNG"))
	var news *vecty.HTML
	if e.cancel != nil {
		action = Button("button", "Stop making the picture", e.stop, vecty.Text("Cancel"))
		news = El("progress", Attrs("aria-label", "Making the picture"))
	} else if e.fault != nil {
		news = Text("p.fault", e.fault.Error()+".", Attrs("role", "alert"))
	}
	return vecty.List{
		Text("p", "The picture shows this step in this view, without the marks."),
		Field("Scale", "How many times larger than its source each pixel is", Select("scale", strconv.Itoa(e.scale), choices, func(value string) {
			e.scale, _ = strconv.Atoi(value)
		})),
		El("div.buttons", action, a.saveButton("button")),
		news,
	}
}

func (e *exporter) start() {
	a, d := e.app, e.app.Document()
	var ctx context.Context
	ctx, e.cancel = context.WithCancel(context.Background())
	a.renderDialog()
	go func() {
		fields := js.Global().Get("JSON").Call("parse", string(scene.Marshal(d.Scene)))
		png, err := worker.Call(ctx, "export", fields, api.FilesToJS(d.Files), "png", map[string]any{"scale": e.scale})
		if errors.Is(err, context.Canceled) {
			return
		}
		if e.fault = err; err == nil {
			browser.Download(a.fileName(".png"), "image/png", png)
		}
		e.stop()
	}()
}

func (e *exporter) stop() {
	if e.cancel != nil {
		e.cancel()
		e.cancel = nil
		e.app.renderDialog()
	}
}

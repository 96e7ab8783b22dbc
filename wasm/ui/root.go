//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/wasm/browser"
)

// The root lays the page out. It is rendered again only when the lab changes.
type root struct {
	vecty.Core
	app *App

	lab             Lab
	own, lessonPart parts
	labParts        parts
	fixed           struct{ header, notice, lesson, transport, status, dialog vecty.List }

	renders                                int
	busy, timeless, handled, faultRendered bool
}

func mountRoot(a *App) *root {
	r := &root{app: a, own: parts{app: a}, lessonPart: parts{app: a, guarded: true}}
	r.fixed.header, r.fixed.notice, r.fixed.lesson = r.own.add(a.headerPanel()), r.own.add(a.noticePanel()), r.lessonPart.add(a.lessonPanel())
	r.fixed.transport, r.fixed.status, r.fixed.dialog = r.own.add(a.transportPanel()), r.own.add(a.statusPanel()), r.own.add(a.dialogPanel())
	if err := vecty.RenderInto("body", r); err != nil {
		panic(err)
	}
	return r
}

// Copy implements [vecty.Copier].
func (r *root) Copy() vecty.Component { return &root{} }

func (r *root) refresh() {
	if r.lab != r.app.lab {
		vecty.Rerender(r)
		return
	}
	if timeless := r.lab.Info().Timeless; timeless != r.timeless {
		r.timeless = timeless
		browser.SetClass("timeless", timeless)
	}
	if _, handles := r.lab.(Handler); (handles && !r.lab.Info().Passive) != r.handled {
		r.handled = !r.handled
		browser.SetClass("handled", r.handled)
	}
	r.own.refresh()
	lesson, lab := r.lessonPart.refresh(), r.labParts.refresh()
	r.setBusy(lesson || lab)
}

func (r *root) setBusy(busy bool) {
	if busy != r.busy {
		r.busy = busy
		browser.Element("main").SetAttribute("aria-busy", strconv.FormatBool(busy))
	}
}

// Render implements [vecty.Component].
func (r *root) Render() vecty.ComponentOrHTML {
	a := r.app
	for _, p := range r.labParts.all {
		p.deafen()
	}
	r.lab, r.labParts = a.lab, parts{app: a, guarded: true, lab: a.lab}
	r.renders++
	info, layout := a.lab.Info(), a.lab.Layout()
	a.Wake() // for the parts that come later
	browser.SetClass("flat", info.Flat)
	browser.SetClass("spatial", info.Spatial)
	vecty.SetTitle(info.Title + " · Collapse Lab")
	// The key keeps Vecty from passing the last parts off as the new ones.
	place := func(selector string, panels vecty.List) *vecty.HTML {
		return El(selector, El("div.panels", vecty.Markup(vecty.Key(r.renders)), panels))
	}
	return El("body",
		r.fixed.header,
		El("main",
			El("div.centre",
				place("div.above", r.labParts.add(layout.Above...)),
				r.fixed.notice,
				El("div.stage",
					El("canvas", Attrs("id", "space")),
					El("canvas", Attrs("id", "stage", "role", "img", "aria-label", "The stage. The panels describe what it shows.")),
					El("div.zoom",
						IconButton("minus", "Zoom out (−)", true, func() { a.stage.zoom(1 / zoomStep) }),
						IconButton("plus", "Zoom in (+)", true, func() { a.stage.zoom(zoomStep) }),
						IconButton("fit", "Show all (0)", true, func() { a.stage.Fit() }))),
				place("div.below", r.labParts.add(layout.Below...)),
				El("div.timeline",
					r.fixed.transport,
					El("div.scrubber", Attrs("id", "scrubber", "role", "slider", "tabindex", "0", "aria-label", "Step", "aria-valuemin", "0"),
						El("canvas", Attrs("id", "plot")), El("div.future", Attrs("id", "future"))),
					El("div.caption", r.fixed.status, place("div", r.labParts.add(layout.Caption...))))),
			place("div.right", r.labParts.addLater(layout.Right...)),
			El("div.left", r.fixed.lesson, place("div.settings", r.labParts.addLater(layout.Left...)))),
		El("dialog", Attrs("aria-labelledby", "dialog-title"),
			On("close", func(*vecty.Event) { a.dialogClosed() }),
			On("click", func(e *vecty.Event) {
				if e.Target.Equal(e.Get("currentTarget")) && browser.Element("dialog textarea").IsNull() { // on the backdrop, with no text to lose
					CloseDialog()
				}
			}),
			IconButton("close", "Close", true, CloseDialog),
			r.fixed.dialog),
		Text("div.dropzone", "Drop an image, a tileset, a map, a model or a scene"))
}

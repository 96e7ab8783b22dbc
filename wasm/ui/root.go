//go:build js && wasm

package ui

import (
	"github.com/hexops/vecty"
)

// The root lays the page out. It is rendered again only when the lab changes.
type root struct {
	vecty.Core
	app *App

	lab      Lab
	own      parts
	labParts parts
	fixed    struct{ header, notice, transport, status, dialog vecty.List }
}

// Copy implements [vecty.Copier].
func (r *root) Copy() vecty.Component { return &root{} }

func (r *root) refresh() {
	if r.lab != r.app.lab {
		vecty.Rerender(r)
		return
	}
	r.own.refresh()
	r.labParts.refresh()
}

// Render implements [vecty.Component].
func (r *root) Render() vecty.ComponentOrHTML {
	a := r.app
	if r.lab == nil {
		r.fixed.header, r.fixed.notice = r.own.add(a.headerPanel()), r.own.add(a.noticePanel())
		r.fixed.transport, r.fixed.status = r.own.add(a.transportPanel()), r.own.add(a.statusPanel())
		r.fixed.dialog = r.own.add(a.dialogPanel())
	}
	r.lab, r.labParts = a.lab, nil
	info, layout := a.lab.Info(), a.lab.Layout()
	a.Wake() // for the parts that come later
	vecty.SetTitle(info.Title + " · Collapse Lab")
	// The key keeps Vecty from passing one lab's parts off as another's.
	place := func(selector string, panels vecty.List) *vecty.HTML {
		return El(selector, El("div.panels", vecty.Markup(vecty.Key(info.Name)), panels))
	}
	return El("body",
		r.fixed.header,
		El("main",
			El("div.centre",
				place("div.above", r.labParts.add(layout.Above...)),
				r.fixed.notice,
				El("div.stage",
					El("canvas", Attrs("id", "stage", "role", "img", "aria-label", "The stage. The panels describe what it shows.")),
					El("div.zoom",
						IconButton("minus", "Zoom out (−)", true, func() { a.stage.zoom(1 / zoomStep) }),
						IconButton("plus", "Zoom in (+)", true, func() { a.stage.zoom(zoomStep) }),
						IconButton("fit", "Show all (0)", true, func() { a.stage.fit() }))),
				place("div.below", r.labParts.add(layout.Below...)),
				El("div.timeline",
					r.fixed.transport,
					El("div.scrubber", Attrs("id", "scrubber", "role", "slider", "tabindex", "0", "aria-label", "Step", "aria-valuemin", "0"),
						El("canvas", Attrs("id", "plot")), El("div.future", Attrs("id", "future"))),
					El("div.caption", r.fixed.status, place("div", r.labParts.add(layout.PlotLegend))))),
			place("div.right", r.labParts.addLater(layout.Right...)),
			place("div.left", r.labParts.addLater(layout.Left...))),
		El("dialog", Attrs("aria-labelledby", "dialog-title"),
			On("close", func(*vecty.Event) { a.dialogClosed() }),
			On("click", func(e *vecty.Event) {
				if e.Target.Equal(e.Get("currentTarget")) { // on the backdrop
					closeDialog()
				}
			}),
			IconButton("close", "Close", true, closeDialog),
			r.fixed.dialog),
		Text("div.dropzone", "Drop an image, a tileset or a scene"))
}

func (a *App) headerPanel() Panel {
	return Panel{
		State: func() any { return [...]any{a.lab, a.history.CanUndo(), a.history.CanRedo()} },
		Render: func() *vecty.HTML {
			var tabs vecty.List
			for _, lab := range a.labs {
				info, current := lab.Info(), "false"
				if lab == a.lab {
					current = "page"
				}
				tabs = append(tabs, Text("a", info.Title, Attrs("href", "#"+info.Name, "aria-current", current), On("click", func(e *vecty.Event) {
					if !e.Get("ctrlKey").Bool() && !e.Get("metaKey").Bool() {
						e.Call("preventDefault")
						a.openLab(lab)
					}
				})))
			}
			return El("header",
				Text("h1", "Collapse Lab"),
				El("nav", Attrs("aria-label", "Labs"), tabs),
				El("div.actions",
					IconButton("undo", "Undo (Ctrl+Z)", a.history.CanUndo(), a.undo),
					IconButton("redo", "Redo (Ctrl+Shift+Z)", a.history.CanRedo(), a.redo),
					IconButton("help", "Keys (?)", true, a.showKeys),
					Button("button.export", "Save the picture or the scene", a.showExport, vecty.Text("Export")),
					Button("button.primary.share", "Copy a link to exactly this", a.showShare, vecty.Text("Share"))))
		},
	}
}

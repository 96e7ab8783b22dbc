//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/wasm/browser"
)

type dialog struct {
	title   string
	body    func() vecty.List
	closed  func()
	renders int
}

func dialogElement() js.Value { return browser.Element("dialog").Value }

// ShowDialog opens the page's one dialog. Closed, if set, runs when it goes.
func (a *App) ShowDialog(title string, body func() vecty.List, closed func()) {
	if a.dialog.closed != nil {
		a.dialog.closed()
	}
	a.dialog.title, a.dialog.body, a.dialog.closed = title, body, closed
	dialogElement().Call("showModal")
	a.RenderDialog()
}

// RenderDialog shows that what the dialog is about has changed.
func (a *App) RenderDialog() {
	a.dialog.renders++
	a.Wake()
}

// DialogOpen reports whether one is.
func DialogOpen() bool { return dialogElement().Get("open").Bool() }

// CloseDialog closes it.
func CloseDialog() { dialogElement().Call("close") }

func (a *App) dialogClosed() {
	if DialogOpen() {
		return // the event comes late, and another has opened
	}
	if a.dialog.closed != nil {
		a.dialog.closed()
	}
	a.dialog = dialog{renders: a.dialog.renders}
	a.RenderDialog()
}

func (a *App) dialogPanel() Panel {
	return Panel{
		State: func() any { return a.dialog.renders },
		Render: func() *vecty.HTML {
			if a.dialog.body == nil {
				return El("span")
			}
			// The key keeps one dialog's inputs from being reused by the next.
			return El("div", El("div.sheet", vecty.Markup(vecty.Key(a.dialog.title)), Text("h2", a.dialog.title, Attrs("id", "dialog-title")), a.dialog.body()))
		},
	}
}

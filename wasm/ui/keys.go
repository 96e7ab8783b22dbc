//go:build js && wasm

package ui

import (
	"slices"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"
	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/wasm/browser"
)

func (a *App) listenToKeys() {
	browser.Listen(browser.Window(), "keydown", func(event *dom.BasicEvent) {
		e := &dom.KeyboardEvent{BasicEvent: event}
		if !e.Get("key").IsUndefined() && !e.AltKey() && !DialogOpen() && a.key(e) {
			e.PreventDefault()
		}
	})
	// After a click with the pointer, Space should play, and not work the same control again.
	browser.Listen(browser.Window(), "click", func(e *dom.BasicEvent) {
		if pressed := e.Get("target").Call("closest", "main button, main summary, main [type=range], main [type=checkbox], header button, header a"); !pressed.IsNull() && e.Get("detail").Int() > 0 {
			pressed.Call("blur")
		}
	})
}

func focusIsOn(e js.Value, selector string) bool {
	target := e.Get("target")
	return target.Get("matches").Truthy() && target.Call("matches", selector).Bool()
}

func typing(e js.Value) bool {
	return focusIsOn(e, "input:not([type=range], [type=checkbox]), textarea")
}

func (a *App) key(e *dom.KeyboardEvent) (handled bool) {
	key := strings.ToLower(e.Key())
	if e.CtrlKey() || e.MetaKey() {
		switch {
		case typing(e.Value):
			return false
		case key == "y", key == "z" && e.ShiftKey():
			a.redo()
		case key == "z":
			a.Undo()
		default:
			return false
		}
		return true
	}
	roamer, roams := a.lab.(Roamer)
	moves := strings.HasPrefix(key, "arrow") || key == "home" || key == "end"
	switch {
	case typing(e.Value), focusIsOn(e.Value, "select"),
		(key == " " || key == "enter") && focusIsOn(e.Value, "a, button, summary, [type=checkbox]"),
		moves && focusIsOn(e.Value, "[type=range]"):
		return false
	case roams && roamer.Drive(e.Get("code").String()):
		return true
	case e.ShiftKey() && moves && (a.lab.Key("shift+"+key) || a.stage.MoveCursor(key)):
		return true
	}
	action, known := map[string]func(){
		" ":          a.togglePlay,
		"arrowleft":  a.back,
		"arrowright": a.forward,
		"home":       func() { a.Seek(0) },
		"end":        func() { a.Seek(timeline.End) },
		"n":          a.seekLandmark,
		"+":          func() { a.stage.zoom(zoomStep) },
		"=":          func() { a.stage.zoom(zoomStep) },
		"-":          func() { a.stage.zoom(1 / zoomStep) },
		"0":          a.stage.Fit,
		"enter":      func() { a.lab.Click(a.stage) },
		"escape":     func() { a.stage.dropCursor(); a.lab.Key(key) },
		"p":          a.togglePresenting,
		"?":          a.showKeys,
	}[key]
	if !known {
		return a.lab.Key(key)
	}
	action()
	return true
}

func (a *App) showKeys() {
	info := a.lab.Info()
	var playback []Key
	if !info.Timeless {
		playback = []Key{{"Space", "Play or pause"}, {"← →", "One step back or forward"}, {"Home End", "The start or the end"}}
	}
	keys := slices.Concat(playback, info.Keys, []Key{
		{"+ − 0", "Zoom in, zoom out, show all"},
		{"P", "Presentation mode"},
		{"Ctrl+Z", "Undo; with Shift, redo"},
		{"Ctrl+V", "Open a copied image or link"},
		{"?", "This list"},
	})
	a.ShowDialog("Keys", func() vecty.List {
		var rows vecty.List
		for _, k := range keys {
			var caps vecty.List
			for name := range strings.FieldsSeq(k.Keys) {
				caps = append(caps, Text("kbd", name))
			}
			rows = append(rows, El("dt", caps), Text("dd", k.Does))
		}
		return vecty.List{El("dl.keys", rows)}
	}, nil)
}

//go:build js && wasm

package ui

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
)

// Browsers ignore or refuse a page that changes its address too often, so past a burst the writes are spaced.
const (
	writeInterval = 400 * time.Millisecond
	writeBurst    = 20
)

// An address keeps the fragment in step with the document.
type address struct {
	newEntry bool // the next write is an edit, which Back should take back
	linker   scene.Linker
	stashed  string    // the key of the files that are known to be in the browser's storage
	paidUpTo time.Time // when the writes so far would have been spaced out
	delayed  *time.Timer
}

// Settle writes the whole state into the address. It follows every gesture and pause.
func (a *App) Settle() {
	a.Wake()
	a.address.cancel()
	debt := max(time.Until(a.address.paidUpTo), 0)
	if wait := debt - writeBurst*writeInterval; wait > 0 {
		a.address.delayed = time.AfterFunc(wait, a.Settle)
		return
	}
	d := a.Document()
	fragment, key := a.address.linker.Link(d)
	if key != "" && key != a.address.stashed {
		go a.stash(key, d)
		return
	}
	method := "replaceState"
	if a.address.newEntry {
		method = "pushState"
	}
	browser.Window().Get("history").Call(method, nil, "", "#"+fragment)
	a.address.newEntry = false
	a.address.paidUpTo = time.Now().Add(debt + writeInterval)
}

func (ad *address) cancel() {
	if ad.delayed != nil {
		ad.delayed.Stop()
	}
}

func (a *App) stash(key string, d scene.Document) {
	if _, err := browser.Await(a.glue.Call("store", key, browser.BytesToJS(d.Save()))); err != nil {
		a.Report(fmt.Errorf("this scene is too large for a link, and the browser would not store it (%w); save it as a file from Share, or a reload will lose it", err))
		return
	}
	a.address.stashed = key
	a.Settle()
}

func (a *App) unstash(key string) (scene.Files, bool) {
	stored, err := browser.Await(a.glue.Call("fetch", key))
	if err != nil || stored.IsUndefined() {
		return nil, false
	}
	d, err := scene.Load(browser.BytesFromJS(stored))
	if err == nil {
		a.address.stashed = key
	}
	return d.Files, err == nil
}

// followAddress shows what the address holds: a link, a lab's name, or nothing. If it cannot, the page
// keeps its scene. It may wait for the browser's storage.
func (a *App) followAddress() {
	a.address.cancel()
	var before scene.Document
	if a.lab != nil {
		before = a.Document()
	}
	d, err := a.resolve(strings.TrimPrefix(location().Hash(), "#"))
	if err == nil {
		err = a.load(d)
	}
	// An address that could not be opened stays in the browser's history.
	a.address.newEntry = err != nil
	if err != nil {
		if a.lab == nil {
			a.Report(a.load(a.home.Opening()))
		}
		a.Report(fmt.Errorf("this link cannot be opened: %w", err))
	} else if before.Scene != nil {
		a.history.Record(before)
	}
}

func (a *App) resolve(fragment string) (scene.Document, error) {
	if fragment == "" {
		return a.home.Opening(), nil
	}
	if lab := a.labNamed(fragment); lab != nil {
		return lab.Opening(), nil
	}
	d, err := scene.Open(fragment)
	if stashed, ok := errors.AsType[scene.StashedError](err); ok {
		if d.Files, ok = a.unstash(stashed.Key); ok {
			return d, nil
		}
	}
	return d, err
}

func location() *dom.URLUtils { return &dom.URLUtils{Value: browser.Window().Get("location")} }

// pageURL returns the address without its fragment.
func pageURL() string {
	page, _, _ := strings.Cut(location().Href(), "#")
	return page
}

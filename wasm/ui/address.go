//go:build js && wasm

package ui

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/api"
	"github.com/collapselab/collapselab/wasm/browser"
)

// Browsers ignore or refuse a page that changes its address too often, so past a burst the writes are spaced.
const (
	writeInterval = 400 * time.Millisecond
	writeBurst    = 20
)

// embedQuery in the address makes the page fit for an iframe.
const embedQuery = "?embed"

// An address keeps the fragment in step with the document.
type address struct {
	fragment string
	entries  int // the desk's, at the last write; after an edit the next makes an entry that Back takes back
	linker   scene.Linker
	// The keys of the files that are known to be in the browser's storage, and that were last offered to it.
	stashed, offered string
	paidUpTo         time.Time // when the writes so far would have been spaced out
	delayed          *time.Timer
}

// Settle writes the whole state into the address. It follows every gesture and pause.
func (a *App) Settle() {
	ad := &a.address
	a.Wake()
	ad.cancel()
	a.save()
	debt := max(time.Until(ad.paidUpTo), 0)
	if wait := debt - writeBurst*writeInterval; wait > 0 {
		ad.delayed = time.AfterFunc(wait, a.Settle)
		return
	}
	d := a.Document()
	fragment, key := ad.linker.Link(d)
	if key != "" && key != ad.stashed {
		if key != ad.offered {
			ad.offered = key
			go a.stash(key, d)
		}
		return
	}
	method := "replaceState"
	if ad.entries != a.desk.Entries && !a.embedded { // an iframe shares its host's Back button
		method = "pushState"
	}
	browser.Window().Get("history").Call(method, a.savedKey(), "", "#"+fragment)
	ad.fragment, ad.entries, ad.offered, ad.paidUpTo = fragment, a.desk.Entries, "", time.Now().Add(debt+writeInterval)
}

func (ad *address) cancel() {
	if ad.delayed != nil {
		ad.delayed.Stop()
	}
}

func (a *App) stash(key string, d scene.Document) {
	if _, err := browser.Await(a.glue.Call("store", key, api.FilesToJS(d.Files))); err != nil {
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
	files, err := api.FilesFromJS(stored)
	if err == nil {
		a.address.stashed = key
	}
	return files, err == nil
}

// followAddress shows what the address holds: a link, a lab's name, or nothing. If it cannot, the page
// keeps its scene. It may wait for the browser's storage.
func (a *App) followAddress() {
	a.address.cancel()
	a.address.fragment = strings.TrimPrefix(location().Hash(), "#")
	d, err := a.resolve(a.address.fragment)
	if err == nil {
		fragment := a.address.fragment
		if err = a.Learn(d); fragment != a.address.fragment && a.lab != nil { // the user has moved on
			return
		}
	}
	if err == nil {
		err = a.desk.Load(d)
	}
	if err == nil {
		a.replaced(d.Notice)
		a.address.entries = a.desk.Entries
		if key := browser.Window().Get("history").Get("state"); key.Type() == js.TypeString { // a reload, and not a link from elsewhere
			a.resume(key.String())
		}
		return
	}
	if a.lab == nil {
		a.Report(a.desk.Load(a.home.Opening()))
	}
	a.address.entries = -1 // an address that could not be opened stays in the browser's history
	a.Report(fmt.Errorf("this link cannot be opened: %w", err))
}

func (a *App) resolve(fragment string) (scene.Document, error) {
	if d, isTab := a.opening(cmp.Or(fragment, a.home.Info().Name)); isTab {
		return d, nil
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

// pageURL returns the address without its fragment, as the whole lab.
func pageURL() string {
	page, _, _ := strings.Cut(location().Href(), "#")
	return strings.TrimSuffix(page, embedQuery)
}

// restate ties the present address to a saved scene, unless that address is about to be left.
func (ad *address) restate(key any) {
	if history := browser.Window().Get("history"); location().Hash() == "#"+ad.fragment && time.Until(ad.paidUpTo) < writeBurst*writeInterval {
		history.Call("replaceState", key, "")
	}
}

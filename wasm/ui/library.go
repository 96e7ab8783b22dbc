//go:build js && wasm

package ui

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"time"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/shelf"
	"github.com/collapselab/collapselab/wasm/browser"
)

// The library keeps the user's own scenes in the browser. A document joins it with its first edit.
type library struct {
	works map[int]*work // by [scene.Document.Work]
}

type work struct {
	key     string // or "" until it is stored
	scene   []byte // as last seen, without its step
	files   scene.Files
	waiting *scene.Document
	saving  bool
}

// adopt has the document on show saved from now on.
func (a *App) adopt() {
	if d := a.Document(); a.library.works[d.Work] == nil && !a.embedded && tabOf(d.Scene) != learnTab {
		a.library.works[d.Work] = &work{}
	}
}

// resume takes the document on show for one that is stored.
func (a *App) resume(key string) {
	d, w := a.Document(), &work{key: key}
	w.see(d)
	a.library.works[d.Work] = w
}

// see reports whether a document differs from the last in more than its step.
func (w *work) see(d scene.Document) (changed bool) {
	s := scene.Clone(d.Scene)
	scene.HeadOf(s).Step, scene.HeadOf(s).Tick = nil, nil
	text := scene.Marshal(s)
	changed = !bytes.Equal(text, w.scene) || !maps.EqualFunc(d.Files, w.files, bytes.Equal)
	w.scene, w.files = text, d.Files
	return changed
}

// savedKey returns the key of the document on show, or nil. The browser's history keeps it through a reload.
func (a *App) savedKey() any {
	if w := a.library.works[a.Document().Work]; w != nil && w.key != "" {
		return w.key
	}
	return nil
}

func (a *App) save() {
	d := a.Document()
	if w := a.library.works[d.Work]; w != nil && w.see(d) {
		if w.waiting = &d; !w.saving {
			w.saving = true
			go a.store(w)
		}
	}
}

func (a *App) store(w *work) {
	for w.waiting != nil {
		d := w.waiting
		key := shelf.SavedKey(d.Scene, time.Now(), rand.Uint64())
		w.waiting = nil
		if _, err := browser.Await(a.glue.Call("store", key, browser.BytesToJS(a.stored(*d)), w.key)); err != nil {
			w.scene = nil // so that the next gesture tries again
			a.Report(fmt.Errorf("your changes are not saved: the browser's storage is full or switched off (%w); delete some scenes under Mine, or save this one as a file from Share", err))
		} else {
			w.key = key
		}
	}
	w.saving = false
	a.address.restate(a.savedKey())
}

// stored returns a scene file, or for files that are too large to write at every change, a link that names them in the stash.
func (a *App) stored(d scene.Document) []byte {
	if d.Files.Size() < scene.Bulky {
		return d.Save()
	}
	fragment, _ := a.address.linker.Link(d)
	return []byte(fragment)
}

func (a *App) showLibrary() {
	a.pause()
	var list []shelf.Saved
	var fault error
	loaded, doomed, pager := false, "", &Pager{Size: 8}
	refresh := func() {
		stored, err := browser.Await(a.glue.Call("keys"))
		var keys []string
		for i := 0; err == nil && i < stored.Length(); i++ {
			keys = append(keys, stored.Index(i).String())
		}
		list, fault, loaded = shelf.ListSaved(keys), errors.Join(fault, err), true
		a.RenderDialog()
	}
	row := func(saved shelf.Saved) *vecty.HTML {
		remove := IconButton("close", "Delete "+saved.Title, true, func() { doomed = saved.Key; a.RenderDialog() })
		if doomed == saved.Key {
			remove = Button("button.delete", "This cannot be undone", func() {
				go func() { _, fault = browser.Await(a.glue.Call("remove", saved.Key)); refresh() }()
			}, vecty.Text("Delete for good"))
		}
		when := browser.Window().Get("Date").New(saved.At.UnixMilli()).Call("toLocaleString", []any{}, map[string]any{"dateStyle": "medium", "timeStyle": "medium"})
		return El("li", Button("button.saved", "Open it", func() {
			go func() { fault = a.openSaved(saved.Key); refresh() }()
		}, Text("span.name", saved.Title), Text("span.quiet.small", when.String())), remove)
	}
	a.ShowDialog("My scenes", func() vecty.List {
		var rows vecty.List
		for _, saved := range Window(pager, list) {
			rows = append(rows, row(saved))
		}
		var news, more *vecty.HTML
		if fault != nil {
			news = Text("p.fault", fault.Error()+".", Attrs("role", "alert"))
		} else if loaded && len(list) == 0 {
			news = Text("p", "There are none yet.")
		}
		if len(rows) < len(list) {
			more = Button("button.plain", "List all of them", func() { pager.Size = len(list); a.RenderDialog() }, vecty.Text("Show all"))
		}
		return vecty.List{
			Text("p.quiet", "A scene is kept here from its first change on, in this browser only. To keep one for good, save it as a file from Share."),
			El("ul.library", rows), more, news,
		}
	}, nil)
	go refresh()
}

func (a *App) openSaved(key string) error {
	stored, err := browser.Await(a.glue.Call("fetch", key))
	if err != nil {
		return err
	}
	if stored.IsUndefined() {
		return errors.New("another tab has changed that scene meanwhile; here is the list as it is now")
	}
	var d scene.Document
	if data := browser.BytesFromJS(stored); bytes.HasPrefix(data, []byte("{")) {
		d, err = scene.Load(data)
	} else {
		d, err = a.resolve(string(data))
	}
	if err == nil {
		err = a.Learn(d)
	}
	if err == nil {
		err = a.Open(d)
	}
	if err == nil {
		a.resume(key)
		a.address.restate(key)
		CloseDialog()
	}
	return err
}

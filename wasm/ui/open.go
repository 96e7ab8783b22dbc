//go:build js && wasm

package ui

import (
	"fmt"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"
	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/shelf"
	"github.com/collapselab/collapselab/wasm/browser"
)

func (a *App) listenForFiles() {
	listen := func(event string, handle func(e js.Value)) {
		browser.Listen(browser.Window(), event, func(e *dom.BasicEvent) { handle(e.Value) })
	}
	carriesFiles := func(e js.Value) bool {
		carries := e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
		if carries {
			e.Call("preventDefault")
		}
		return carries
	}
	listen("dragover", func(e js.Value) {
		browser.SetClass("dropping", carriesFiles(e))
	})
	listen("dragleave", func(e js.Value) {
		if e.Get("relatedTarget").IsNull() {
			browser.SetClass("dropping", false)
		}
	})
	listen("drop", func(e js.Value) {
		if browser.SetClass("dropping", false); carriesFiles(e) {
			go a.openFiles(a.glue.Call("dropped", e.Get("dataTransfer"), shelf.MaxFiles))
		}
	})
	listen("paste", func(e js.Value) {
		clipboard := e.Get("clipboardData")
		if files := clipboard.Get("files"); files.Length() > 0 {
			go a.openFiles(a.glue.Call("picked", files))
		} else if text := clipboard.Call("getData", "text").String(); strings.Contains(text, "#v") && !typing(e) {
			d, err := scene.Open(text)
			if err == nil {
				err = a.Open(d)
			}
			a.Report(err)
		}
	})
}

// openFiles takes a promise of a list of {name, file}.
func (a *App) openFiles(promise js.Value) {
	files, err := readFiles(promise)
	if err != nil {
		a.reportUnopened(err)
		return
	}
	a.images.note(files)
	var d scene.Document
	err = a.patiently(func() (err error) {
		d, err = a.shelf.Add(files, a.Document().Scene)
		return err
	})
	a.openFromShelf(d, err)
}

func (a *App) openFromShelf(d scene.Document, err error) {
	if err == nil {
		err = a.OpenOwn(d)
	}
	a.reportUnopened(err)
	a.adviseOnImage(err)
}

func (a *App) reportUnopened(err error) {
	if err != nil {
		a.Report(fmt.Errorf("that cannot be opened: %w", err))
	}
}

func readFiles(promise js.Value) (scene.Files, error) {
	list, err := browser.Await(promise)
	if err != nil {
		return nil, err
	}
	var names []string
	var wanted []js.Value
	size, most := 0, shelf.MaxBytes
	for i := range list.Length() {
		name, file := list.Index(i).Get("name").String(), list.Index(i).Get("file")
		if shelf.Wanted(name) {
			names, wanted, size = append(names, name), append(wanted, file), size+file.Get("size").Int()
			most = max(most, shelf.Allowance(name))
		}
	}
	if size > most || list.Length() > shelf.MaxFiles {
		return nil, fmt.Errorf("it is past the limit of %d MB or %d files at a time", most>>20, shelf.MaxFiles)
	}
	if len(wanted) == 0 && list.Length() > 0 {
		return nil, shelf.Refusal(list.Index(0).Get("name").String())
	}
	files := scene.Files{}
	for i, file := range wanted {
		content, err := browser.Await(file.Call("arrayBuffer"))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", names[i], err)
		}
		files[names[i]] = browser.BytesFromJS(js.Global().Get("Uint8Array").New(content))
	}
	return files, nil
}

// picker makes a button that asks for files, and hands on a promise of their list.
func (a *App) picker(id, label, tip string, kind vecty.MarkupList, open func(promise js.Value)) vecty.List {
	return vecty.List{
		Button("button", tip, func() { browser.Element("#" + id).Click() }, vecty.Text(label)),
		El("input", Attrs("id", id, "type", "file", "hidden", ""), kind, On("change", func(e *vecty.Event) {
			go open(a.glue.Call("picked", e.Target.Get("files")))
			e.Target.Set("value", "") // so that the same file can be opened again
		})),
	}
}

// Picker makes a button that opens one file with one of some endings.
func (a *App) Picker(tip string, extensions ...string) vecty.List {
	return a.picker("open-file", "Open…", tip, Attrs("accept", strings.Join(extensions, ",")), a.openFiles)
}

// OpenPanel has the buttons that open files, and the list of scenes that the opened files make.
func (a *App) OpenPanel(tip string) Panel {
	return Panel{
		State: func() any { return [...]any{a.shelf.Additions, a.shelf.Picked, a.images.name} },
		Render: func() *vecty.HTML {
			return El("div.open",
				El("div.buttons",
					a.picker("open-files", "Open…", tip, Attrs("multiple", "", "accept", strings.Join(shelf.Extensions, ",")), a.openFiles),
					a.picker("open-folder", "Folder…", "Open a folder with a tileset, a Tiled map or a samples.xml", Attrs("webkitdirectory", ""), a.openFiles),
					Text("span.quiet", "or drop or paste")),
				a.shelfList(), a.imageOffers())
		},
	}
}

func (a *App) shelfList() *vecty.HTML {
	if len(a.shelf.Entries) < 2 {
		return nil
	}
	choices := make([]Choice, len(a.shelf.Entries))
	for i, entry := range a.shelf.Entries {
		choices[i] = Choice{Value: strconv.Itoa(i), Label: entry.Title}
	}
	return Field("Opened", "The scenes in the files that you opened", SelectNumber("opened", a.shelf.Picked, choices, func(entry int) {
		a.openFromShelf(a.shelf.Open(entry))
	}))
}

//go:build js && wasm

package ui

import (
	"slices"
	"syscall/js"
	"time"

	"github.com/hexops/vecty"
	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/shelf"
	"github.com/collapselab/collapselab/core/undo"
	"github.com/collapselab/collapselab/wasm/browser"
)

// How long a frame lets the lab work: longer while the user is waiting for it.
const (
	idleWork   = 5 * time.Millisecond
	urgentWork = 18 * time.Millisecond
)

// An App is the page.
type App struct {
	Player player.Player

	glue js.Value // the helpers of page.js
	labs []Lab
	home Lab
	lab  Lab

	doc      scene.Document
	revision int                       // counts the documents shown
	left     map[string]scene.Document // by lab: what it showed last
	history  undo.History[scene.Document]
	drag     drag
	address  address
	shelf    shelf.Shelf
	fault    Fault
	notice   notice
	dialog   dialog

	root       *root
	stage      *Stage
	scrubber   *scrubber
	onFrame    js.Func
	scheduled  bool
	lastFrame  time.Time
	staleStage bool // the stage does not show the last edit yet
}

// Run shows the page, with the labs in the order of their tabs. Without a link it opens on the one named home.
func Run(glue js.Value, home string, labs ...func(*App) Lab) {
	a := &App{glue: glue, left: map[string]scene.Document{}}
	a.onFrame = js.FuncOf(func(js.Value, []js.Value) any {
		a.scheduled = false
		a.frame()
		return nil
	})
	for _, newLab := range labs {
		a.labs = append(a.labs, newLab(a))
	}
	a.root, a.home = &root{app: a}, a.labNamed(home)
	a.followAddress()
	if err := vecty.RenderInto("body", a.root); err != nil {
		panic(err)
	}
	a.stage, a.scrubber = newStage(a), newScrubber(a)
	a.listenToKeys()
	a.listenForFiles()
	browser.Listen(browser.Window(), "hashchange", func(*dom.BasicEvent) { go a.followAddress() })
	a.frame()
}

func (a *App) labNamed(name string) Lab {
	if i := slices.IndexFunc(a.labs, func(l Lab) bool { return l.Info().Name == name }); i >= 0 {
		return a.labs[i]
	}
	return nil
}

// Wake asks for a frame.
func (a *App) Wake() {
	if !a.scheduled {
		a.scheduled = true
		browser.Window().Call("requestAnimationFrame", a.onFrame)
	}
}

func (a *App) frame() {
	a.applyDrag()
	start := time.Now()
	if a.Player.Playing() {
		if !a.lastFrame.IsZero() {
			a.Player.Advance(min(start.Sub(a.lastFrame).Seconds(), 0.1))
		}
		if a.lastFrame = start; !a.Player.Playing() && !a.drag.active {
			a.Settle()
		}
	} else {
		a.lastFrame = time.Time{}
	}

	busy := a.lab.Work()
	for busy && (time.Since(start) < idleWork || !a.lab.Ready() && time.Since(start) < urgentWork) {
		busy = a.lab.Work()
	}
	shown, again := a.lab.Draw(a.stage)
	a.staleStage = a.staleStage && !shown
	a.scrubber.draw()
	a.root.refresh()
	if busy || again || a.Player.Playing() || a.drag.held != nil {
		a.Wake()
	}
}

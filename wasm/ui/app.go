//go:build js && wasm

package ui

import (
	"slices"
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/core/desk"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/shelf"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/worker"
)

// How long a frame lets the lab work: longer while the user is waiting for it.
const (
	idleWork   = 5 * time.Millisecond
	urgentWork = 26 * time.Millisecond
)

// An App is the page.
type App struct {
	Player *player.Player

	glue js.Value // the helpers of page.js
	labs []Lab
	home Lab
	lab  Lab

	desk     desk.Desk
	epoch    int                       // counts the documents that replaced another, as opposed to edits
	revision int                       // counts the documents shown
	left     map[string]scene.Document // by tab: what it showed last
	progress progress
	held     func() // the latest edit of a drag, until the stage has caught up with the one before
	address  address
	shelf    shelf.Shelf
	library  library
	images   images
	fault    Fault
	notice   notice
	dialog   dialog
	tuition  tuition

	embedded, presenting bool

	root       *root
	stage      *Stage
	scrubber   *scrubber
	onFrame    js.Func
	scheduled  bool
	lastFrame  time.Time
	staleStage bool // the stage does not show the last edit yet
}

// Start shows the page, with its labs. Without a link it opens on the one named home.
func Start(glue js.Value, home string, labs ...func(*App) Lab) {
	a := &App{glue: glue, left: map[string]scene.Document{}, progress: progress{}, embedded: location().Search() == embedQuery}
	worker.Script = glue.Get("worker").String()
	a.Player, a.desk.Show = &a.desk.Player, a.show
	a.onFrame = js.FuncOf(func(js.Value, []js.Value) any {
		a.scheduled = false
		if a.stage != nil { // a link may still be waiting for the browser's storage
			a.frame()
		}
		return nil
	})
	for _, newLab := range labs {
		a.labs = append(a.labs, newLab(a))
	}
	browser.SetClass("embedded", a.embedded)
	a.home = a.labNamed(home)
	a.library.works = map[int]*work{}
	a.followAddress()
	a.root = mountRoot(a)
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

// Stage returns the page's.
func (a *App) Stage() *Stage { return a.stage }

// Wake asks for a frame.
func (a *App) Wake() {
	if !a.scheduled {
		a.scheduled = true
		browser.Window().Call("requestAnimationFrame", a.onFrame)
	}
}

func (a *App) frame() {
	if !a.staleStage {
		a.applyHeld()
	}
	start := time.Now()
	if a.Player.Playing() {
		if !a.lastFrame.IsZero() {
			a.Player.Advance(min(start.Sub(a.lastFrame).Seconds(), 0.1))
		}
		if a.lastFrame = start; !a.Player.Playing() && !a.desk.Dragging() {
			a.Settle()
		}
	} else {
		a.lastFrame = time.Time{}
	}

	busy := a.lab.Work()
	for busy && (time.Since(start) < idleWork || !a.lab.Ready() && time.Since(start) < urgentWork) {
		busy = a.lab.Work()
	}
	shown, again := false, true
	if !a.root.busy || !a.lab.Info().Spatial { // Vecty renders only one panel in a slow frame, so they go first
		shown, again = a.lab.Draw(a.stage)
	}
	a.staleStage = a.staleStage && !shown
	a.scrubber.draw()
	a.root.refresh()
	a.revealFault()
	if busy || again || a.Player.Playing() || a.held != nil {
		a.Wake()
	}
}

func (a *App) togglePresenting() {
	a.presenting = !a.presenting
	browser.SetClass("presenting", a.presenting)
	a.Wake()
}

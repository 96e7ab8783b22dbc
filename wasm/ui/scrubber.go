//go:build js && wasm

package ui

import (
	"image"
	"math"
	"strconv"
	"time"

	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/wasm/browser"
)

// replotInterval spaces out the redrawing of a plot whose run is still growing.
const replotInterval = 100 * time.Millisecond

// The scrubber is the timeline's plot, which can be dragged to any step.
type scrubber struct {
	app             *App
	element, future *dom.BasicHTMLElement
	canvas          *browser.Canvas

	plotted   plotted
	plottedAt time.Time
	position  [2]int // step and length
}

type plotted struct {
	revision, known int
	size            image.Point
}

func newScrubber(a *App) *scrubber {
	s := &scrubber{
		app:     a,
		element: browser.Element("#scrubber"),
		future:  browser.Element("#future"),
		canvas:  browser.FindCanvas("#plot", a.Wake),
	}
	scrub := func(e *dom.PointerEvent) {
		box := s.element.GetBoundingClientRect()
		share := min(max((e.Get("clientX").Float()-box.Left())/box.Width(), 0), 1)
		a.Player.Seek(int(math.Round(share * float64(a.lab.Length()))))
		a.frame()
	}
	browser.ListenToPointer(s.element.Value, "pointerdown", func(e *dom.PointerEvent) {
		s.element.Call("setPointerCapture", e.PointerID())
		scrub(e)
	})
	browser.ListenToPointer(s.element.Value, "pointermove", func(e *dom.PointerEvent) {
		if s.element.Call("hasPointerCapture", e.PointerID()).Bool() {
			scrub(e)
		}
	})
	browser.ListenToPointer(s.element.Value, "lostpointercapture", func(*dom.PointerEvent) { a.Settle() })
	return s
}

func (s *scrubber) draw() {
	a := s.app
	known, _ := a.lab.Known()
	if now := (plotted{a.revision, known, s.canvas.Size}); now != s.plotted {
		if now.size == s.plotted.size && time.Since(s.plottedAt) < replotInterval {
			a.Wake()
		} else {
			plot := image.NewNRGBA(image.Rectangle{Max: now.size})
			a.lab.Plot(plot, max(int(math.Round(browser.Density())), 1))
			s.canvas.Put(plot, plot.Rect)
			s.plotted, s.plottedAt = now, time.Now()
		}
	}
	if step, length := a.Player.Step(), a.lab.Length(); s.position != [2]int{step, length} {
		s.position = [2]int{step, length}
		s.future.Style().SetProperty("--played", strconv.FormatFloat(float64(step)/float64(length), 'f', 4, 64), "")
		s.element.SetAttribute("aria-valuemax", strconv.Itoa(length))
		s.element.SetAttribute("aria-valuenow", strconv.Itoa(step))
	}
}

//go:build js && wasm

package ui

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
)

// A Fault is why the last edit was refused, and the place on the page that it came from.
type Fault struct {
	place, message string
	count          int // so that the same mistake twice puts the control back twice
}

// Fault returns the last edit's fault, for the state of a panel that may show it.
func (a *App) Fault() Fault { return a.fault }

// Refuse shows why an edit cannot be made, at a place.
func (a *App) Refuse(place string, err error) {
	if _, lost := errors.AsType[scene.ConstraintError](err); lost && place != "counts" {
		err = fmt.Errorf("a constraint would no longer fit; remove it first, under Constrain (%w)", err)
	}
	a.fault = Fault{place, err.Error() + ".", a.fault.count + 1}
	a.Wake()
}

// Plainly returns an error without the scene's field that it starts with, for a control that has no such name.
func Plainly(err error) error {
	if err == nil {
		return nil
	}
	if field, rest, named := strings.Cut(err.Error(), ": "); named && !strings.Contains(field, " ") {
		return errors.New(rest)
	}
	return err
}

// FaultAt makes the message for a place, or nothing if the fault is not there.
func (a *App) FaultAt(place string) *vecty.HTML {
	if a.fault.place != place {
		return nil
	}
	a.root.faultRendered = true
	a.Wake()
	return Text("p.fault", a.fault.message, Attrs("role", "alert"))
}

// revealFault scrolls to a message that has just appeared.
func (a *App) revealFault() {
	if message := browser.Element("main .fault"); a.root.faultRendered && !message.IsNull() {
		message.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
	a.root.faultRendered = false
}

// Number makes an input for a whole number. Any other text is refused at the given place.
func (a *App) Number(place, name string, value int64, change func(s scene.Scene, value int64)) *vecty.HTML {
	return El("input", Attrs("type", "number", "name", name, "aria-label", narrate.Capital(name)), Prop("value", strconv.FormatInt(value, 10)),
		On("change", func(e *vecty.Event) {
			if value, err := strconv.ParseInt(e.Target.Get("value").String(), 10, 64); err != nil {
				a.Refuse(place, fmt.Errorf("%s: type a whole number", name))
			} else {
				a.Edit(place, func(s scene.Scene) { change(s, value) })
			}
		}))
}

// Figure makes an input for a number of 0 or more. Any other text is refused at the given place.
func (a *App) Figure(place, name string, value float64, change func(value float64)) *vecty.HTML {
	return El("input", Attrs("type", "number", "step", "any", "min", "0", "name", name, "aria-label", narrate.Capital(name)), Prop("value", strconv.FormatFloat(value, 'g', 6, 64)),
		On("change", func(e *vecty.Event) {
			if value := e.Target.Get("valueAsNumber").Float(); value >= 0 {
				change(value)
			} else {
				a.Refuse(place, fmt.Errorf("%s: type a number of 0 or more", name))
			}
		}))
}

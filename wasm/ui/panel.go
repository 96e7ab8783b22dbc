//go:build js && wasm

package ui

import "github.com/hexops/vecty"

// A Panel is a piece of the page that is rendered again whenever its state changes.
type Panel struct {
	Render func() *vecty.HTML
	// State returns a comparable value that changes with all that Render shows. It may be nil if nothing does.
	State func() any
}

// While returns panels that show only while a condition holds. They must have a State.
func While(holds func() bool, panels ...Panel) (wrapped []Panel) {
	for _, panel := range panels {
		wrapped = append(wrapped, Panel{
			State: func() any {
				if !holds() {
					return nil
				}
				return [1]any{panel.State()}
			},
			Render: func() *vecty.HTML {
				if !holds() {
					return El("span.empty")
				}
				return panel.Render()
			},
		})
	}
	return wrapped
}

// A part is a panel on the page. Parts never nest, so a render stays small.
type part struct {
	vecty.Core
	app       *App
	lab       Lab
	panel     Panel
	epoch     int // the app's, at the last render
	guarded   bool
	state     any
	rendered  bool
	listeners []*listener
	deferred  bool // its first render is empty, so that the stage need not wait for it
}

// A listener is emptied once its render is gone. Vecty never lets go of those of a removed node, or of all that they hold.
type listener struct {
	handle func(e *vecty.Event)
	guard  *part
}

func (l *listener) hear(e *vecty.Event) {
	if l.handle != nil && !l.guard.outdated() {
		l.handle(e)
	}
}

func (p *part) deafen() {
	for _, l := range p.listeners {
		*l = listener{}
	}
	p.listeners = nil
}

var (
	rendering *part // whose listeners are being made
	trusting  bool  // they are unguarded
)

// unguarded renders controls that hold for any document, so that they never miss a quick second key.
func unguarded(render func() *vecty.HTML) *vecty.HTML {
	defer func(was bool) { trusting = was }(trusting)
	trusting = true
	return render()
}

// outdated reports whether the part's listeners are about a document that has since been replaced.
func (p *part) outdated() bool {
	return p != nil && p.guarded && (p.epoch != p.app.epoch || p.lab != nil && p.lab != p.app.lab)
}

// Render implements [vecty.Component].
func (p *part) Render() vecty.ComponentOrHTML {
	if p.epoch != p.app.epoch {
		p.epoch = p.app.epoch
		p.app.Wake() // to say that the page is no longer busy
	}
	p.deafen()
	rendering = p
	defer func() { rendering = nil }()
	if p.rendered = true; p.deferred {
		return El("div.empty")
	}
	if p.panel.State != nil {
		p.state = p.panel.State()
	}
	return p.panel.Render()
}

// Copy implements [vecty.Copier]. A true copy would keep every earlier render alive.
func (p *part) Copy() vecty.Component { return &part{} }

// parts are some of the page's. If they are guarded, they ignore events while they are outdated.
type parts struct {
	app     *App
	guarded bool
	lab     Lab // that they belong to, if any
	all     []*part
}

// add makes a part of each panel.
func (ps *parts) add(panels ...Panel) (list vecty.List) {
	for _, panel := range panels {
		p := &part{app: ps.app, panel: panel, guarded: ps.guarded, lab: ps.lab}
		ps.all, list = append(ps.all, p), append(list, p)
	}
	return list
}

// addLater is add for panels that may appear a few frames after the rest.
func (ps *parts) addLater(panels ...Panel) vecty.List {
	list := ps.add(panels...)
	for _, p := range list {
		p.(*part).deferred = true
	}
	return list
}

// refresh asks for the renders that are due, and reports whether any part is outdated or has yet to appear.
func (ps *parts) refresh() (behind bool) {
	for _, p := range ps.all {
		behind = behind || p.outdated() || p.deferred
		if p.rendered && (p.deferred || p.outdated() || p.panel.State != nil && p.panel.State() != p.state) {
			// Asking again before Vecty gets to it would send it to the back of the queue.
			if p.rendered = false; p.deferred {
				p.deferred, p.epoch = false, -1
			}
			vecty.Rerender(p)
		}
	}
	return behind
}

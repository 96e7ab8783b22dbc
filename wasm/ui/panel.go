//go:build js && wasm

package ui

import "github.com/hexops/vecty"

// A Panel is a piece of the page that is rendered again whenever its state changes.
type Panel struct {
	Render func() *vecty.HTML
	// State returns a comparable value that changes with all that Render shows. It may be nil if nothing does.
	State func() any
}

// A part is a panel on the page. Parts never nest, so a render stays small.
type part struct {
	vecty.Core
	panel    Panel
	state    any
	rendered bool
	deferred bool // its first render is empty, so that the stage need not wait for it
}

// Render implements [vecty.Component].
func (p *part) Render() vecty.ComponentOrHTML {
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

type parts []*part

// add makes a part of each panel.
func (ps *parts) add(panels ...Panel) (list vecty.List) {
	for _, panel := range panels {
		p := &part{panel: panel}
		*ps, list = append(*ps, p), append(list, p)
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

func (ps parts) refresh() {
	for _, p := range ps {
		if p.rendered && (p.deferred || p.panel.State != nil && p.panel.State() != p.state) {
			// Asking again before Vecty gets to it would send it to the back of the queue.
			p.rendered, p.deferred = false, false
			vecty.Rerender(p)
		}
	}
}

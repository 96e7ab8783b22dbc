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
}

// Render implements [vecty.Component].
func (p *part) Render() vecty.ComponentOrHTML {
	if p.rendered = true; p.panel.State != nil {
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

func (ps parts) refresh() {
	for _, p := range ps {
		if p.rendered && p.panel.State != nil && p.panel.State() != p.state {
			p.rendered = false // until Vecty gets to it; asking again would send it to the back of the queue
			vecty.Rerender(p)
		}
	}
}

//go:build js && wasm

package solverui

import (
	"cmp"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

var benches = []ui.Choice{
	{Value: "setup", Tip: "The rules' source, the weights and the solver"},
	{Value: "edit", Tip: "Draw the sample, the map or the tiles, and set their rules"},
	{Value: "constrain", Tip: "Paint on the output, and set its border, counts and connection"},
	{Value: "check", Tip: "Find faults in the rules, and weights for a wanted mix"},
}

// Benches returns the left column: tabs, and the panels of each.
func (l *Lab) Benches(setup, edit []ui.Panel) []ui.Panel {
	all := []ui.Panel{l.benchTabs()}
	for i, panels := range [][]ui.Panel{setup, edit, {l.brushPanel(), l.wholesPanel()}, {l.auditPanel(), l.fitPanel()}} {
		all = append(all, ui.While(func() bool { return l.bench == benches[i].Value }, panels...)...)
	}
	return all
}

// ShowEditor opens that tab.
func (l *Lab) ShowEditor() { l.bench = "edit" }

func (l *Lab) benchTabs() ui.Panel {
	summary := func() string { return strings.Join(l.Scene.Setup().Summary(), ", ") }
	return ui.Panel{
		State: func() any { return [...]string{l.bench, summary()} },
		Render: func() *vecty.HTML {
			var tabs vecty.List
			for _, b := range benches {
				tabs = append(tabs, ui.Button("button.tab", b.Tip, func() { l.bench = b.Value; l.App.Wake() },
					ui.Pressed(b.Value == l.bench), ui.Attrs("data-bench", b.Value), vecty.Text(narrate.Capital(b.Value))))
			}
			var inForce *vecty.HTML
			if summary() != "" || l.Painting() {
				inForce = ui.El("div.heading", ui.Text("p.quiet.small.name", narrate.Capital(cmp.Or(summary(), "no constraint yet")), ui.Attrs("title", summary())),
					ui.Button("button.plain.unpin", "Remove all constraints", func() {
						l.App.Edit("brush", func(s scene.Scene) { Setup(s).Constraints = scene.Constraints{} })
					}, ui.Enabled(summary() != ""), vecty.Text("Clear all")))
			}
			return ui.El("div.benches", ui.El("div.tabs", ui.Attrs("role", "group", "aria-label", "Settings"), tabs), inForce)
		},
	}
}

// Exports implements [ui.Lab].
func (l *Lab) Exports() []ui.Export {
	offers := l.Screen.Exports()
	offers[0].Seeds = true
	offers = append(offers, ui.Export{Format: "csv", MediaType: "text/csv", Label: "Table (CSV)", About: "The finished picture, with a name for each square.", Seeds: true})
	switch l.Scene.(type) {
	case *scene.Hierarchy:
		return append(offers, ui.Export{Format: "tmx", Label: "Tiled map (TMX)", Zip: true, Seeds: true, About: "The finished picture with its tileset image, for Tiled, Godot or Unity."})
	case *scene.Overlapping:
		return offers
	}
	return append(offers,
		ui.Export{Format: "tmx", Label: "Tiled map (TMX)", Zip: true, Seeds: true,
			About: "The finished picture with its tileset image, for Tiled, Godot or Unity. It carries the weights and rules, so it also opens here."},
		ui.Export{Format: "tileset", Label: "Tileset (XML and images)", Zip: true,
			About: "The tiles, weights and rules, in the form of the reference implementation. That knows no upright tiles, and would turn their rules."})
}

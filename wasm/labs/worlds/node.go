//go:build js && wasm

package worlds

import (
	"errors"
	"slices"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model/hierarchy"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

const place = "hierarchy"

func (l lab) reshape(edit func(h hierarchy.Hierarchy) hierarchy.Hierarchy) {
	l.App.Revise(place, func(d *scene.Document) error {
		return ui.Plainly(studio.Reshape(d.Scene.(*scene.Hierarchy), d.Files, l.world().Hierarchy, edit))
	})
}

// nodePanel has what can be done on the map with the node that is picked.
func (l lab) nodePanel() ui.Panel {
	return ui.Panel{
		State: func() any {
			return [...]any{l.Board.Model, l.Brush, l.Painting(), l.Scene.Setup().Locked != nil, l.App.Fault()}
		},
		Render: func() *vecty.HTML {
			name, w := l.Brush.Tile, l.world()
			about, used := "The root. Painting with it opens cells to anything.", l.Board.Named(name).First() >= 0
			if parents := w.Parents(name); !used {
				about = "No tile comes from it yet. Give it " + map[bool]string{true: "a parent.", false: "a child."}[parents == nil]
			} else if parents != nil {
				about = "A child of " + strings.Join(parents, " and ") + "."
			}
			var redo, unpaint *vecty.HTML
			if w.Index(name) >= 0 {
				redo = ui.Button("button.redo-all", "Fill in all that came from it afresh, and leave the rest alone", l.redo, ui.Enabled(used), vecty.Text("Redo every "+name))
			}
			if l.Scene.Setup().Locked != nil {
				unpaint = ui.Button("button.plain.unpin", "Forget all that is painted", func() {
					l.App.Edit("brush", func(s scene.Scene) { solverui.Setup(s).Locked, solverui.Setup(s).Held = nil, nil })
				}, vecty.Text("Clear the paint"))
			}
			return ui.El("section.picked-node",
				ui.El("div.heading", ui.El("div.tile", l.Pane().Swatch(w.Node(name).Look, ""), ui.Text("b", name)), unpaint), ui.Text("p.quiet", about),
				ui.El("div.buttons",
					ui.Button("button.tool.sow", "Drag on the map to paint with the node that is picked. The solver fills in the detail.", func() { l.SetPainting(!l.Painting()) }, ui.Pressed(l.Painting()), vecty.Text("Paint")),
					ui.El("label", ui.Text("span.unseen", "Brush"), l.BrushSize()), redo),
				l.App.FaultAt("brush"))
		},
	}
}

func (l lab) redo() {
	l.App.Revise("brush", func(d *scene.Document) error {
		if l.Finished() == nil {
			return errors.New("this works on a finished map, and there is none yet")
		}
		studio.Redo(solverui.Setup(d.Scene), l.Board, l.Finished(), l.Brush.Tile, ui.NewSeed())
		return nil
	})
}

// childrenPanel has the weight of each edge from the meta-tile that is picked.
func (l lab) childrenPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.DialsState(), l.Brush.Tile} },
		Render: func() *vecty.HTML {
			var rows vecty.List
			for i, dial := range l.Board.Dials {
				if dial.Parent == l.Brush.Tile {
					rows = append(rows, ui.El("div.edge", l.DialRow(i), ui.IconButton("close", "Remove the edge to "+dial.Label, true, func() {
						l.reshape(func(h hierarchy.Hierarchy) hierarchy.Hierarchy { return h.Unlink(dial.Parent, dial.Label) })
					})))
				}
			}
			if rows == nil {
				return ui.El("section.empty")
			}
			return ui.El("section.weights", ui.El("div.heading", ui.Text("h2", "Its children"), l.ResetButton(), ui.Text("span", "asked · got")), ui.El("div", rows))
		},
	}
}

// shapePanel adds edges and meta-tiles.
func (l lab) shapePanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, l.Brush.Tile, l.App.Fault()} },
		Render: func() *vecty.HTML {
			name, w := l.Brush.Tile, l.world()
			var metas, tiles []string
			for _, m := range w.Hierarchy {
				metas = append(metas, m.Name)
			}
			for _, dial := range w.Tiles.Dials {
				tiles = append(tiles, dial.Name)
			}
			parents := l.linker("parent", "Add a parent…", slices.DeleteFunc(slices.Clone(metas), func(m string) bool { return slices.Contains(w.Parents(name), m) }),
				func(parent string) (string, string) { return parent, name })
			if w.Index(name) < 0 {
				return ui.El("div", parents, l.App.FaultAt(place))
			}
			meta := w.Hierarchy[w.Index(name)]
			children := l.linker("child", "Add a child…", slices.DeleteFunc(append(metas, tiles...), meta.Has), func(child string) (string, string) { return name, child })
			return ui.El("div.shaping", ui.El("div.controls", children, parents), l.App.FaultAt(place), l.metaFields(meta))
		},
	}
}

func (l lab) linker(name, prompt string, nodes []string, edge func(picked string) (parent, child string)) *vecty.HTML {
	choices := []ui.Choice{{Label: prompt}}
	for _, node := range nodes {
		choices = append(choices, ui.Choice{Value: node, Label: node})
	}
	return ui.El("label", ui.Text("span.unseen", prompt), ui.Select(name, "", choices, func(picked string) {
		if browser.Element("[name="+name+"]").Set("value", ""); picked != "" {
			l.reshape(func(h hierarchy.Hierarchy) hierarchy.Hierarchy { return h.Link(edge(picked)) })
		}
	}))
}

func (l lab) metaFields(meta hierarchy.Meta) vecty.List {
	set := func(change func(m *hierarchy.Meta)) {
		l.reshape(func(h hierarchy.Hierarchy) hierarchy.Hierarchy { change(&h[h.Index(meta.Name)]); return h })
	}
	return vecty.List{
		ui.Field("New child", "Type the name of a new meta-tile, and press Enter", ui.El("input", ui.Attrs("name", "meta", "placeholder", "a new meta-tile"), ui.Prop("value", ""), ui.On("change", func(e *vecty.Event) {
			name := strings.TrimSpace(e.Target.Get("value").String())
			if l.reshape(func(h hierarchy.Hierarchy) hierarchy.Hierarchy { return h.Add(meta.Name, name) }); l.world().Index(name) >= 0 {
				l.Brush.Tile = name
			}
		}))),
		ui.Field("Patch width", "About how many cells wide the regions are that its children form. At 0 each cell draws by itself.",
			l.App.Figure(place, "patch", float64(meta.Patch), func(width float64) { set(func(m *hierarchy.Meta) { m.Patch = int(min(width, 1e6)) }) }),
			ui.El("input", ui.Attrs("type", "color", "aria-label", "Its colour"), ui.Prop("value", meta.Color), ui.On("change", func(e *vecty.Event) {
				set(func(m *hierarchy.Meta) { m.Color = e.Target.Get("value").String() })
			}))),
		ui.El("div.heading",
			ui.Checkbox("inland", "Keep it off the edge", "So that the edge of the map never cuts it", meta.Inland, func(on bool) { set(func(m *hierarchy.Meta) { m.Inland = on }) }),
			ui.Button("button.plain.remove", "Remove this meta-tile and its edges", func() {
				if l.Brush.Tile == meta.Name { // and not the one that was picked a moment ago
					l.reshape(func(h hierarchy.Hierarchy) hierarchy.Hierarchy { return h.Remove(meta.Name) })
				}
			}, ui.Enabled(l.world().Index(meta.Name) > 0), vecty.Text("Remove it"))),
	}
}

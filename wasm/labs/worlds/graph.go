//go:build js && wasm

package worlds

import (
	"fmt"
	"image"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model/hierarchy"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/wasm/ui"
)

// graphPanel has a button for each node, over a drawing of the edges.
func (l lab) graphPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, l.Brush.Tile} },
		Render: func() *vecty.HTML {
			d := l.world().Diagram()
			var nodes vecty.List
			for _, node := range d.Nodes {
				nodes = append(nodes, l.nodeButton(node, image.Pt(hierarchy.DiagramWidth, d.Height)))
			}
			paths := map[string]string{}
			for _, link := range d.Links {
				parent, child, class := d.Nodes[link.Parent], d.Nodes[link.Child], "own"
				if link.Further {
					class = "further"
				}
				if paths[class] += route(parent.Box, child, link.Further); parent.Name == l.Brush.Tile || child.Name == l.Brush.Tile {
					paths["lit"] += route(parent.Box, child, link.Further)
				}
			}
			var edges vecty.List
			for _, class := range []string{"own", "further", "lit"} {
				edges = append(edges, ui.Shape("path."+class, []string{"d", paths[class]}))
			}
			return ui.El("section", ui.El("div.heading", ui.Text("h2", "Hierarchy"), ui.Text("span", "dashed: a further parent")),
				ui.El("div.hierarchy", ui.Shape("svg", []string{"viewBox", fmt.Sprintf("0 0 %d %d", hierarchy.DiagramWidth, d.Height), "aria-hidden", "true"}, edges), nodes))
		},
	}
}

func route(from image.Rectangle, child hierarchy.Placed, further bool) string {
	to := child.Box
	fromY, toY := (from.Min.Y+from.Max.Y)/2, (to.Min.Y+to.Max.Y)/2
	switch {
	case further:
		return fmt.Sprintf("M%d %dC%d %d %d %d %d %d", from.Max.X, fromY, to.Max.X+70, fromY, to.Max.X+70, toY, (to.Min.X+to.Max.X)/2, toY)
	case child.Meta:
		return fmt.Sprintf("M%d %dV%dH%d", from.Min.X+6, from.Max.Y, toY, to.Min.X)
	default:
		return fmt.Sprintf("M%d %dh7V%dH%d", from.Max.X, fromY, toY, to.Min.X)
	}
}

func (l lab) nodeButton(node hierarchy.Placed, size image.Point) *vecty.HTML {
	percent := func(part, whole int) string { return fmt.Sprintf("%.2f%%", 100*float64(part)/float64(whole)) }
	look := l.world().Node(node.Name).Look
	content := []ui.Child{l.Pane().Swatch(look, node.Name)}
	if colour := look.NRGBAAt(0, 0); node.Meta {
		content = []ui.Child{vecty.Text(node.Name), ui.Style("background", picture.Hex(colour)), ui.Style("color", map[bool]string{true: "#fff", false: "#000"}[paint.Dark(colour)])}
	}
	return ui.Button("button.vertex", node.Name, func() { l.Brush.Tile = node.Name; l.App.Wake() }, append(content, ui.Pressed(node.Name == l.Brush.Tile), ui.Attrs("data-node", node.Name),
		ui.Style("left", percent(node.Box.Min.X, size.X)), ui.Style("top", percent(node.Box.Min.Y, size.Y)),
		ui.Style("width", percent(node.Box.Dx(), size.X)), ui.Style("height", percent(node.Box.Dy(), size.Y)))...)
}

package hierarchy

import "image"

// The measures of a diagram. A meta-tile has a row of its own, set in by its depth, with its tiles to the right.
const (
	DiagramWidth = 316
	rowHeight    = 25
	indent       = 15
	metaWidth    = 68
	nodeHeight   = 20
	tileStride   = 22
)

// A Diagram draws each node once, under the first parent that leads to it.
type Diagram struct {
	Height int
	Nodes  []Placed
	Links  []Link
}

// A Placed is a node in its box.
type Placed struct {
	Name string
	Box  image.Rectangle
	Meta bool
}

// A Link is an edge, between nodes by their index. It is Further if its child stands under another parent.
type Link struct {
	Parent, Child int
	Further       bool
}

// Diagram lays the hierarchy out. What the root does not lead to comes last.
func (h Hierarchy) Diagram() (d Diagram) {
	placed := map[string]int{}
	add := func(name string, corner image.Point, width int, meta bool) {
		placed[name], d.Nodes = len(d.Nodes), append(d.Nodes, Placed{name, image.Rect(0, 0, width, nodeHeight).Add(corner), meta})
	}
	var visit func(m Meta, depth int)
	visit = func(m Meta, depth int) {
		add(m.Name, image.Pt(2+min(depth, 8)*indent, d.Height+2), metaWidth, true)
		first := d.Nodes[placed[m.Name]].Box.Max.X + indent
		for _, metas := range []bool{false, true} {
			x := first
			for _, c := range m.Children {
				child, known := placed[c.Name]
				switch i := h.Index(c.Name); {
				case (i >= 0) != metas:
					continue
				case known:
				case metas:
					child = len(d.Nodes)
					visit(h[i], depth+1)
				default:
					if child = len(d.Nodes); x+tileStride > DiagramWidth {
						x, d.Height = first, d.Height+tileStride
					}
					add(c.Name, image.Pt(x, d.Height+2), nodeHeight, false)
					x += tileStride
				}
				d.Links = append(d.Links, Link{placed[m.Name], child, known})
			}
			if !metas {
				d.Height += rowHeight
			}
		}
	}
	for _, m := range h {
		if _, known := placed[m.Name]; !known {
			visit(m, 0)
		}
	}
	return d
}

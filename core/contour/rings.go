package contour

import (
	"fmt"
	"strings"
)

// A Ring is a closed outline. Its last point joins its first.
type Ring struct {
	Points []Point
	Hole   bool
}

// Rings joins the pieces of all cells.
func (g *Grid) Rings() (rings []Ring) {
	next := map[edge]edge{}
	var starts []edge
	for row := -1; row < len(g.Ys); row++ {
		top, bottom := false, false
		for column := -1; column < len(g.Xs); column++ {
			nextTop, nextBottom := g.Inside(column+1, row), g.Inside(column+1, row+1)
			if top != bottom || top != nextTop || top != nextBottom {
				for _, edges := range g.crossings(column, row) {
					from := edgeOf(column, row, edges[0])
					next[from], starts = edgeOf(column, row, edges[1]), append(starts, from)
				}
			}
			top, bottom = nextTop, nextBottom
		}
	}
	for _, e := range starts {
		var ring Ring
		turning := 0 // twice the area, with every crossing in the middle of its edge, where no ring is flat
		for to, found := next[e]; found; to, found = next[e] {
			delete(next, e)
			turning += (2*e.column+e.right)*(2*to.row+to.down) - (2*to.column+to.right)*(2*e.row+e.down)
			ring.Points, e = append(ring.Points, g.crossing(e)), to
		}
		if ring.Hole = turning < 0; ring.Points != nil {
			rings = append(rings, ring)
		}
	}
	return rings
}

// Count returns how many rings are outlines of shapes, and how many are holes in those.
func Count(rings []Ring) (outlines, holes int) {
	for _, ring := range rings {
		if ring.Hole {
			holes++
		}
	}
	return len(rings) - holes, holes
}

// SVG draws rings as one path over a background. The colours must be written as #rrggbb.
func SVG(rings []Ring, width, height int, fill, background string) []byte {
	var path strings.Builder
	for _, ring := range rings {
		command := "M"
		for _, p := range ring.Points {
			fmt.Fprintf(&path, "%s%.2f %.2f", command, p.X, p.Y)
			command = "L"
		}
		path.WriteString("Z\n")
	}
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" preserveAspectRatio="none">
<rect width="100%%" height="100%%" fill="%s"/>
<path fill="%s" fill-rule="evenodd" d="%s"/>
</svg>
`, width, height, max(width-1, 1), max(height-1, 1), background, fill, path.String())
}

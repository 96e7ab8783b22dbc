//go:build js && wasm

package mazes

import (
	"image"
	"strconv"

	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/search"
	"github.com/collapselab/collapselab/wasm/browser"
)

const backdrop = "#161b28"

// onward are the directions that list each edge once.
var onward = [4]int{0, 1, 4, 5}

// graph draws the open cells as nodes, and the moves between them as edges.
func (p *pane) graph(lane *explore.Lane, slow bool) {
	p.box(p.window)
	if p.Flood(p.Canvas, backdrop); !p.fits(arrowsFrom) {
		p.font(14 * p.css)
		p.SetFillStyle("#e3e8f2")
		x, y := p.centre(p.window.Min.Add(p.window.Max).Div(2))
		p.FillText("Zoom in to see the graph", x, y, -1)
		return
	}
	near, width := p.window.Inset(-1).Intersect(lane.Grid.Bounds()), max(min(p.pitch/40, 2*p.css), p.css)
	edge := func(from, to image.Point) { p.From(p.centre(from)).To(p.centre(to)) }
	p.eachEdge(lane, near, func(from, to image.Point, _ float64) { edge(from, to) })
	p.Trace(p.Canvas, "#566074", width)
	p.each(near, func(cell image.Point) {
		if parent := lane.Node(cell).Parent; parent != cell {
			edge(cell, parent)
		}
	})
	p.Trace(p.Canvas, "#6ea8ff", 2*width)
	current, taken := lane.Current()
	if lane.Finished() {
		p.path(lane.End.Path.Cells)
	} else if offer, made := lane.Offered(); made && slow {
		edge(current.At, offer.After.At)
		p.Trace(p.Canvas, "#ffe94d", 3*width)
	}

	radius := min(0.27*p.pitch, 30*p.css)
	if taken && !lane.Finished() {
		x, y := p.centre(current.At)
		p.Circle(x, y, radius+4*p.css)
		p.Trace(p.Canvas, "#ffffff", 2.5*p.css)
	}
	p.nodes(lane, near, radius)
	if !p.fits(labelsFrom * 0.8) {
		p.ends(lane, max(radius, leastMarker*p.css))
		return
	}
	p.labels(lane, near, radius)
	p.font(0.62 * radius)
	for end, at := range []image.Point{lane.Start, lane.Goal} {
		x, y := p.centre(at)
		p.marker(end, x-1.2*radius, y-0.55*radius, 0.45*radius)
	}
}

func (p *pane) eachEdge(lane *explore.Lane, window image.Rectangle, visit func(from, to image.Point, cost float64)) {
	p.each(window, func(cell image.Point) {
		for _, direction := range onward {
			if cost, legal := lane.Edge(cell, direction); legal {
				visit(cell, cell.Add(search.Directions[direction]), cost)
			}
		}
	})
}

func (p *pane) nodes(lane *explore.Lane, window image.Rectangle, radius float64) {
	var byState [4]browser.Path
	p.each(window, func(cell image.Point) {
		state := 0
		switch n := lane.Node(cell); {
		case lane.Grid.At(cell) == maze.Wall:
			return
		case n.Visited && n.Backward:
			state = 3
		case n.Visited:
			state = 2
		case n.Seen:
			state = 1
		}
		x, y := p.centre(cell)
		byState[state].Circle(x, y, radius)
	})
	for state, colour := range []string{picture.Hex(search.CostColour(maze.Floor)), "#ffba30", "#aacaed", "#ccb5e9"} {
		byState[state].Flood(p.Canvas, colour)
	}
}

// labels names each node by row and column, with its cost so far, and gives each edge its cost.
func (p *pane) labels(lane *explore.Lane, window image.Rectangle, radius float64) {
	p.font(0.52 * radius)
	p.SetFillStyle(ink)
	p.each(window, func(cell image.Point) {
		x, y := p.centre(cell)
		if n := lane.Node(cell); n.Seen {
			p.FillText("g "+explore.Cost(n.G), x, y+0.4*radius, 1.6*radius)
			y -= 0.25 * radius
		}
		if lane.Grid.At(cell) != maze.Wall {
			p.FillText("("+strconv.Itoa(cell.Y)+","+strconv.Itoa(cell.X)+")", x, y, 1.8*radius)
		}
	})
	p.font(0.55 * radius)
	p.SetFillStyle("#e3e8f2")
	p.SetStrokeStyle(backdrop)
	p.Set("lineWidth", 0.3*radius)
	p.eachEdge(lane, window, func(from, to image.Point, cost float64) {
		x, y := p.centre(from)
		toX, toY := p.centre(to)
		share := 0.5
		if by := to.Sub(from); by.X != 0 && by.Y != 0 && differs(lane.Grid, from, to) { // two diagonals cross in their middles
			share += 0.13 * float64(by.X)
		}
		x, y = x+share*(toX-x), y+share*(toY-y)
		p.StrokeText(explore.Cost(cost), x, y, -1)
		p.FillText(explore.Cost(cost), x, y, -1)
	})
}

// differs reports whether a diagonal is crossed by one of another cost.
func differs(g *maze.Grid, from, to image.Point) bool {
	a, b := g.At(image.Pt(from.X, to.Y)), g.At(image.Pt(to.X, from.Y))
	return a != maze.Wall && b != maze.Wall && a+b != g.At(from)+g.At(to)
}

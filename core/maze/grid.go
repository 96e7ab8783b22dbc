// Package maze is a grid of walls and terrain, with the tools that draw on it and the generators that fill it.
package maze

import (
	"bytes"
	"image"
	"slices"
)

// What a cell costs to cross. Between Floor and Dearest lies rougher and rougher terrain.
const (
	Wall    = 0
	Floor   = 1
	Dearest = 9
)

// MaxSide is the width and height of the largest maze.
const MaxSide = 2048

// A Grid holds each cell's cost.
type Grid struct {
	Width, Height int
	Costs         []byte // row by row
}

// New returns a grid of one cost.
func New(width, height int, cost byte) *Grid {
	return &Grid{width, height, bytes.Repeat([]byte{cost}, width*height)}
}

// Bounds returns all cells.
func (g *Grid) Bounds() image.Rectangle { return image.Rect(0, 0, g.Width, g.Height) }

// At returns a cell's cost. All around the grid is wall.
func (g *Grid) At(p image.Point) byte {
	if !p.In(g.Bounds()) {
		return Wall
	}
	return g.Costs[p.Y*g.Width+p.X]
}

// Row returns the costs of a row.
func (g *Grid) Row(y int) []byte { return g.Costs[y*g.Width:][:g.Width] }

// Clone returns a grid to change.
func (g *Grid) Clone() *Grid { return &Grid{g.Width, g.Height, slices.Clone(g.Costs)} }

// Resized returns the grid cut off or extended with floor, at the right and the bottom.
func (g *Grid) Resized(width, height int) *Grid {
	if width == g.Width && height == g.Height {
		return g
	}
	resized := New(width, height, Floor)
	for y := range min(height, g.Height) {
		copy(resized.Row(y), g.Row(y))
	}
	return resized
}

// Nearest returns the open cell that is nearest to a point, if there is any.
func (g *Grid) Nearest(to image.Point) (nearest image.Point, found bool) {
	to = image.Pt(min(max(to.X, 0), g.Width-1), min(max(to.Y, 0), g.Height-1))
	least := 0
	try := func(dx, dy int) {
		if p := to.Add(image.Pt(dx, dy)); g.At(p) != Wall && (!found || dx*dx+dy*dy < least) {
			nearest, found, least = p, true, dx*dx+dy*dy
		}
	}
	for ring := 0; ring < max(g.Width, g.Height) && (!found || ring*ring < least); ring++ {
		for i := -ring; i <= ring; i++ {
			try(i, -ring)
			try(i, ring)
			try(-ring, i)
			try(ring, i)
		}
	}
	return nearest, found
}

// mask returns the grid with floor for all terrain.
func (g *Grid) mask() *Grid {
	m := g.Clone()
	for i, cost := range m.Costs {
		m.Costs[i] = (cost + 15) >> 4
	}
	return m
}

// Region returns a grid whose floor is all that can be reached from an open cell.
// Diagonal moves add nothing to that, since none squeezes between two walls.
func (g *Grid) Region(from image.Point) *Grid {
	region := g.mask()
	region.flood(from, 2*Floor)
	for i := range region.Costs {
		region.Costs[i] /= 2
	}
	return region
}

// FarEnds returns two cells of the largest open region, towards opposite corners.
func (g *Grid) FarEnds() (start, goal image.Point, found bool) {
	rest, largest, seed := g.mask(), 0, image.Point{}
	for i, cost := range rest.Costs {
		if cost == Floor {
			p := image.Pt(i%g.Width, i/g.Width)
			if size := rest.flood(p, Wall); size > largest {
				largest, seed = size, p
			}
		}
	}
	if largest == 0 {
		return start, goal, false
	}
	region := g.Region(seed)
	start, _ = region.Nearest(image.Pt(g.Width/12, g.Height-1-g.Height/12))
	goal, _ = region.Nearest(image.Pt(g.Width-1-g.Width/12, g.Height/12))
	return start, goal, true
}

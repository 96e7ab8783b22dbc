package audit

import (
	"fmt"
	"image"
	"image/color"
	"sort"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/square"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Hole is a neighbourhood that no tile fits into.
type Hole struct {
	// Neighbours lie left, right, above and below. One is "" if it makes no difference.
	Neighbours [4]string `json:"neighbours"`
	// Seeds counts those whose first contradiction it was.
	Seeds int `json:"seeds"`
}

const (
	holeSeeds = 200
	mostHoles = 6
)

func (r *Report) findHoles(b *model.Board, p *wfc.Problem, neighbours [][4]wfc.Set) {
	r.Seeds, r.Holes, p.Recovery = holeSeeds, []Hole{}, wfc.Stop
	index := map[string]int{}
	for p.Seed = 1; p.Seed <= holeSeeds; p.Seed++ {
		s := wfc.New(p)
		if s.Run() == wfc.Solved {
			continue
		}
		r.Failed++
		hole, demands := holeAt(b, s, neighbours)
		if demands == "" {
			continue
		}
		if _, known := index[demands]; !known {
			index[demands], r.Holes = len(r.Holes), append(r.Holes, hole)
		}
		r.Holes[index[demands]].Seeds++
	}
	sort.SliceStable(r.Holes, func(a, b int) bool { return r.Holes[a].Seeds > r.Holes[b].Seeds })
	r.Holes = r.Holes[:min(len(r.Holes), mostHoles)]
}

// holeAt describes the empty cell by the likeliest option of each neighbour that matters. Neighbours that allow
// the same are the same hole, so it also returns what they demand, or "" if they alone are not to blame.
func holeAt(b *model.Board, s *wfc.Solver, neighbours [][4]wfc.Set) (hole Hole, demands string) {
	var allowed [4]wfc.Set
	grid := image.Rect(0, 0, b.Columns, b.Rows)
	for side, by := range []image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		at := b.Place(s.Event().Emptied).Add(by)
		if b.Periodic {
			at = at.Mod(grid)
		}
		if !at.In(grid) {
			continue
		}
		best := -1
		for option := range s.Options(at.Y*b.Columns + at.X).All() {
			if best < 0 || s.Weights().Of(option) > s.Weights().Of(best) {
				best = option
			}
		}
		if best >= 0 {
			allowed[side], hole.Neighbours[side] = neighbours[best][side^1], b.Options[best].Name
		}
	}
	fits := func(except int) bool {
		left := wfc.FullSet(len(b.Options))
		for side, options := range allowed {
			if options != nil && side != except {
				left = left.And(options)
			}
		}
		return left.First() >= 0
	}
	if fits(-1) {
		return hole, ""
	}
	for side := range allowed {
		if !fits(side) {
			allowed[side], hole.Neighbours[side] = nil, ""
		}
	}
	return hole, signature(b, allowed)
}

// signature lists how many variants of each tile a side allows, in a way that turning or mirroring the hole does not change.
func signature(b *model.Board, allowed [4]wfc.Set) (least string) {
	var ring [4]string
	for i, side := range [4]int{0, 2, 1, 3} {
		var tiles []int
		for option := range allowed[side].All() {
			tiles = append(tiles, b.Options[option].Dials[0])
		}
		ring[i] = fmt.Sprint(allowed[side] != nil, tiles)
	}
	least = fmt.Sprint(ring)
	for i := range 4 {
		least = min(least, fmt.Sprint([4]string{ring[i], ring[(i+1)%4], ring[(i+2)%4], ring[(i+3)%4]}), fmt.Sprint([4]string{ring[i], ring[(i+3)%4], ring[(i+2)%4], ring[(i+1)%4]}))
	}
	return least
}

// Looks returns the images of a hole's neighbours, and of the tile that is missing: each side carries its neighbour's edge inward.
func (h Hole) Looks(m *model.Model) (neighbours [4]*image.NRGBA, missing *image.NRGBA) {
	size := m.Options[0].Look.Rect.Dx()
	var edges [4][]color.NRGBA
	for side, name := range h.Neighbours {
		if option := m.Named(name).First(); option >= 0 {
			neighbours[side] = m.Options[option].Look
			edges[side] = square.Edge(neighbours[side], side^1)
		}
	}
	if missing = square.New(size); m.Span == 1 {
		return neighbours, missing
	}
	for i := range size * size {
		x, y, nearest := i%size, i/size, (size+2)/3
		for side, depth := range []int{x, size - 1 - x, y, size - 1 - y} {
			if edges[side] != nil && depth < nearest {
				nearest = depth
				missing.SetNRGBA(x, y, edges[side][[]int{y, x}[side/2]])
			}
		}
	}
	return neighbours, missing
}

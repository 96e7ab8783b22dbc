package maze

import (
	"image"

	"github.com/collapselab/collapselab/core/exact"
)

// Generators make a maze of any size from a seed.
var Generators = map[string]func(width, height int, seed uint64) *Grid{
	"blank":       func(width, height int, _ uint64) *Grid { return New(width, height, Floor) },
	"depth-first": func(width, height int, seed uint64) *Grid { return grow(width, height, seed, true) },
	"prim":        func(width, height int, seed uint64) *Grid { return grow(width, height, seed, false) },
	"rooms":       rooms,
	"caves":       caves,
	"hills":       hills,
}

// Textbook returns the smallest maze in which the fewest steps are not the cheapest path.
func Textbook() *Grid {
	return &Grid{3, 3, []byte{Floor, Floor, Floor, Floor, Wall, Floor, Floor, Wall, Wall}}
}

// TextbookEnds are its start and goal.
var TextbookEnds = [2]image.Point{{0, 2}, {2, 1}}

// dice give the same numbers on every platform and in every release.
type dice struct{ seed, rolls uint64 }

func (d *dice) roll(sides int) int {
	d.rolls++
	return int(exact.Hash(d.seed, d.rolls) >> 32 * uint64(sides) >> 32)
}

var sides = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// grow carves a tree through the cells at odd places. It goes on through the newest wall that it has come
// upon, which makes long corridors, or through any, which is Prim's method and makes many short ones.
func grow(width, height int, seed uint64, newest bool) *Grid {
	g, d := New(width, height, Wall), dice{seed: seed}
	inner := g.Bounds().Inset(1)
	var doors []int32 // a cell times 4, plus a side
	enter := func(p image.Point) {
		g.Costs[p.Y*width+p.X] = Floor
		first := len(doors)
		for side, by := range sides {
			if beyond := p.Add(by.Mul(2)); beyond.In(inner) && g.At(beyond) == Wall {
				doors = append(doors, int32(4*(p.Y*width+p.X)+side))
				last, other := len(doors)-1, first+d.roll(len(doors)-first)
				doors[last], doors[other] = doors[other], doors[last]
			}
		}
	}
	for enter(image.Pt(min(width/2|1, width-1), min(height/2|1, height-1))); len(doors) > 0; {
		last := len(doors) - 1
		if !newest {
			other := d.roll(len(doors))
			doors[last], doors[other] = doors[other], doors[last]
		}
		cell, by := int(doors[last]/4), sides[doors[last]%4]
		doors = doors[:last]
		if beyond := image.Pt(cell%width, cell/width).Add(by.Mul(2)); g.At(beyond) == Wall {
			g.Costs[cell+by.Y*width+by.X] = Floor
			enter(beyond)
		}
	}
	return g
}

// rooms splits a hall again and again. Walls stand at even places and doors at odd ones, so no door is ever blocked.
func rooms(width, height int, seed uint64) *Grid {
	const narrowest = 3
	g, d := New(width, height, Wall), dice{seed: seed}
	var split func(room image.Rectangle)
	split = func(room image.Rectangle) {
		across, along := sides[0], sides[1]
		if room.Dy() > room.Dx() {
			across, along = along, across
		}
		span, length := max(room.Dx(), room.Dy()), min(room.Dx(), room.Dy())
		if span <= 2*narrowest+d.roll(8) {
			return
		}
		wall := room.Min.Add(across.Mul(narrowest + 2*d.roll((span+1)/2-narrowest)))
		wallEnd := wall.Add(across).Add(along.Mul(length))
		g.fill(image.Rectangle{wall, wallEnd}, Wall)
		for range 1 + length/8 {
			door := wall.Add(along.Mul(2 * d.roll((length+1)/2)))
			g.Costs[door.Y*width+door.X] = Floor
		}
		split(image.Rectangle{room.Min, wallEnd.Sub(across)})
		split(image.Rectangle{wall.Add(across), room.Max})
	}
	if hall := g.Bounds().Inset(1); hall.Empty() {
		g.fill(g.Bounds(), Floor)
	} else {
		g.fill(hall, Floor)
		split(hall)
	}
	return g
}

// caves smooths noise: a cell becomes what most of the nine around it are. Some pockets stay cut off.
func caves(width, height int, seed uint64) *Grid {
	g, next, d := New(width, height, Wall), New(width, height, Wall), dice{seed: seed}
	for i := range g.Costs {
		g.Costs[i] = byte(d.roll(100)+57) / 100
	}
	for range 4 {
		for y := 1; y < height-1 && width > 2; y++ {
			above, row, below, to := g.Row(y-1), g.Row(y), g.Row(y+1), next.Row(y)
			left, middle := above[0]+row[0]+below[0], above[1]+row[1]+below[1]
			for x := 2; x < width; x++ {
				right := above[x] + row[x] + below[x]
				to[x-1], left, middle = (left+middle+right+3)/8, middle, right
			}
		}
		g, next = next, g
		next.fill(next.Bounds(), Wall)
	}
	g.fill(image.Rect(-1, -1, 2, 2).Add(image.Pt(width/2, height/2)), Floor) // so that there always is a cave
	return g
}

// hills is smooth noise, cut into bands of rougher and rougher terrain below peaks of wall.
func hills(width, height int, seed uint64) *Grid {
	bands := [16]byte{1, 1, 1, 1, 1, 1, 1, 2, 3, 5, 9, 9, Wall, Wall, Wall, Wall}
	g, heights := New(width, height, Floor), make([]int, width)
	for y := range height {
		clear(heights)
		for _, side := range []int{12, 4} { // of a square of noise, and in proportion its height
			corner := func(x, y int) int { return int(exact.Hash(seed+uint64(side), uint64(y<<16+x)) >> 56) }
			edge := func(x int) int { return corner(x, y/side)*(side-y%side) + corner(x, y/side+1)*(y%side) }
			for x := 0; x < width; x += side {
				left, right := edge(x/side), edge(x/side+1)
				for i := range min(side, width-x) {
					heights[x+i] += (left*(side-i) + right*i) / side
				}
			}
		}
		for x, row := 0, g.Row(y); x < width; x++ {
			row[x] = bands[heights[x]>>8]
		}
	}
	g.Costs[0] = max(g.Costs[0], Floor) // so that there always is an open cell
	return g
}

package search

import (
	"encoding/binary"
	"image"
	"math/bits"
	"slices"

	"github.com/collapselab/collapselab/core/maze"
)

// stops has, for each straight direction, a bit for every cell at which a run ends: a wall, or a cell where
// a way opens to the side. Across, they lie row by row, and down, column by column, so a run is scanned 64 cells at a time.
type stops struct {
	bits   [4][]uint64
	rows   int
	onward *[8][256]uint8
}

func newStops(g *Graph) *stops {
	s := &stops{rows: len(g.costs) / g.stride, onward: onwardMoves(g.Moves)}
	across, down := make([]uint64, len(g.costs)/64), make([]uint64, len(g.costs)/64)
	for y := 0; y < s.rows; y += 8 {
		for x := 0; x < g.stride; x += 8 {
			var columns uint64 // a byte for each
			for i := range 8 {
				cell := uint((y+i)*g.stride + x)
				open := openBits(binary.LittleEndian.Uint64(g.costs[cell:]))
				across[cell/64] |= uint64(gather(open)) << (cell % 64)
				columns |= open << i
			}
			for at := uint(x*s.rows + y); columns != 0; at, columns = at+uint(s.rows), columns>>8 {
				down[at/64] |= columns & 255 << (at % 64)
			}
		}
	}
	cuts := g.Diagonals && g.CutCorners
	s.bits = [4][]uint64{runEnds(across, 1, g.stride, cuts), runEnds(down, 1, s.rows, cuts), runEnds(across, -1, g.stride, cuts), runEnds(down, -1, s.rows, cuts)}
	return s
}

// runEnds takes a bit for each open cell, and the offsets of the cells ahead and beside.
func runEnds(open []uint64, ahead, beside int, cuts bool) []uint64 {
	margin := beside/64 + 2
	padded := make([]uint64, len(open)+2*margin)
	copy(padded[margin:], open)
	ends := make([]uint64, len(open))
	for i := range ends {
		at := func(offset int) uint64 {
			bit := uint(64*(margin+i) + offset)
			return padded[bit/64]>>(bit%64) | padded[bit/64+1]<<1<<(63-bit%64)
		}
		if cuts { // the cell beside is a wall, and one can slip round it
			ends[i] = ^open[i] | at(ahead)&(at(beside+ahead)&^at(beside)|at(ahead-beside)&^at(-beside))
		} else { // a wall beside has just ended
			ends[i] = ^open[i] | at(beside)&^at(beside-ahead) | at(-beside)&^at(-beside-ahead)
		}
	}
	return ends
}

// scan returns how far a straight run goes until the goal or a jump point, or 0 if it only meets a wall.
func (s *Search) scan(from image.Point, cell, direction int) (distance int) {
	ends, bit, toGoal := s.stops.bits[direction&3], uint(cell), s.Goal.Sub(from)
	if direction&1 == 1 {
		bit, toGoal = uint((from.X+1)*s.stops.rows+from.Y+1), image.Pt(toGoal.Y, toGoal.X)
	}
	i := bit / 64
	if direction < 2 {
		word := ends[i] & (^uint64(1) << (bit % 64))
		for ; word == 0; word = ends[i] {
			i++
		}
		distance = int(64*i-bit) + bits.TrailingZeros64(word)
	} else {
		word := ends[i] & (1<<(bit%64) - 1)
		for ; word == 0; word = ends[i] {
			i--
		}
		distance, toGoal.X = int(bit-64*i)-63+bits.LeadingZeros64(word), -toGoal.X
	}
	switch {
	case toGoal.Y == 0 && toGoal.X > 0 && toGoal.X <= distance:
		return toGoal.X
	case s.costs[cell+distance*s.offsets[direction&3]] == maze.Wall:
		return 0
	}
	return distance
}

// jump is scan for any direction. A diagonal run, or without diagonals one up or down, scans to two sides from each cell.
func (s *Search) jump(from image.Point, cell, direction int) (distance int) {
	left, right := direction&3, (direction+1)&3
	if !s.Diagonals && direction&1 == 1 {
		left, right = 0, 2
	} else if direction < 4 {
		return s.scan(from, cell, direction)
	}
	for {
		from, cell, distance = from.Add(Directions[direction]), cell+s.offsets[direction], distance+1
		open := gather(openBits(s.around(s.costs, cell)))
		moves := s.legal[open] & s.stops.onward[direction][open]
		if cell == s.target || moves&^(1<<direction|1<<left|1<<right) != 0 ||
			moves>>left&1 != 0 && s.scan(from, cell, left) > 0 || moves>>right&1 != 0 && s.scan(from, cell, right) > 0 {
			return distance
		}
		if moves>>direction&1 == 0 {
			return 0
		}
	}
}

// onwardMoves returns, by direction of arrival and open neighbours, the moves that no other path makes as cheaply.
func onwardMoves(m Moves) (onward *[8][256]uint8) {
	onward = new([8][256]uint8)
	for arrival, a := range Directions {
		for direction, b := range Directions {
			// A move is always worth trying, or never, or only if a wall stands at some neighbour.
			always, wall := a == b, image.Point{}
			switch dot := a.X*b.X + a.Y*b.Y; {
			case always || dot < 0:
			case arrival >= 4 && dot > 0, !m.Diagonals && arrival&1 == 1:
				always = true
			case arrival >= 4:
				if m.CutCorners {
					wall = b.Sub(a).Div(2)
				}
			case m.Diagonals && m.CutCorners:
				wall = b.Sub(a).Mul(dot)
			default:
				wall = b.Sub(a.Mul(dot + 1))
			}
			neighbour := slices.Index(Directions[:], wall)
			for open := range 256 {
				if always || neighbour >= 0 && open>>neighbour&1 == 0 {
					onward[arrival][open] |= 1 << direction
				}
			}
		}
	}
	return onward
}

func (s *Search) onward(cell int, open uint8) uint8 {
	if cell == s.side.origin {
		return 0xff
	}
	return s.stops.onward[s.side.arrival[cell]][open]
}

func (g *Graph) runCost(direction, distance int) float64 {
	return float64(g.weights[direction] * float64(2*int(g.cheapest)*distance))
}

// jumpFrom is Expand for jump points.
func (s *Search) jumpFrom(cell int, directions, open uint8) {
	side, at := s.side, s.place(cell)
	for directions &= s.onward(cell, open); directions != 0; directions &= directions - 1 {
		d := bits.TrailingZeros32(uint32(directions)) & 7
		distance := s.jump(at, cell, d)
		next, cost := cell+distance*s.offsets[d], side.g[cell]+s.runCost(d, distance)
		if mark := side.marks[next]; mark&visited == 0 && (mark&seen == 0 || cost < side.g[next]) {
			s.reach(next, d, cost, at.Add(Directions[d].Mul(distance)))
		}
	}
}

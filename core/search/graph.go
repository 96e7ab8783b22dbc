package search

import (
	"bytes"
	"encoding/binary"
	"image"
	"math"

	"github.com/collapselab/collapselab/core/maze"
)

// Moves say how one gets from cell to cell. An edge costs its move's weight times the mean cost of its two cells.
type Moves struct {
	Diagonals bool
	// CutCorners lets a diagonal move pass one wall. It never squeezes between two.
	CutCorners         bool
	Straight, Diagonal float64
}

// Directions are the straight moves and then the diagonal ones, each four clockwise. Diagonal 4+i lies between i and the next.
var Directions = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// A Graph is a maze with its moves. Searches leave it as it is, so they can share one.
type Graph struct {
	Grid *maze.Grid
	Moves

	costs   []byte // the grid within a border of wall, so that no loop minds the edge
	stride  int
	offsets [8]int
	weights [8]float64 // halved, to be multiplied by the sum of two cells' costs
	legal   [256]uint8 // the moves that can be made, by which neighbours are open

	cheapest, dearest byte // of the open cells
	// An estimate grows with the sum of the distances across and down, with their difference, and if the sum is odd.
	bySum, byDifference float64
	byParity            [2]float64

	stops *stops
}

// NewGraph returns the graph of a maze, which must not change afterwards.
func NewGraph(grid *maze.Grid, moves Moves) *Graph {
	g := &Graph{Grid: grid, Moves: moves, stride: (grid.Width + 9) &^ 7}
	g.costs = make([]byte, g.stride*((grid.Height+9)&^7))
	for y := range grid.Height {
		copy(g.costs[g.cell(image.Pt(0, y)):], grid.Row(y))
	}
	g.cheapest, g.dearest = costRange(g.costs)

	straight, diagonal := shortened(moves.Straight), shortened(moves.Diagonal)
	for i := range 4 {
		g.offsets[i], g.offsets[4+i] = Directions[i].Y*g.stride+Directions[i].X, Directions[4+i].Y*g.stride+Directions[4+i].X
		g.weights[i], g.weights[4+i] = straight/2, diagonal/2
	}
	for open := range 256 {
		sides, next := open&15, open>>1&7|open&1<<3
		passable := sides & next
		if moves.CutCorners {
			passable = sides | next
		}
		if g.legal[open] = uint8(sides); moves.Diagonals {
			g.legal[open] |= uint8(open & (passable << 4))
		}
	}

	least := float64(g.cheapest)
	switch {
	case !moves.Diagonals || diagonal >= 2*straight:
		g.bySum = least * straight
	case diagonal >= straight:
		g.bySum, g.byDifference = least*diagonal/2, least*(straight-diagonal/2)
	default: // a zigzag is cheaper than going straight
		g.bySum, g.byDifference, g.byParity[1] = least*diagonal/2, least*diagonal/2, least*(straight-diagonal)
	}
	return g
}

// shortened keeps 28 bits of a weight. Sums of such weights are exact, so equal costs tie, which spares A* much work.
func shortened(weight float64) float64 {
	const dropped = 1<<25 - 1
	return math.Float64frombits((math.Float64bits(weight) + dropped/2) &^ dropped)
}

func costRange(costs []byte) (cheapest, dearest byte) {
	cheapest = maze.Dearest
	var all uint64
	for rest := costs; len(rest) >= 8; rest = rest[8:] {
		all |= binary.LittleEndian.Uint64(rest)
	}
	if all&^lowBits == 0 { // the usual case, found eight cells at a time
		return maze.Floor, maze.Floor
	}
	for cost := byte(maze.Floor); cost <= maze.Dearest; cost++ {
		if bytes.IndexByte(costs, cost) >= 0 {
			cheapest, dearest = min(cheapest, cost), cost
		}
	}
	return cheapest, dearest
}

func (g *Graph) cell(p image.Point) int { return (p.Y+1)*g.stride + p.X + 1 }

func (g *Graph) place(cell int) image.Point {
	y := int(uint32(cell) / uint32(g.stride))
	return image.Pt(cell-y*g.stride-1, y-1)
}

// around returns the bytes of a cell's neighbours, in the order of Directions.
func (g *Graph) around(cells []byte, cell int) uint64 {
	above, row, below := (*[3]byte)(cells[cell-g.stride-1:]), (*[3]byte)(cells[cell-1:]), (*[3]byte)(cells[cell+g.stride-1:])
	return uint64(row[2]) | uint64(below[1])<<8 | uint64(row[0])<<16 | uint64(above[1])<<24 |
		uint64(below[2])<<32 | uint64(below[0])<<40 | uint64(above[0])<<48 | uint64(above[2])<<56
}

// lowBits is the lowest bit of each byte.
const lowBits = 0x0101010101010101

// gather returns the lowest bits of eight bytes as one byte.
func gather(word uint64) uint8 { return uint8(word & lowBits * 0x0102040810204080 >> 56) }

// openBits turns each of eight costs into 1 unless it is a wall.
func openBits(costs uint64) uint64 {
	return (costs&(costBits*lowBits) + costBits*lowBits) >> 4 & lowBits
}

// Edge returns the cost of a move from a cell of the maze, and whether it can be made.
func (g *Graph) Edge(from image.Point, direction int) (cost float64, legal bool) {
	cell, weight := g.cell(from), g.Straight
	if direction >= 4 {
		weight = g.Diagonal
	}
	legal = g.costs[cell] != maze.Wall && g.legal[gather(openBits(g.around(g.costs, cell)))]>>direction&1 != 0
	return float64(weight * float64(g.costs[cell]+g.costs[cell+g.offsets[direction]]) / 2), legal
}

// Estimate returns what the way between two cells would cost without walls, on the maze's cheapest terrain.
// It is never too high, whatever the weights, which keeps A* optimal.
func (g *Graph) Estimate(from, to image.Point) float64 {
	dx, dy := math.Abs(float64(from.X-to.X)), math.Abs(float64(from.Y-to.Y))
	return float64(g.bySum*(dx+dy)) + float64(g.byDifference*math.Abs(dx-dy)) + g.byParity[(from.X^to.X^from.Y^to.Y)&1]
}

// Package contour finds the outline of a sampled field by marching squares.
package contour

// A Point is a place in the picture.
type Point struct{ X, Y float64 }

// A Grid samples a field at the corners of its cells. A sample is inside if it is above the threshold, not at it.
type Grid struct {
	// Xs and Ys are where the columns and rows of samples lie.
	Xs, Ys      []float64
	Values      []float64 // row by row
	Threshold   float64
	Interpolate bool
}

// NewGrid samples a field every few pixels, from the first pixel of a picture to its last.
func NewGrid(width, height, spacing int, at func(x, y int) float64) *Grid {
	places := func(size int) (places []float64) {
		for i := 0; i < size-1; i += spacing {
			places = append(places, float64(i))
		}
		return append(places, float64(size-1))
	}
	g := &Grid{Xs: places(width), Ys: places(height)}
	g.Values = make([]float64, 0, len(g.Xs)*len(g.Ys))
	for _, y := range g.Ys {
		for _, x := range g.Xs {
			g.Values = append(g.Values, at(int(x), int(y)))
		}
	}
	return g
}

// Cells returns the number of cells. They are numbered row by row.
func (g *Grid) Cells() int { return (len(g.Xs) - 1) * (len(g.Ys) - 1) }

// Cell returns the column and row of a cell.
func (g *Grid) Cell(number int) (column, row int) {
	return number % (len(g.Xs) - 1), number / (len(g.Xs) - 1)
}

// Inside reports whether a sample is. Beyond the grid all are outside, so that every ring closes.
func (g *Grid) Inside(column, row int) bool {
	return g.has(column, row) && g.Values[row*len(g.Xs)+column] > g.Threshold
}

func (g *Grid) has(column, row int) bool {
	return column >= 0 && column < len(g.Xs) && row >= 0 && row < len(g.Ys)
}

// Corners go clockwise from a cell's top left, and count 8, 4, 2 and 1 in its case. Edge i runs from corner i to the next.
var Corners = [4][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}}

// Case returns the number, from 0 to 15, that a cell's inside corners make.
func (g *Grid) Case(column, row int) (number int) {
	for i, c := range Corners {
		if g.Inside(column+c[0], row+c[1]) {
			number |= 8 >> i
		}
	}
	return number
}

// Saddle reports whether a case has just two inside corners, which are opposite.
func Saddle(number int) bool { return number == 5 || number == 10 }

// Mean returns the mean of a cell's corners. The one rule for saddles joins their inside corners if this is inside.
func (g *Grid) Mean(column, row int) (mean float64) {
	for _, c := range Corners {
		mean += g.Values[(row+c[1])*len(g.Xs)+column+c[0]] / 4
	}
	return mean
}

// Crossings returns, for each piece of outline in a case, the edges that it comes from and goes to.
// The inside lies on its right.
func Crossings(number int, joined bool) (pieces [][2]int) {
	inside := func(corner int) bool { return number&(8>>(corner%4)) != 0 }
	for from := range 4 {
		if !inside(from) || inside(from+1) {
			continue
		}
		turn := 3
		if joined {
			turn = 1
		}
		to := from
		for inside(to) || !inside(to+1) {
			to = (to + turn) % 4
		}
		pieces = append(pieces, [2]int{from, to})
	}
	return pieces
}

func (g *Grid) crossings(column, row int) [][2]int {
	number := g.Case(column, row)
	return Crossings(number, Saddle(number) && g.Mean(column, row) > g.Threshold)
}

// Pieces returns the outline within a cell.
func (g *Grid) Pieces(column, row int) (pieces [][2]Point) {
	for _, edges := range g.crossings(column, row) {
		pieces = append(pieces, [2]Point{g.crossing(edgeOf(column, row, edges[0])), g.crossing(edgeOf(column, row, edges[1]))})
	}
	return pieces
}

// An edge runs from a sample to the next one right or down, and is the same for both cells that share it.
type edge struct{ column, row, right, down int }

func edgeOf(column, row, side int) edge {
	a, b := Corners[side], Corners[(side+1)%4]
	return edge{column + min(a[0], b[0]), row + min(a[1], b[1]), a[0] ^ b[0], a[1] ^ b[1]}
}

func (g *Grid) crossing(e edge) Point {
	column, row := e.column+e.right, e.row+e.down
	switch {
	case !g.has(e.column, e.row):
		return Point{g.Xs[column], g.Ys[row]}
	case !g.has(column, row):
		return Point{g.Xs[e.column], g.Ys[e.row]}
	}
	share := 0.5
	if from, to := g.Values[e.row*len(g.Xs)+e.column], g.Values[row*len(g.Xs)+column]; g.Interpolate {
		share = (g.Threshold - from) / (to - from)
	}
	return Point{g.Xs[e.column] + share*(g.Xs[column]-g.Xs[e.column]), g.Ys[e.row] + share*(g.Ys[row]-g.Ys[e.row])}
}

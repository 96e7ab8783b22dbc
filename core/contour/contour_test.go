package contour

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// gridOf reads rows of digits as samples, one pixel apart.
func gridOf(threshold float64, rows ...string) *Grid {
	g := NewGrid(len(rows[0]), len(rows), 1, func(x, y int) float64 { return float64(rows[y][x] - '0') })
	g.Threshold, g.Interpolate = threshold, true
	return g
}

// drawGrid uses few values, so that saddles and ties with the threshold are common.
func drawGrid(t *rapid.T) *Grid {
	g := NewGrid(rapid.IntRange(2, 22).Draw(t, "width"), rapid.IntRange(2, 22).Draw(t, "height"), 3, func(int, int) float64 {
		return rapid.SampledFrom([]float64{0, 6, 3, 4, -2, 9}).Draw(t, "value")
	})
	g.Threshold, g.Interpolate = 3, rapid.Bool().Draw(t, "interpolate")
	return g
}

// area is positive for a ring that goes clockwise on the screen.
func area(r Ring) (sum float64) {
	for i, p := range r.Points {
		q := r.Points[(i+1)%len(r.Points)]
		sum += (p.X*q.Y - q.X*p.Y) / 2
	}
	return sum
}

// regions counts by flood fill, with a border of outside samples around the grid.
func regions(g *Grid) (shapes, holes int) {
	columns, rows := len(g.Xs), len(g.Ys)
	value := func(x, y int) float64 {
		if x < 0 || y < 0 || x >= columns || y >= rows {
			return math.Inf(-1)
		}
		return g.Values[y*columns+x]
	}
	seen := map[[2]int]bool{}
	var fill func(x, y int, inside bool)
	fill = func(x, y int, inside bool) {
		if x < -1 || y < -1 || x > columns || y > rows || seen[[2]int{x, y}] || value(x, y) > g.Threshold != inside {
			return
		}
		seen[[2]int{x, y}] = true
		for i := range 9 {
			u, v := x+i%3-1, y+i/3-1
			if mean := (value(x, y) + value(u, y) + value(x, v) + value(u, v)) / 4; u == x || v == y || mean > g.Threshold == inside {
				fill(u, v, inside)
			}
		}
	}
	fill(-1, -1, false)
	for i, v := range g.Values {
		if x, y := i%columns, i/columns; !seen[[2]int{x, y}] {
			if fill(x, y, v > g.Threshold); v > g.Threshold {
				shapes++
			} else {
				holes++
			}
		}
	}
	return shapes, holes
}

func TestRingsAreTheRegionsThatAFloodFillFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGrid(t)
		outlines, holes := Count(g.Rings())
		if shapes, gaps := regions(g); outlines != shapes || holes != gaps {
			t.Fatalf("%d outlines and %d holes, not %d and %d", outlines, holes, shapes, gaps)
		}
	})
}

func TestRingsCloseAndUseEveryPieceOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, unused := drawGrid(t), map[[2]Point]int{}
		for cell := range g.Cells() {
			for _, piece := range g.Pieces(g.Cell(cell)) {
				unused[piece]++
			}
		}
		right, bottom := slices.Max(g.Xs), slices.Max(g.Ys)
		for _, ring := range g.Rings() {
			for i, p := range ring.Points {
				q := ring.Points[(i+1)%len(ring.Points)]
				onBorder := p.X == q.X && (p.X == 0 || p.X == right) || p.Y == q.Y && (p.Y == 0 || p.Y == bottom)
				if piece := [2]Point{p, q}; unused[piece] > 0 {
					unused[piece]--
				} else if !onBorder {
					t.Fatalf("a ring jumps from %v to %v", p, q)
				}
			}
			if a := area(ring); ring.Hole && a > 1e-9 || !ring.Hole && a < -1e-9 {
				t.Fatalf("%+v has an area of %v", ring, a)
			}
		}
		for piece, count := range unused {
			if count > 0 {
				t.Fatalf("no ring has %v", piece)
			}
		}
	})
}

func TestShapesAreCounted(t *testing.T) {
	for _, c := range []struct {
		name            string
		rows            []string
		outlines, holes int
	}{
		{"all outside", []string{"00", "00"}, 0, 0},
		{"all at the threshold", []string{"33", "33"}, 0, 0},
		{"all inside", []string{"99", "99"}, 1, 0},
		{"a bridge at the threshold", []string{"939", "939"}, 2, 0},
		{"a hole of one sample at the threshold", []string{"999", "939", "999"}, 1, 1},
		{"a bay is no hole", []string{"909", "909", "999"}, 1, 0},
		{"an island in a hole", []string{"99999", "90009", "90909", "90009", "99999"}, 2, 1},
		{"a saddle with its mean above", []string{"70", "06"}, 1, 0},
		{"a saddle with its mean at the threshold", []string{"60", "06"}, 2, 0},
		{"the other saddle with its mean above", []string{"07", "60"}, 1, 0},
		{"the other saddle with its mean below", []string{"04", "40"}, 2, 0},
	} {
		if outlines, holes := Count(gridOf(3, c.rows...).Rings()); outlines != c.outlines || holes != c.holes {
			t.Errorf("%s: %d outlines and %d holes", c.name, outlines, holes)
		}
	}
}

func TestAllInsideIsThePicturesBorderAtAnySpacing(t *testing.T) {
	for _, spacing := range []int{1, 4, 5, 100} {
		if rings := NewGrid(11, 8, spacing, func(int, int) float64 { return 1 }).Rings(); len(rings) != 1 || area(rings[0]) != 10*7 {
			t.Errorf("a spacing of %d gives %v", spacing, rings)
		}
	}
}

func TestCasesCountClockwiseFromTheTopLeft(t *testing.T) {
	for number, rows := range map[int][]string{8: {"90", "00"}, 4: {"09", "00"}, 2: {"00", "09"}, 1: {"00", "90"}, 10: {"90", "09"}, 5: {"09", "90"}} {
		if g := gridOf(3, rows...); g.Case(0, 0) != number || Saddle(number) != (len(g.Pieces(0, 0)) == 2) {
			t.Errorf("%v is case %d with %v", rows, g.Case(0, 0), g.Pieces(0, 0))
		}
	}
}

func TestCrossingsAreInterpolatedOrInTheMiddle(t *testing.T) {
	g := gridOf(3, "40", "20")
	if got := g.Pieces(0, 0); !slices.Equal(got, [][2]Point{{{0.25, 0}, {0, 0.5}}}) {
		t.Errorf("interpolated: %v", got)
	}
	g.Interpolate = false
	if got := g.Pieces(0, 0); !slices.Equal(got, [][2]Point{{{0.5, 0}, {0, 0.5}}}) {
		t.Errorf("in the middle: %v", got)
	}
}

func TestSVGIsXMLWithOneClosedPathForEachRing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rings := drawGrid(t).Rings()
		var svg struct {
			XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
			Width   int      `xml:"width,attr"`
			Height  int      `xml:"height,attr"`
			Path    struct {
				Fill string `xml:"fill,attr"`
				Rule string `xml:"fill-rule,attr"`
				D    string `xml:"d,attr"`
			} `xml:"path"`
		}
		if err := xml.Unmarshal(SVG(rings, 22, 30, "#00ff00", "#000000"), &svg); err != nil {
			t.Fatal(err)
		}
		paths := slices.Collect(strings.Lines(svg.Path.D))
		if svg.Width != 22 || svg.Height != 30 || svg.Path.Fill != "#00ff00" || svg.Path.Rule != "evenodd" || len(paths) != len(rings) {
			t.Fatalf("%d rings became %+v", len(rings), svg)
		}
		for i, path := range paths {
			if path[0] != 'M' || !strings.HasSuffix(path, "Z\n") || strings.Count(path, "L") != len(rings[i].Points)-1 || strings.Contains(path, "NaN") {
				t.Fatalf("%v became %s", rings[i], path)
			}
		}
	})
}

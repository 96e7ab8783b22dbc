package maze

import (
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// joined returns the cells that can be reached by sides through those that pass a test.
func joined(g *Grid, from image.Point, passes func(cost byte) bool) map[image.Point]bool {
	cells := map[image.Point]bool{}
	var visit func(p image.Point)
	visit = func(p image.Point) {
		if p.In(g.Bounds()) && passes(g.At(p)) && !cells[p] {
			cells[p] = true
			for _, by := range sides {
				visit(p.Add(by))
			}
		}
	}
	visit(from)
	return cells
}

func open(cost byte) bool { return cost != Wall }

func count(g *Grid, passes func(cost byte) bool) int {
	return len(slices.DeleteFunc(slices.Clone(g.Costs), func(cost byte) bool { return !passes(cost) }))
}

func drawGrid(t *rapid.T) (*Grid, image.Point) {
	g := New(rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height"), Wall)
	d := dice{seed: rapid.Uint64().Draw(t, "seed")}
	for i := range g.Costs {
		g.Costs[i] = []byte{Wall, Wall, Floor, Floor, Floor, 7}[d.roll(6)]
	}
	return g, image.Pt(d.roll(g.Width), d.roll(g.Height))
}

func TestAFillChangesJustWhatJoinsItsCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, at := drawGrid(t)
		want, after := joined(before, at, func(cost byte) bool { return cost == before.At(at) }), before.Clone()
		after.Draw(Stroke{Tool: Fill, Cost: 4, Points: []Point{{at.X, at.Y}}}, math.MaxInt)
		for i, cost := range after.Costs {
			if p := image.Pt(i%after.Width, i/after.Width); want[p] != (cost == 4) || !want[p] && cost != before.Costs[i] {
				t.Fatalf("%v went from %d to %d", p, before.Costs[i], cost)
			}
		}
	})
}

func TestABrushLeavesNoGapAndKeepsToItsLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := rapid.SliceOfN(rapid.IntRange(0, 39), 4, 4).Draw(t, "ends")
		g, from, by := New(40, 40, Floor), image.Pt(c[0], c[1]), image.Pt(c[2]-c[0], c[3]-c[1])
		g.Draw(Stroke{Tool: Brush, Points: []Point{{c[0], c[1]}, {c[2], c[3]}}}, math.MaxInt)
		wall := joined(g, from, func(cost byte) bool { return cost == Wall })
		if !wall[from.Add(by)] || len(wall) != len(g.Costs)-count(g, open) {
			t.Fatal("the wall is broken")
		}
		for p := range wall {
			if off := p.Sub(from); math.Abs(float64(off.X*by.Y-off.Y*by.X)) > 0.71*math.Hypot(float64(by.X), float64(by.Y)) {
				t.Fatalf("%v strays", p)
			}
		}
	})
}

func TestRectanglesAndWideBrushesStopAtTheEdge(t *testing.T) {
	g := New(5, 4, Floor)
	g.Draw(Stroke{Tool: Rectangle, Cost: 3, Points: []Point{{9, 1}, {3, -5}}}, math.MaxInt)
	g.Draw(Stroke{Tool: Brush, Size: 3, Points: []Point{{0, 3}}}, math.MaxInt)
	if want := []byte{1, 1, 1, 3, 3, 1, 1, 1, 3, 3, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1}; !slices.Equal(g.Costs, want) {
		t.Error(g.Costs)
	}
}

func TestNearestIsTheNearestOpenCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, to := drawGrid(t)
		distance := func(p image.Point) int { return (p.X-to.X)*(p.X-to.X) + (p.Y-to.Y)*(p.Y-to.Y) }
		nearest, found := g.Nearest(to)
		if found != (count(g, open) > 0) || found && g.At(nearest) == Wall {
			t.Fatalf("got %v, %v", nearest, found)
		}
		for i, cost := range g.Costs {
			if p := image.Pt(i%g.Width, i/g.Width); cost != Wall && distance(p) < distance(nearest) {
				t.Fatalf("%v is nearer than %v", p, nearest)
			}
		}
	})
}

func TestGeneratorsFillAnySizeWithAWayThrough(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height, seed := rapid.IntRange(1, 40).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height"), rapid.Uint64().Draw(t, "seed")
		for name, generate := range Generators {
			g := generate(width, height, seed)
			start, goal, found := g.FarEnds()
			region := joined(g, start, open)
			if !found || !region[goal] || len(region) != count(g.Region(start), open) || slices.Max(g.Costs) > Dearest {
				t.Fatalf("%s has no way from %v to %v", name, start, goal)
			}
			if name != "caves" && name != "hills" && len(region) != count(g, open) {
				t.Fatalf("%s has cells that cannot be reached", name)
			}
			edges := 0
			for p := range region {
				edges += int(g.At(p.Add(sides[0])) + g.At(p.Add(sides[1])))
			}
			if (name == "prim" || name == "depth-first") && (edges != len(region)-1 || len(region) < (width-1)/2*((height-1)/2)) {
				t.Fatalf("%s is no spanning tree: %d cells, %d edges", name, len(region), edges)
			}
		}
	})
}

func TestTheSeedDecidesTheMaze(t *testing.T) {
	for name, generate := range Generators {
		if same := slices.Equal(generate(41, 41, 1).Costs, generate(41, 41, 2).Costs); same != (name == "blank") {
			t.Errorf("%s: two seeds give the same maze: %v", name, same)
		}
	}
}

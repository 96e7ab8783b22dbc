package search

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/maze"
)

// edge is the rule for moves, written out plainly. A move that cannot be made costs infinity.
func edge(grid *maze.Grid, m Moves, a, b image.Point) float64 {
	by, mean := b.Sub(a), float64(grid.At(a)+grid.At(b))/2
	one, other := grid.At(image.Pt(a.X, b.Y)) != maze.Wall, grid.At(image.Pt(b.X, a.Y)) != maze.Wall
	switch squared := by.X*by.X + by.Y*by.Y; {
	case grid.At(a) == maze.Wall || grid.At(b) == maze.Wall:
	case squared == 1:
		return m.Straight * mean
	case squared == 2 && m.Diagonals && (one && other || m.CutCorners && (one || other)):
		return m.Diagonal * mean
	}
	return math.Inf(1)
}

// plainDijkstra returns the cost to every cell that can be reached.
func plainDijkstra(start image.Point, cost func(a, b image.Point) float64) map[image.Point]float64 {
	done, open := map[image.Point]float64{}, map[image.Point]float64{start: 0}
	for len(open) > 0 {
		at, least := image.Point{}, math.Inf(1)
		for p, g := range open {
			if g < least {
				at, least = p, g
			}
		}
		done[at] = least
		delete(open, at)
		for i := range 9 {
			next := at.Add(image.Pt(i%3-1, i/3-1))
			_, settled := done[next]
			if known, waiting := open[next]; !settled && !math.IsInf(cost(at, next), 1) && (!waiting || least+cost(at, next) < known) {
				open[next] = least + cost(at, next)
			}
		}
	}
	return done
}

func drawRoute(t *rapid.T) (g *Graph, start, goal image.Point) {
	r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	size := []image.Point{{1 + r.IntN(20), 1 + r.IntN(20)}, {60 + r.IntN(90), 1 + r.IntN(6)}, {1 + r.IntN(6), 60 + r.IntN(90)}}[r.IntN(3)]
	grid, walls, terrain := maze.New(size.X, size.Y, byte(1+r.IntN(2))), []float64{0, 0.03, 0.15, 0.35}[r.IntN(4)], r.IntN(3) == 0
	for i := range grid.Costs {
		if r.Float64() < walls {
			grid.Costs[i] = maze.Wall
		} else if terrain {
			grid.Costs[i] = byte(1 + r.IntN(maze.Dearest))
		}
	}
	start, goal = image.Pt(r.IntN(size.X), r.IntN(size.Y)), image.Pt(r.IntN(size.X), r.IntN(size.Y))
	for _, end := range []image.Point{start, goal} {
		grid.Row(end.Y)[end.X] = max(grid.At(end), slices.Max(grid.Costs), maze.Floor)
	}
	straight := []float64{1, 10, math.Exp(20*r.Float64() - 10)}[r.IntN(3)]
	ratio := []float64{math.Sqrt2, 1, 2, 1 + r.Float64(), 1 + r.Float64(), r.Float64(), math.Exp(20*r.Float64() - 10)}[r.IntN(7)]
	return NewGraph(grid, Moves{r.IntN(4) > 0, r.IntN(2) == 0, straight, straight * ratio}), start, goal
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-7*max(a, b) }

func TestEveryMethodIsHeldToAPlainDijkstra(t *testing.T) {
	var s Search // shared, so that anything left over from the last route shows
	rapid.Check(t, func(t *rapid.T) {
		g, start, goal := drawRoute(t)
		cost := func(a, b image.Point) float64 { return edge(g.Grid, g.Moves, a, b) }
		region := plainDijkstra(start, cost)
		cheapest, reachable := region[goal]
		fewest := plainDijkstra(start, func(a, b image.Point) float64 { return max(1, cost(a, b)*math.SmallestNonzeroFloat64) })[goal]
		for _, m := range Methods {
			s.Begin(g, m, start, goal)
			s.Run(math.MaxInt)
			path, walked := s.Path(), 0.0
			for i := 1; i < len(path.Cells); i++ {
				walked += cost(path.Cells[i-1], path.Cells[i])
			}
			switch {
			case s.Found != reachable:
				t.Fatalf("%s: found is %v", m, s.Found)
			case !reachable:
				if m != TwoWay && m != JumpPoints && s.Visited != len(region) {
					t.Fatalf("%s visited %d cells of a region of %d", m, s.Visited, len(region))
				}
			case path.Cells[0] != start || path.Cells[len(path.Cells)-1] != goal || math.IsInf(walked, 1) || !near(walked, path.Cost):
				t.Fatalf("%s: %v costs %v, and claims %v", m, path.Cells, walked, path.Cost)
			case g.Promises(m) && !near(path.Cost, cheapest):
				t.Fatalf("%s with %+v costs %v, and the cheapest %v", m, g.Moves, path.Cost, cheapest)
			case m == BreadthFirst && len(path.Cells)-1 != int(fewest):
				t.Fatalf("breadth-first takes %d steps, and the fewest are %v", len(path.Cells)-1, fewest)
			}
		}
	})
}

func TestSmallStepsMakeTheSameSearchAndTheQueueTellsWhatIsNext(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, start, goal := drawRoute(t)
		var whole, slow Search
		m := rapid.SampledFrom(Methods).Draw(t, "method")
		whole.Begin(g, m, start, goal)
		whole.Run(math.MaxInt)
		for slow.Begin(g, m, start, goal); !slow.Done; {
			next := slices.Concat(slow.Queue(false, 1), slow.Queue(true, 1))
			goesOn := slow.Take()
			if taken, took := slow.Current(); took && !slices.ContainsFunc(next, func(n Node) bool { return n.At == taken.At }) {
				t.Fatalf("took %v, when %v were next", taken.At, next)
			}
			if !goesOn {
				break
			}
			for _, direction := range slow.Leads() {
				if o := slow.Offer(direction); o.After != o.Before && o.After.G != o.G {
					t.Fatalf("offered %v, and noted %v", o.G, o.After.G)
				}
			}
		}
		if slow.Steps != whole.Steps || !slices.Equal(slow.Path().Cells, whole.Path().Cells) {
			t.Fatalf("%d steps became %d", whole.Steps, slow.Steps)
		}
	})
}

func TestTheCleverMethodsExamineFewerCells(t *testing.T) {
	g := NewGraph(maze.Generators["rooms"](101, 101, 1), Moves{true, false, 1, math.Sqrt2})
	start, goal := image.Pt(41, 41), image.Pt(71, 61)
	visited := map[Method]int{}
	for _, m := range Methods {
		var s Search
		s.Begin(g, m, start, goal)
		s.Run(math.MaxInt)
		visited[m] = s.Visited
	}
	if 4*visited[JumpPoints] > visited[AStar] || 2*visited[AStar] > visited[Dijkstra] || visited[TwoWay] >= visited[Dijkstra] {
		t.Error(visited)
	}
}

func TestCaveatsNameWhatIsNotPromised(t *testing.T) {
	flat, hills := maze.New(9, 9, maze.Floor), maze.Generators["hills"](40, 40, 1)
	for _, c := range []struct {
		grid  *maze.Grid
		moves Moves
		want  []Method
	}{
		{flat, Moves{false, false, 1, 5}, []Method{DepthFirst, Greedy}},
		{flat, Moves{true, false, 1, 1.5}, []Method{BreadthFirst, DepthFirst, Greedy}},
		{flat, Moves{true, false, 1, 3}, []Method{BreadthFirst, DepthFirst, Greedy, JumpPoints}},
		{hills, Moves{false, false, 1, 1}, []Method{BreadthFirst, DepthFirst, Greedy, JumpPoints}},
	} {
		g := NewGraph(c.grid, c.moves)
		if got := slices.DeleteFunc(slices.Clone(Methods), func(m Method) bool { return g.Caveat(m) == "" }); !slices.Equal(got, c.want) {
			t.Errorf("%+v has caveats for %v", c.moves, got)
		}
	}
}

func Example() {
	g := NewGraph(maze.Textbook(), Moves{Diagonals: true, CutCorners: true, Straight: 1, Diagonal: 3})
	for _, method := range []Method{BreadthFirst, Dijkstra} {
		var s Search
		fmt.Println(method, s.Find(g, method, image.Pt(0, 2), image.Pt(2, 1)))
	}
	// Output:
	// bfs {[(0,2) (0,1) (1,0) (2,1)] 7}
	// dijkstra {[(0,2) (0,1) (0,0) (1,0) (2,0) (2,1)] 5}
}

func BenchmarkRoute(b *testing.B) {
	for _, side := range []int{256, 2048} {
		grid := maze.Generators["rooms"](side, side, 1)
		start, goal, _ := grid.FarEnds()
		for _, m := range Methods {
			b.Run(fmt.Sprint(m, "/", side), func(b *testing.B) {
				var s Search
				for b.Loop() {
					s.Begin(NewGraph(grid, Moves{true, false, 1, math.Sqrt2}), m, start, goal)
					s.Run(math.MaxInt)
				}
				b.ReportMetric(float64(s.Visited), "cells")
			})
		}
	}
}

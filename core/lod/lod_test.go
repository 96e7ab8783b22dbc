package lod_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/mesh/models"
)

func Example() {
	knot, _ := models.Find("knot")
	recording, _ := lod.Record(knot, lod.Settings{Method: "quadric", Crease: 60}, nil)
	level := recording.Finished(recording.StepFor(500), nil)
	fmt.Println(knot.Triangles(), "to", level.Triangles())
	// Output: 8000 to 500
}

func record(t rapid.TB, m *mesh.Mesh, method string, locks ...lod.Lock) *lod.Recording {
	t.Helper()
	r, err := lod.Record(m, lod.Settings{Method: method, Crease: 60, Locks: locks}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func eachMethod(t *testing.T, property func(t *rapid.T, method string)) {
	t.Helper()
	for _, method := range lod.Methods {
		t.Run(method, rapid.MakeCheck(func(t *rapid.T) { property(t, method) }))
	}
}

type edge [2]uint32

func edges(m *mesh.Mesh) (all []edge) {
	for i, v := range m.Indices {
		all = append(all, edge{v, m.Indices[i/3*3+(i+1)%3]})
	}
	return all
}

// A topology is what no simplification may change.
type topology struct{ euler, outlines int }

// topologyOf joins vertices by their places alone, so it sees a tear. It fails unless the surface is a manifold.
func topologyOf(t *rapid.T, level *mesh.Mesh) (found topology) {
	m := level.Bare()
	third, onward, round := map[edge]uint32{}, map[uint32]uint32{}, map[uint32][]uint32{}
	for i, e := range edges(m) {
		if _, twice := third[e]; twice || e[0] == e[1] {
			t.Fatalf("the edge %v is there twice", e)
		}
		third[e], round[e[0]] = m.Indices[i/3*3+(i+2)%3], append(round[e[0]], e[1])
	}
	for e, apex := range third {
		if opposite, shared := third[edge{e[1], e[0]}]; !shared {
			onward[e[0]] = e[1]
		} else if opposite == apex {
			t.Fatalf("two faces lie back to back at %v", e)
		}
	}
	for v, neighbours := range round {
		first, open := onward[v]
		if !open {
			first = neighbours[0]
		}
		reached := 1
		for at := third[edge{v, first}]; at != first && slices.Contains(neighbours, at); at = third[edge{v, at}] {
			reached++
		}
		if reached != len(neighbours) {
			t.Fatalf("vertex %d has several fans", v)
		}
	}
	found.euler = len(round) - (len(third)+len(onward))/2 + m.Triangles()
	for start := range onward {
		for at, more := start, true; more; {
			next := onward[at]
			delete(onward, at)
			_, more = onward[next]
			at = next
		}
		found.outlines++
	}
	return found
}

func TestEveryStepKeepsTheSurfaceWholeAndRightSideOut(t *testing.T) {
	eachMethod(t, func(t *rapid.T, method string) {
		m := anyShape(t)
		r, want := record(t, m, method), topologyOf(t, m)
		check := func(level, before *mesh.Mesh) {
			for f := range level.Triangles() {
				if now := mesh.Normal(level.Corners(f)); now.Dot(mesh.Normal(before.Corners(f))) <= 0 || now.Unit().Dot(mesh.Normal(r.Corners(f)).Unit()) < -1e-6 {
					t.Fatalf("face %d of %d has flipped", f, level.Triangles())
				}
			}
			for _, e := range edges(level) {
				if uvs := level.UVs; uvs != nil && max(uvs[e[0]][0]-uvs[e[1]][0], uvs[e[1]][0]-uvs[e[0]][0]) > 1.001 {
					t.Fatalf("an edge of %d triangles crosses a seam", level.Triangles())
				}
			}
		}
		for step, before := 0, &r.Mesh; step <= r.Last(); step++ {
			level := r.Level(step)
			check(level, before)
			if before = level; step%8 == r.Last()%8 && topologyOf(t, level) != want {
				t.Fatalf("step %d has %+v, and the original %+v", step, topologyOf(t, level), want)
			}
		}
		if rapid.IntRange(0, 9).Draw(t, "refit") == 9 {
			step := rapid.IntRange(0, r.Last()).Draw(t, "step")
			if check(r.Finished(step, nil), r.Level(step)); topologyOf(t, r.Finished(step, nil)) != want {
				t.Fatal("the refit tore it")
			}
		}
	})
}

func TestCreasesAndTheirCornersSurvive(t *testing.T) {
	eachMethod(t, func(t *rapid.T, method string) {
		side := rapid.IntRange(2, 6).Draw(t, "side")
		m := box(side, bumps(t, 0.1))
		r := record(t, m, method)
		level, far := r.Level(r.Last()), float64(side)
		for _, p := range m.Positions {
			at := mesh.VecOf(p)
			walls := len(slices.DeleteFunc([]float64{at.X, at.Y, at.Z}, func(x float64) bool { return x != 0 && x != far }))
			if walls == 3 && !slices.Contains(level.Positions, p) || walls == 2 && !slices.ContainsFunc(edges(level), func(e edge) bool {
				a, b := mesh.VecOf(level.Positions[e[0]]), mesh.VecOf(level.Positions[e[1]])
				return a.Towards(b, at.Along(a, b)).Sub(at).Len() < 0.05
			}) {
				t.Fatalf("no edge runs through %v", p)
			}
		}
		if level.Triangles() >= m.Triangles() || method != "face" && level.Triangles() > 30 {
			t.Fatalf("%d of %d triangles are left", level.Triangles(), m.Triangles())
		}
	})
}

func TestAFlatSheetKeepsItsOutlineAndLosesNearlyAll(t *testing.T) {
	for _, method := range lod.Methods {
		m := &mesh.Mesh{}
		quads(m, 12, 12, func(i, j int) vec { return vec{X: float64(i), Y: float64(j)} }, oneChart)
		r := record(t, m, method)
		level, area := r.Level(r.Last()), 0.0
		for f := range level.Triangles() {
			area += mesh.Normal(level.Corners(f)).Z / 2
		}
		for v, p := range level.Positions {
			if uv := level.UVs[v]; math.Hypot(float64(12*uv[0]-p[0]), float64(12*uv[1]-p[1])) > 0.01 {
				t.Errorf("%s: the UV at %v is %v", method, p, uv)
			}
		}
		if math.Abs(area-144) > 1e-3 || level.Triangles() > map[bool]int{false: 2, true: 60}[method == "face"] {
			t.Errorf("%s leaves %d triangles with an area of %v", method, level.Triangles(), area)
		}
	}
}

func TestANarrowStripKeepsItsCorners(t *testing.T) {
	m := &mesh.Mesh{}
	quads(m, 100, 1, func(i, j int) vec { return vec{X: float64(i), Y: float64(j)} }, oneChart)
	if r := record(t, m, "quadric"); r.Count(r.Last()) != 2 || len(r.Level(r.Last()).Bare().Positions) != 4 {
		t.Errorf("it ends as %v", r.Level(r.Last()).Positions)
	}
}

func TestNormalsAreSmoothAcrossSeamsAndSharpAcrossCreases(t *testing.T) {
	normalsByPlace := func(m *mesh.Mesh, triangles int) map[[3]float32][][3]float32 {
		r, found := record(t, m, "quadric"), map[[3]float32][][3]float32{}
		level := r.Level(r.StepFor(triangles))
		r.Shader()(level)
		for v, p := range level.Positions {
			if !slices.Contains(found[p], level.Normals[v]) {
				found[p] = append(found[p], level.Normals[v])
			}
		}
		return found
	}
	for place, normals := range normalsByPlace(models.Knot(60, 10), 300) {
		if len(normals) != 1 {
			t.Fatalf("the knot has %v at %v", normals, place)
		}
	}
	cube := box(3, func(int, int) float64 { return 0 })
	if normals := normalsByPlace(cube, 12)[[3]float32{}]; len(normals) != 3 || !slices.Contains(normals, [3]float32{-1, 0, 0}) {
		t.Errorf("a cube's corner has %v", normals)
	}
	// The file's own normals make a hard edge of a gentle ridge, and are kept.
	roof := &mesh.Mesh{}
	quads(roof, 6, 6, func(i, j int) vec { return vec{X: float64(i), Y: float64(j), Z: -0.1 * math.Abs(float64(i-3))} }, oneChart)
	for v := range roof.Positions {
		roof.Normals = append(roof.Normals, [3]float32{[]float32{-0.6, 0.6}[v/6%6/3], 0, 0.8})
	}
	if normals := normalsByPlace(roof, 4)[[3]float32{3, 0, 0}]; len(normals) != 2 || math.Abs(math.Abs(float64(normals[0][0]))-0.6) > 1e-3 {
		t.Errorf("the ridge has %v", normals)
	}
}

func TestLockedEdgesNeverGo(t *testing.T) {
	eachMethod(t, func(t *rapid.T, method string) {
		m := anyShape(t)
		centre, radius := mesh.VecOf(rapid.SampledFrom(m.Positions).Draw(t, "centre")), rapid.Float64Range(0.01, 2).Draw(t, "radius")
		r := record(t, m, method, lod.Lock{centre.X, centre.Y, centre.Z, radius})
		level, left := r.Level(r.Last()), map[[2][3]float32]bool{}
		for _, e := range edges(level) {
			left[[2][3]float32{level.Positions[e[0]], level.Positions[e[1]]}] = true
		}
		for _, e := range edges(m) {
			a, b := m.Positions[e[0]], m.Positions[e[1]]
			for share := 0.0; share <= 1; share += 0.25 {
				if mesh.VecOf(a).Towards(mesh.VecOf(b), share).Sub(centre).Len() < 0.999*radius && !left[[2][3]float32{a, b}] {
					t.Fatalf("the edge from %v to %v has gone", a, b)
				}
			}
		}
		if !strings.Contains(r.Obstacles(), " locked") {
			t.Fatal(r.Obstacles())
		}
	})
}

func TestAGeomorphOfOneLevelEndsAsTheOther(t *testing.T) {
	eachMethod(t, func(t *rapid.T, method string) {
		r := record(t, anyShape(t), method)
		step := rapid.IntRange(0, r.Last()).Draw(t, "step")
		later := rapid.IntRange(step, r.Last()).Draw(t, "later")
		fine, coarse := r.Level(step), r.Level(later)
		end := &mesh.Mesh{Positions: r.Morph(step, later, coarse), Indices: fine.Indices}
		for f := range end.Triangles() {
			a, b, c := end.Corners(f)
			if f >= coarse.Triangles() && a != b && b != c && c != a {
				t.Fatalf("face %d is still there", f)
			} else if f < coarse.Triangles() && fmt.Sprint(a, b, c) != fmt.Sprint(coarse.Corners(f)) {
				t.Fatalf("face %d ends elsewhere", f)
			}
		}
	})
}

func TestAnyTrianglesAtAllAreSurvived(t *testing.T) {
	eachMethod(t, func(t *rapid.T, method string) {
		r, err := lod.Record(soup(t), lod.Settings{Method: method, Crease: 60}, nil)
		if err != nil {
			t.Skip(err)
		}
		level := r.Level(r.Last())
		if r.Costs(r.Last(), nil); level.Check() != nil {
			t.Fatal(level.Check())
		}
		if e, _ := r.Measure(level, 200, nil); !(e.Max <= 2) {
			t.Fatalf("the error is %v", e)
		}
	})
}

// Costs within one rank of the queue count as equal, and the cheapest operations may be ruled out by their neighbours.
func TestTheNextOperationCostsWhatItsEdgeIsShownTo(t *testing.T) {
	knot := models.Knot(40, 8)
	for _, method := range lod.Methods {
		r := record(t, knot, method)
		for step := 0; step < r.Last()/2; step += 7 {
			costs, paid := r.Costs(step, nil), float32(r.Operation(step).Cost)
			vanishing, cheaper := slices.Min(costs[3*r.Count(step+1):]), 0
			for _, cost := range costs {
				if cost < 0.9*paid {
					cheaper++
				}
			}
			if vanishing > 1.01*paid || cheaper > len(costs)/10 {
				t.Errorf("%s, step %d: it pays %v, its faces show %v, and %d edges are cheaper", method, step, paid, vanishing, cheaper)
			}
		}
	}
}

// Only the top of this low pyramid is free. Its far faces lean by 2 in 10 the other way.
func TestTheClassicEdgeCostIsLengthTimesBend(t *testing.T) {
	m := &mesh.Mesh{Positions: [][3]float32{{0, 0, 2}, {10, 0, 0}, {0, 10, 0}, {-10, 0, 0}, {0, -10, 0}}, Indices: []uint32{0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1}}
	r := record(t, m, "edge")
	dot := (-0.04 + 0.04 + 1) / 1.08
	if got, want := r.Operation(0).Cost*r.Size, (1-dot)*math.Hypot(10, 2); math.Abs(got/want-1) > 0.01 {
		t.Errorf("it costs %v, not %v", got, want)
	}
}

func TestTheErrorCountsBothWays(t *testing.T) {
	m := &mesh.Mesh{}
	quads(m, 4, 4, func(i, j int) vec { return vec{X: float64(i), Y: float64(j)} }, oneChart)
	r := record(t, m, "edge")
	lifted, spiked := r.Level(0), r.Level(0)
	for v := range lifted.Positions {
		lifted.Positions[v][2] = 0.5
	}
	spiked.Positions[0][2] = 9
	if e, _ := r.Measure(lifted, 500, nil); math.Abs(e.RMS*r.Size-0.5) > 1e-6 {
		t.Errorf("a sheet that is 0.5 away has an error of %v", e.RMS*r.Size)
	}
	if e, _ := r.Measure(spiked, 500, nil); math.Abs(e.Max*r.Size-9) > 1e-6 {
		t.Errorf("a spike of 9 has an error of %v", e.Max*r.Size)
	}
}

func TestQuadricsBeatTheClassicsAndTheRefitBeatsThem(t *testing.T) {
	for _, name := range []string{"knot", "terrain"} {
		m, _ := models.Find(name)
		errorOf := func(method string, refit bool) float64 {
			r := record(t, m, method)
			level := r.Level(r.StepFor(800))
			if refit {
				level = r.Finished(r.StepFor(800), nil)
			}
			e, _ := r.Measure(level, 5000, nil)
			return e.RMS
		}
		plain, refitted, classic := errorOf("quadric", false), errorOf("quadric", true), min(errorOf("edge", false), errorOf("vertex", false), errorOf("face", false))
		if refitted > 0.9*plain || plain > 0.8*classic {
			t.Errorf("%s: %v refitted, %v as recorded, and %v by the best classic", name, refitted, plain, classic)
		}
	}
}

func TestAnInstanceNeverJumpsAsItNears(t *testing.T) {
	chain := record(t, models.Knot(40, 8), "quadric").Chain(40, nil)
	last := 0.0
	for limit := 0.0; limit < 1.1*chain[len(chain)-1].Error; limit += chain[1].Error / 50 {
		level, morph := chain.Choose(limit)
		if now := float64(level) + morph; now < last || now > last+0.1 || chain[level].Error > limit {
			t.Fatalf("at %v it goes from level %v to %v", limit, last, now)
		}
		last = float64(level) + morph
	}
	if int(last) != len(chain)-1 || len(chain) < 4 {
		t.Errorf("it ends at level %v of %d", last, len(chain))
	}
}

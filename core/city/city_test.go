package city

import (
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/city/kit"
)

type district struct {
	Land
	seed      uint64
	places    []image.Point
	fallbacks int
}

func build(seed uint64, factors map[string]float64, corner image.Point, side int) *district {
	c, _ := New(seed, factors)
	d := &district{seed: seed}
	for i := range side * side {
		at := corner.Add(image.Pt(i%side, i/side))
		chunk, problem := c.Chunk(at)
		if d.Put(at, chunk); problem == nil {
			d.fallbacks++
		}
		d.places = append(d.places, at)
	}
	return d
}

// districts has 1,024 chunks of the usual city, and some with extreme weights. WebAssembly is too slow for so many.
var districts = sync.OnceValue(func() []*district {
	side := 16
	if runtime.GOARCH == "wasm" {
		side = 5
	}
	all := []*district{
		build(1, nil, image.Pt(-8, -8), side), build(2, nil, image.Pt(1e6, -1e6), side), build(3, nil, image.Pt(-999_999_999, 5), side), build(4, nil, image.Point{}, side),
		build(5, map[string]float64{"walls": 10, "towers": 10, "stairs": 0, "floors": 0.1}, image.Point{}, 4),
		build(6, map[string]float64{"stairs": 10, "bridges": 10, "roofs": 10, "arches": 10, "walls": 0}, image.Point{}, 4),
		build(121, map[string]float64{"columns": 10, "balconies": 10, "floors": 0.1}, image.Point{}, side/2),
	}
	random := rand.New(rand.NewPCG(3, 4))
	for seed := range uint64(side) {
		sliders := map[string]float64{}
		for _, m := range kit.Modules[1:] {
			sliders[m.Family] = math.Pow(10, float64(random.IntN(3)-1))
		}
		all = append(all, build(seed, sliders, image.Point{}, 3))
	}
	return all
})

func (d *district) variant(x, y, z int) (kit.Variant, bool) {
	variant, known := d.cell(x, y, z)
	return kit.Variants()[variant], known
}

func (d *district) each(visit func(v kit.Variant, x, y, z int)) {
	for _, at := range d.places {
		for cell, variant := range d.Chunk(at) {
			x, y, z := Place(cell)
			visit(kit.Variants()[variant], at.X*Side+x, y, at.Y*Side+z)
		}
	}
}

func TestSocketsMatchWithinChunksAndAcrossSeams(t *testing.T) {
	for _, d := range districts() {
		d.each(func(v kit.Variant, x, y, z int) {
			right, knownRight := d.variant(x+1, y, z)
			front, knownFront := d.variant(x, y, z+1)
			above, _ := d.variant(x, y+1, z)
			if knownRight && !v.Sockets[kit.Right].FitsBeside(right.Sockets[kit.Left]) || knownFront && !v.Sockets[kit.Front].FitsBeside(front.Sockets[kit.Back]) ||
				!v.Sockets[kit.Top].Carries(above.Sockets[kit.Bottom]) {
				t.Fatalf("seed %d: %s at (%d, %d, %d) meets %s, %s and %s", d.seed, v.Name, x, y, z, right.Name, front.Name, above.Name)
			}
		})
	}
}

// held reports whether a module stands on the ground or on another, or hangs from one that does along some side.
func (d *district) held(x, y, z, along int) bool {
	v, known := d.variant(x, y, z)
	if below, _ := d.variant(x, y-1, z); !known || v.Module == 0 || y == 0 || !below.Sockets[kit.Top].Carries("air") {
		return !known || v.Module != 0
	}
	for side, socket := range v.Sockets[:4] {
		if (socket == "span" || socket == "path" || socket == "ledge") && (along < 0 || side == along) && d.held(x+kit.Steps[side][0], y, z+kit.Steps[side][2], side) {
			return true
		}
	}
	return false
}

func TestNothingFloatsAndStairsLeadSomewhere(t *testing.T) {
	for _, d := range districts() {
		d.each(func(v kit.Variant, x, y, z int) {
			if v.Module != 0 && !d.held(x, y, z, -1) {
				t.Fatalf("seed %d: %s floats at (%d, %d, %d)", d.seed, v.Name, x, y, z)
			}
			if !strings.HasPrefix(string(v.Sockets[kit.Top]), "flight") {
				return
			}
			for rise, way := range []int{1, -1} {
				if end, known := d.variant(x+way*kit.Steps[v.Turn][0], y+rise, z+way*kit.Steps[v.Turn][2]); known && end.Body != kit.Ground {
					t.Fatalf("seed %d: the stair at (%d, %d, %d) ends in %s", d.seed, x, y, z, end.Name)
				}
			}
		})
	}
}

// Every spot of every chunk leads to its gates, and those lead on. So no place is a trap, however it was reached.
func TestAFloodFillFindsNoTrapAndNoDeadEnd(t *testing.T) {
	for _, d := range districts() {
		for _, at := range d.places {
			s := surveyOf(d.Chunk(at))
			gates := s.gates()
			if trap := slices.Index(s.flood(gates[0], true), -1); trap >= 0 {
				spot := s.spots[trap]
				v, _ := d.variant(at.X*Side+spot.at.X/8, int(spot.floor/kit.Height+0.01), at.Y*Side+spot.at.Y/8)
				t.Errorf("seed %d, chunk %v: %+v in %s is a trap", d.seed, at, spot, v.Name)
			}
			onward := s.flood(gates[0], false)
			if slices.ContainsFunc(gates[:], func(gate int) bool { return onward[gate] < 0 || s.spots[gate].floor > stride }) {
				t.Errorf("seed %d, chunk %v: its gates are not all joined", d.seed, at)
			}
		}
	}
}

func TestTheFallbackIsRareAndTheCityTall(t *testing.T) {
	chunks, fallbacks, highest := 0, 0, 0
	for _, d := range districts()[:4] {
		chunks, fallbacks = chunks+len(d.places), fallbacks+d.fallbacks
		d.each(func(v kit.Variant, _, y, _ int) {
			if v.Body == kit.Ground {
				highest = max(highest, y+1)
			}
		})
	}
	if t.Logf("%d of %d chunks fell back", fallbacks, chunks); fallbacks*100 >= chunks || highest < 6 {
		t.Errorf("there are %d levels", highest)
	}
}

func TestThePlanIsItselfAWalkableChunk(t *testing.T) {
	c, _ := New(7, nil)
	for x := range 20 {
		s := surveyOf(c.plan(image.Pt(x, 0)))
		if slices.Contains(s.flood(s.gates()[x%4], true), -1) {
			t.Errorf("the plan under chunk %d has a trap", x)
		}
	}
}

func TestWeightsChangeTheMix(t *testing.T) {
	count := func(d *district, family string) (share float64) {
		d.each(func(v kit.Variant, _, _, _ int) {
			if kit.Modules[v.Module].Family == family {
				share += 1 / float64(len(d.places))
			}
		})
		return share
	}
	for _, family := range kit.Families() {
		fewer, more := build(1, map[string]float64{family: 0.1}, image.Point{}, 4), build(1, map[string]float64{family: 10}, image.Point{}, 4)
		least, usual, most := count(fewer, family), count(districts()[0], family), count(more, family)
		if least > 0.85*usual || most < 1.15*usual || fewer.fallbacks+more.fallbacks > 0 {
			t.Errorf("%s: a chunk has %.1f, %.1f and %.1f of them", family, least, usual, most)
		}
	}
}

// walkTo steers a walker as a player would, and reports whether it got there within a few seconds.
func walkTo(w *Walker, l *Land, goal vec) bool {
	const frame = 1.0 / 60
	for range 240 {
		way := goal.Sub(w.At)
		far := math.Hypot(way[0], way[2])
		if far < 0.005 && w.standing && math.Abs(way[1]) < 0.01 {
			return true
		}
		in := Input{Forward: min(far/(walking*frame), 1)}
		if w.Yaw = math.Atan2(way[0], -way[2]); way[1] > stride {
			in.Up = 1
		}
		w.Step(l, in, frame)
	}
	return false
}

func TestAPlayerCrosses20ChunksInEachDirection(t *testing.T) {
	c, _ := New(1, nil)
	climbed := false
	for exit, by := range []image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		var land Land
		var w Walker
		for i, at := 0, image.Pt(1e6, -1e6).Mul(exit%2); i < 20; i, at = i+1, at.Add(by) {
			chunk, _ := c.Chunk(at)
			land.Put(at, chunk)
			s := surveyOf(chunk)
			place := func(i int) vec {
				return Corner(at).Add(vec{float64(s.spots[i].at.X) / 2, s.spots[i].floor, float64(s.spots[i].at.Y) / 2})
			}
			here, onward := s.gates()[exit^1], s.flood(s.gates()[exit], true)
			if i == 0 {
				w.At = place(here)
			}
			for arrived := false; !arrived; here, arrived = onward[here], here == onward[here] {
				if !walkTo(&w, &land, place(here)) {
					t.Fatalf("in chunk %v, stuck at %v on the way to %v", at, w.At, place(here))
				}
				climbed = climbed || w.At[1] >= kit.Height
			}
		}
	}
	if !climbed {
		t.Error("no way led over a stair")
	}
}

func TestWallsHoldRailingsAreJumpedAndNobodyIsWalledIn(t *testing.T) {
	var land Land
	chunk := &Chunk{}
	for cell := range Side * Side {
		chunk[cell] = variantOf("paving")
	}
	chunk[Index(5, 0, 5)], chunk[Index(5, 1, 5)] = variantOf("cottage"), variantOf("balustrade")
	land.Put(image.Point{}, chunk)
	run := func(w *Walker, in Input, seconds float64) {
		for range int(10 * seconds) {
			w.Step(&land, in, 0.1)
		}
	}
	w := &Walker{}
	w.At = vec{22, 0, 30}
	if run(w, Input{Forward: 1, Run: true, Up: 1}, 5); w.At[2] < 24 {
		t.Errorf("ran into the cottage, to %v", w.At)
	}
	w.At, w.Yaw = vec{22, 1, 22}, math.Pi
	if run(w, Input{Forward: 1}, 3); math.Abs(w.At[1]-kit.Height) > 0.01 || w.At[2] > 24 {
		t.Errorf("from within the cottage, came to %v", w.At)
	}
	run(w, Input{Forward: 1, Up: 1}, 1)
	if run(w, Input{Forward: 1}, 9); w.At[1] != 0 || w.At[2] < 39 || w.At[2] > Span {
		t.Errorf("after a jump, came to %v", w.At)
	}
}

func TestAPlaceRoundedToACentimetreStaysWhereItWas(t *testing.T) {
	land, random := &districts()[3].Land, rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var w, back Walker
		w.At, w.Yaw = vec{20 + 60*random.Float64(), 0, 20 + 60*random.Float64()}, 7*random.Float64()
		for i := range 20 {
			w.Step(land, Input{Forward: float64(1 - i/10)}, 0.25)
		}
		for axis, x := range w.At {
			back.At[axis] = math.Round(100*x) / 100
		}
		if back.Step(land, Input{}, 0.01); back.At.Sub(w.At).Len() > 0.05 {
			t.Errorf("%v came back as %v", w.At, back.At)
		}
	}
}

func TestCullingKeepsWhatIsInViewAndLittleElse(t *testing.T) {
	land, lens := &districts()[3].Land, camera.Lens{Field: 1, Aspect: 1.6, Near: 0.1, Far: 400}
	for yaw := range 6 {
		eye := camera.Eye{At: vec{100, 9, 100}, Yaw: float64(yaw), Pitch: -0.2}
		visible := land.Visible(eye.At, 90, eye.Matrix(lens, vec{}), image.Point{})
		if len(visible) > 14 {
			t.Errorf("facing %d, %d chunks of 25 are drawn", yaw, len(visible))
		}
		for i := range 200 {
			ray := camera.Eye{Yaw: eye.Yaw + float64(i%20-10)*0.07}.Forward() // which the lens takes in
			if at := PlaceOf(eye.At.Add(ray.Mul(float64(i/20) * 9))); !slices.Contains(visible, at) {
				t.Fatalf("facing %d, chunk %v is culled", yaw, at)
			}
		}
	}
}

func TestTheLandGrowsAheadAndIsFreedBehind(t *testing.T) {
	var land Land
	most, here, east := 0, vec{20, 0, 20}, vec{1, 0, 0}
	for made := 0; made < 2000; here = here.Add(east.Mul(7)) {
		for at, wanted := land.Wanted(here, east); wanted; at, wanted = land.Wanted(here, east) {
			if land.Put(at, &Chunk{}); made == 1 && at != image.Pt(1, 0) || made > 200 && distance(here, at) <= Sight {
				t.Fatalf("chunk %d is %v, for a traveller at %v", made, at, here)
			}
			made++
		}
		if most = max(most, land.Len()); land.Known(here) != Sight || most > 170 {
			t.Fatalf("%d chunks let one see %v m", most, land.Known(here))
		}
	}
}

func BenchmarkChunk(b *testing.B) {
	c, _ := New(1, nil)
	for i := 0; b.Loop(); i++ {
		c.Chunk(image.Pt(i, 0))
	}
}

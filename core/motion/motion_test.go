package motion

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/metaball"
)

var (
	box    = Box{Width: 320, Height: 240, Seed: 7}
	moving = []Kind{Drift, Lava, Fluid}
	spoon  = Spoon{X: 40, Y: 200, DX: 12, DY: -9}
)

func reach(r *Run, frame int, spoons ...Spoon) []metaball.Ball {
	for r.Seek(frame); r.Work(spoons...); {
		continue
	}
	return r.Balls()
}

func TestASeedDecidesTheFrames(t *testing.T) {
	for _, kind := range moving {
		frame := func(seed uint64) []metaball.Ball {
			b := Box{320, 240, seed}
			return reach(NewRun(kind, b, b.Pour(30, 50)), 90)
		}
		if first := frame(1); !slices.Equal(first, frame(1)) || slices.Equal(first, frame(2)) {
			t.Errorf("%s does not go by its seed", kind)
		}
	}
}

// Links replay these motions, so the bits must be the same natively and as WebAssembly, and in every release.
func TestMotionsKeepTheirChecksums(t *testing.T) {
	for kind, want := range map[Kind]string{Drift: "71b83d5f", Lava: "d58e1d87", Fluid: "ccbc65ec"} {
		balls := box.Scatter(20, 50)
		if kind == Fluid {
			balls = box.Pour(200, 50)
		}
		// Package fmt writes as many digits as tell a float from all others.
		if got := fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, reach(NewRun(kind, box, balls), 301)))); got != want {
			t.Errorf("%s has the checksum %s, not %s", kind, got, want)
		}
	}
}

func TestSeekingShowsWhatPlayingDoes(t *testing.T) {
	const last = 3*keptEvery + 5
	for _, kind := range Kinds {
		balls := box.Pour(12, 50)
		played, playing := [][]metaball.Ball{}, NewRun(kind, box, balls)
		for frame := range last + 1 {
			played = append(played, reach(playing, frame))
		}
		rapid.Check(t, func(t *rapid.T) {
			r := NewRun(kind, box, balls)
			for _, frame := range rapid.SliceOfN(rapid.IntRange(0, last), 1, 8).Draw(t, "frames") {
				if r.Seek(frame); rapid.Bool().Draw(t, "interrupted") {
					r.Work()
				} else if !slices.Equal(reach(r, frame), played[frame]) || r.Frame() != frame {
					t.Fatalf("%s differs at frame %d", kind, frame)
				}
			}
		})
	}
}

func TestSeekingStopsAtBothEnds(t *testing.T) {
	r := NewRun(Fluid, box, box.Pour(3, 50))
	if reach(r, math.MaxInt); r.Frame() != Frames {
		t.Errorf("the run ends at frame %d", r.Frame())
	}
	if r.Seek(-keptEvery); !r.Ready() || r.Frame() != 0 {
		t.Errorf("the run starts at frame %d", r.Frame())
	}
}

func TestGoingBackUndoesStirring(t *testing.T) {
	balls := box.Pour(40, 50)
	calm, r := NewRun(Fluid, box, balls), NewRun(Fluid, box, balls)
	reach(r, 30)
	reach(r, 70, spoon) // past a frame that would be kept
	if slices.Equal(reach(r, 130), reach(calm, 130)) || !r.Stirred() {
		t.Fatal("the spoon did nothing")
	}
	if !slices.Equal(reach(r, 129), reach(calm, 129)) || r.Stirred() {
		t.Error("some stirring is left")
	}
}

func TestARunAdoptsOnlyBallsThatMoveAlike(t *testing.T) {
	r := NewRun(Fluid, box, box.Pour(10, 50))
	before := reach(r, 20)
	if !r.Adopt(Fluid, box, box.Pour(10, 80)) || r.Balls()[3].Power != 80 || r.Balls()[3].X != before[3].X {
		t.Errorf("another power gives %v", r.Balls()[3])
	}
	if r.Adopt(Drift, box, box.Pour(10, 80)) || r.Adopt(Fluid, Box{321, 240, 7}, box.Pour(10, 80)) || r.Adopt(Fluid, box, box.Scatter(10, 80)) {
		t.Error("another motion is adopted")
	}
}

func inside(b Box, ball metaball.Ball, sway float64) bool {
	const rounding = 1e-6
	return ball.X >= -sway-rounding && ball.X <= b.Width+sway+rounding && ball.Y >= -rounding && ball.Y <= b.Height+rounding
}

func drawBox(t *rapid.T) Box {
	side := rapid.SampledFrom([]float64{240, 2, 37, 720, 4096})
	return Box{side.Draw(t, "width"), side.Draw(t, "height"), rapid.Uint64().Draw(t, "seed")}
}

func TestDriftAndLavaLoopWithoutJumpingOrLeaving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, frame := drawBox(t), rapid.IntRange(0, Frames-1).Draw(t, "frame")
		balls := b.Scatter(8, 50)
		for kind, sway := range map[Kind]float64{Drift: 0, Lava: b.Width / 7} {
			first, now, next, last := b.Move(kind, balls, 0), b.Move(kind, balls, frame), b.Move(kind, balls, frame+1), b.Move(kind, balls, Frames)
			for i, ball := range balls {
				if first[i] != ball || math.Hypot(last[i].X-ball.X, last[i].Y-ball.Y) > 1e-6 {
					t.Fatalf("%s takes %v from %v to %v", kind, ball, first[i], last[i])
				}
				if !inside(b, now[i], sway) || math.Abs(next[i].X-now[i].X) > b.Width/100 || math.Abs(next[i].Y-now[i].Y) > b.Height/100 {
					t.Fatalf("%s goes from %v to %v", kind, now[i], next[i])
				}
			}
		}
	})
}

func TestParticlesStayFiniteAndInside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, count, far := drawBox(t), rapid.IntRange(0, 2*mostNeighbours).Draw(t, "count"), rapid.Float64Range(-1e6, 1e6)
		balls := b.Pour(count, 50)
		if rapid.Bool().Draw(t, "all in one place") {
			balls = slices.Repeat([]metaball.Ball{{X: far.Draw(t, "x"), Y: far.Draw(t, "y")}}, count)
		}
		pool, wild := b.NewPool(balls), Spoon{b.Width / 4, b.Height * 0.9, far.Draw(t, "dx"), far.Draw(t, "dy")}
		for range 20 {
			pool.Advance(wild)
			for _, ball := range pool.Place(balls) {
				if !inside(b, ball, 0) {
					t.Fatalf("frame %d has %v", pool.Frame, ball)
				}
			}
		}
	})
}

func TestPouredFluidSettlesIntoALevelLayer(t *testing.T) {
	r := NewRun(Fluid, box, box.Pour(200, 50))
	before, left, depth, travel := reach(r, 1200), 0, 0.0, 0.0
	for i, ball := range reach(r, 1201) {
		if ball.X < box.Width/2 {
			left++
		}
		depth, travel = depth+2*(box.Height-ball.Y)/200, travel+math.Hypot(ball.X-before[i].X, ball.Y-before[i].Y)/200
	}
	if left < 85 || left > 115 || depth < 0.15*box.Height || depth > 0.45*box.Height || travel > 0.3 {
		t.Errorf("%d of 200 are on the left, %.0f pixels deep, and move %.2f pixels a frame", left, depth, travel)
	}
}

func BenchmarkFluidFrameOf1000Particles(b *testing.B) {
	tank := Box{720, 540, 1}
	pool := tank.NewPool(tank.Pour(1000, 36))
	for range 2 * Rate {
		pool.Advance()
	}
	for b.Loop() {
		pool.Advance()
	}
}

package metaball

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var black, white = rgb(0), rgb(0xffffff)

// defined is a kernel as a textbook gives it, at a distance in radii.
func defined(k Kernel, distance float64) float64 {
	switch k {
	case Inverse:
		return 1 / distance
	case InverseSquare:
		return 1 / (distance * distance)
	case Gaussian:
		return math.Exp(1 - distance*distance)
	default:
		return math.Pow(max(4-distance*distance, 0)/3, 3)
	}
}

// plainSum returns the energy at a pixel, and how far from it a plane may be. Balls can cancel, so that
// slack grows with each ball: with its energy, or for the kernels that die away, with its strength.
func plainSum(f Field, x, y int) (energy, slack float64) {
	for _, b := range f.Balls {
		own := f.Of(b, float64(x), float64(y))
		if energy += own; f.Kernel == Gaussian || f.Kernel == Finite {
			own = b.Power / f.Radius * 3
		}
		slack += 0.002 * math.Abs(own)
	}
	return energy, slack
}

func randomColour(r *rand.Rand) color.NRGBA { return rgb(r.Uint32()) }

// drawField gives a picture that is wide or tall enough for several of the largest blocks, with balls on and off it.
// The balls come from a seed, since rapid's own floats crowd around 0.
func drawField(t *rapid.T) (f Field, width, height int) {
	r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	if width, height = 1+r.IntN(280), 1+r.IntN(24); r.IntN(2) == 0 {
		width, height = height, width
	}
	f.Kernel = rapid.SampledFrom(Kernels).Draw(t, "kernel")
	f.Radius = rapid.SampledFrom([]float64{20, 1, 7.5, 41, 170, 2000}).Draw(t, "radius")
	for range rapid.IntRange(0, 6).Draw(t, "balls") {
		margin := []float64{0, 30, 600}[r.IntN(3)]
		b := Ball{
			X: (float64(width)+2*margin)*r.Float64() - margin, Y: (float64(height)+2*margin)*r.Float64() - margin,
			Power: f.Radius * (8*r.Float64() - 2), Colour: randomColour(r),
		}
		if r.IntN(2) == 0 {
			b.X, b.Y = math.Floor(b.X), math.Floor(b.Y)
		}
		f.Balls = append(f.Balls, b)
	}
	return f, width, height
}

func painted(f Field, s Style, width, height int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	new(Renderer).Paint(img, f, s)
	return img
}

func TestKernelsFollowTheirFormulas(t *testing.T) {
	for _, k := range Kernels {
		for distance := 0.05; distance < 8; distance += 0.05 {
			if got, want := k.At(distance*distance), defined(k, distance); math.Abs(got-want) > 1e-4*max(want, 1) {
				t.Errorf("%s at %.2f radii is %v, not %v", k, distance, got, want)
			}
		}
		if centre := k.At(0); math.IsInf(centre, 0) || !(centre > k.At(0.01)) {
			t.Errorf("%s is %v at the centre", k, centre)
		}
	}
}

func TestTheInverseKernelIsPowerOverDistanceAtAnyRadius(t *testing.T) {
	for _, radius := range []float64{1, 20, 2000} {
		if got := (Field{Inverse, radius, []Ball{{X: 3, Y: 4, Power: 70}, {X: -10, Power: -20}}}).At(0, 0); math.Abs(got-12) > 1e-6 {
			t.Errorf("radius %v gives %v, not 70/5 - 20/10", radius, got)
		}
	}
}

func TestAScaledFieldHasTheSameEnergies(t *testing.T) {
	for _, k := range Kernels {
		f := Field{k, 20, []Ball{{X: 3, Y: 4, Power: 70}, {X: 30, Power: -20}}}
		if got, want := f.Scaled(2.5).At(25, 50), f.At(10, 20); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: %v became %v", k, want, got)
		}
	}
}

func checkPlane(t rapid.TB, p *Plane, f Field, width, height int) {
	p.Sample(f, width, height)
	for i := range width * height {
		x, y := i%width, i/width
		if want, slack := plainSum(f, x, y); !(math.Abs(float64(p.At(x, y))-want) <= slack) {
			t.Fatalf("%s at (%d, %d) is %v, not within %v of %v", f.Kernel, x, y, p.At(x, y), slack, want)
		}
	}
}

func TestThePlaneIsThePlainSum(t *testing.T) {
	var p Plane // shared, so that anything left over from the last field shows
	rapid.Check(t, func(t *rapid.T) {
		f, width, height := drawField(t)
		checkPlane(t, &p, f, width, height)
	})
}

func TestBallsOnPixelsAtTheSeamsOfBlocksAreSummedOnce(t *testing.T) {
	balls := []Ball{{Power: 60}, {X: 128, Y: 128, Power: 90}, {X: 127, Y: 64, Power: -50}, {X: 149, Y: 139, Power: 30}, {X: -1, Y: 8, Power: 40}, {X: 1e6, Y: -1e6, Power: 70}}
	for _, k := range Kernels {
		checkPlane(t, &Plane{}, Field{k, 45, balls}, 150, 140)
	}
}

func TestThresholdPaintsWhereTheEnergyIsAboveIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, width, height := drawField(t)
		s := Style{Mode: Threshold, Threshold: rapid.SampledFrom([]float64{3, 0.1, 1}).Draw(t, "threshold"), Colour: rgb(0x20c060), Background: rgb(0x301008)}
		img := painted(f, s, width, height)
		for i := range width * height {
			x, y := i%width, i/width
			energy, slack := plainSum(f, x, y)
			got := img.NRGBAAt(x, y)
			if inside, outside := got == s.Colour && energy+slack > s.Threshold, got == s.Background && energy-slack <= s.Threshold; !inside && !outside {
				t.Fatalf("(%d, %d) has energy %v and is %v", x, y, energy, got)
			}
		}
	})
}

func TestAPixelExactlyAtTheThresholdIsOutside(t *testing.T) {
	for _, threshold := range []float64{3, 0.1, 0.7} {
		f := Field{Inverse, 20, []Ball{{Power: 5 * threshold}}}
		img := painted(f, Style{Mode: Threshold, Threshold: threshold, Colour: white, Background: black}, 8, 8)
		if img.NRGBAAt(3, 4) != black || img.NRGBAAt(5, 0) != black || img.NRGBAAt(4, 2) != white {
			t.Errorf("a threshold of %v does not end just short of 5 pixels", threshold)
		}
	}
}

// checkChannels holds a picture on black to a definition, in which each channel is a field with a threshold of 3.
func checkChannels(t *rapid.T, f Field, img *image.NRGBA, colourOf func(Ball) color.NRGBA) {
	for channel := range 3 {
		tinted := Field{f.Kernel, f.Radius, slices.Clone(f.Balls)}
		for i, b := range f.Balls {
			tinted.Balls[i].Power *= float64(pixelOf(colourOf(b))[channel]) / 3
		}
		for i := channel; i < len(img.Pix)/4; i += 3 {
			x, y := i%img.Rect.Dx(), i/img.Rect.Dx()
			want, slack := plainSum(tinted, x, y)
			if got := float64(img.Pix[4*i+channel]); got < min(want-slack, 255)-1 || got > max(want+slack, 0)+1 || img.Pix[4*i+3] != 255 {
				t.Fatalf("(%d, %d) is %v, and channel %d should be %v, clamped", x, y, img.NRGBAAt(x, y), channel, want)
			}
		}
	}
}

func TestGlowIsEachChannelTimesEnergyOverThreshold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, width, height := drawField(t)
		colour := rgb(rapid.SampledFrom([]uint32{0x00ff00, 0xff8000, 0x204001, 0xffffff}).Draw(t, "colour"))
		img := painted(f, Style{Mode: Glow, Threshold: 3, Colour: colour, Background: black}, width, height)
		checkChannels(t, f, img, func(Ball) color.NRGBA { return colour })
	})
}

func TestRGBSumsTheBallsOwnColours(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, width, height := drawField(t)
		img := painted(f, Style{Mode: RGB, Threshold: 3, Background: black}, width, height)
		checkChannels(t, f, img, func(b Ball) color.NRGBA { return b.Colour })
	})
}

func TestNoEnergyLeavesTheBackground(t *testing.T) {
	for _, mode := range []Mode{Threshold, Glow, RGB} {
		s := Style{Mode: mode, Threshold: 3, Colour: white, Background: rgb(0x123456)}
		if got := painted(Field{Inverse, 20, []Ball{{Power: -50, Colour: white}}}, s, 4, 4).NRGBAAt(2, 2); got != s.Background {
			t.Errorf("%s paints %v", mode, got)
		}
	}
}

// These are the limits of a scene. A float too large for an integer converts differently on each platform.
func TestTheGreatestEnergyIsStillInside(t *testing.T) {
	f := Field{Inverse, 1, slices.Repeat([]Ball{{X: 2, Y: 2, Power: 1e5, Colour: white}}, 4000)}
	for _, mode := range []Mode{Threshold, Glow, RGB} {
		if got := painted(f, Style{Mode: mode, Threshold: 0.001, Colour: white, Background: black}, 4, 4).NRGBAAt(2, 2); got != white {
			t.Errorf("%s paints the centre %v", mode, got)
		}
	}
}

func TestSmoothEdgesShowHowMuchOfAPixelIsCovered(t *testing.T) {
	const radius = 10.3
	f := Field{Inverse, 20, []Ball{{X: 15.2, Y: 16.6, Power: 3 * radius}}}
	img := painted(f, Style{Mode: Threshold, Threshold: 3, Antialias: true, Colour: white, Background: black}, 32, 32)
	for i := range 32 * 32 {
		x, y := i%32, i/32
		covered := min(max(0.5+radius-math.Hypot(float64(x)-15.2, float64(y)-16.6), 0), 1)
		if got := float64(img.NRGBAAt(x, y).R) / 255; math.Abs(got-covered) > 0.15 {
			t.Errorf("(%d, %d) is covered by %.2f, not about %.2f", x, y, got, covered)
		}
	}
}

func TestLitDropsStandOnTheGroundAndAreBrighterTowardsTheLamp(t *testing.T) {
	for _, p := range Palettes {
		img := painted(Field{Finite, 16, []Ball{{X: 40, Y: 40, Power: 48}}}, Style{Mode: Lit, Threshold: 3, Palette: p}, 80, 80)
		if ground, near, far := img.NRGBAAt(0, 0), img.NRGBAAt(34, 32), img.NRGBAAt(50, 44); ground != p.Ground || near.G <= far.G {
			t.Errorf("%s: the ground is %v, the lamp's side %v and the other %v", p.Name, ground, near, far)
		}
	}
}

func TestHeatShowsTheSignOfTheEnergy(t *testing.T) {
	img := painted(Field{Finite, 8, []Ball{{X: 16, Y: 16, Power: 1e5}, {X: 80, Y: 16, Power: -1e5}}}, Style{Mode: Heat, Threshold: 3}, 96, 32)
	for x, place := range map[int]float64{16: 1, 48: 128.0 / 255, 80: 0} {
		if got, want := img.NRGBAAt(x, 16), HeatRamp.At(place); got != want {
			t.Errorf("column %d is %v, not %v", x, got, want)
		}
	}
}

func TestAUsedRendererPaintsLikeANewOne(t *testing.T) {
	var used Renderer
	rapid.Check(t, func(t *rapid.T) {
		f, width, height := drawField(t)
		s := Style{
			Mode: rapid.SampledFrom(Modes).Draw(t, "mode"), Threshold: rapid.SampledFrom([]float64{3, 0.001, 1e6}).Draw(t, "threshold"),
			Antialias: rapid.Bool().Draw(t, "antialias"), Colour: white, Background: black, Palette: rapid.SampledFrom(Palettes[:2]).Draw(t, "palette"),
		}
		img := image.NewNRGBA(image.Rect(0, 0, width, height))
		copy(img.Pix, bytes.Repeat([]byte{77}, len(img.Pix)))
		if used.Paint(img, f, s); !bytes.Equal(img.Pix, painted(f, s, width, height).Pix) {
			t.Fatal("the pictures differ")
		}
	})
}

func wallpaper(k Kernel) Field {
	f, r := Field{Kernel: k, Radius: 58}, rand.New(rand.NewPCG(1, 2))
	for range 32 {
		power := 174.0
		if k == Inverse {
			power = 22
		}
		f.Balls = append(f.Balls, Ball{1280 * r.Float64(), 720 * r.Float64(), power, randomColour(r)})
	}
	return f
}

func BenchmarkField32BallsAt1280x720(b *testing.B) {
	for _, k := range Kernels {
		b.Run(string(k), func(b *testing.B) {
			f, p := wallpaper(k), Plane{}
			for b.Loop() {
				p.Sample(f, 1280, 720)
			}
		})
	}
}

func BenchmarkPaint32BallsAt1280x720(b *testing.B) {
	for _, mode := range Modes {
		b.Run(string(mode), func(b *testing.B) {
			f, r, img := wallpaper(Inverse), Renderer{}, image.NewNRGBA(image.Rect(0, 0, 1280, 720))
			for b.Loop() {
				r.Paint(img, f, Style{Mode: mode, Threshold: 3, Colour: rgb(0x00ff00), Background: black, Palette: Palettes[0]})
			}
		})
	}
}

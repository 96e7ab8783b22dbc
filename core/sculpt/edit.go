package sculpt

import (
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/metaball"
	"github.com/collapselab/collapselab/core/motion"
	"github.com/collapselab/collapselab/core/scene"
)

// Tenths rounds a number to one decimal, so that links stay short.
func Tenths(x float64) float64 { return math.Round(10*x) / 10 }

func written(balls []metaball.Ball) scene.Balls {
	list := make(scene.Balls, len(balls))
	for i, b := range balls {
		list[i] = scene.Ball{X: b.X, Y: b.Y, Power: b.Power, Color: picture.Hex(b.Colour)}
	}
	return list
}

// Own gives a scene a list of balls of its own to edit: the session's, as they start.
func (s *Session) Own(sc *scene.Metaballs) { sc.Balls, sc.Count = written(s.start.Balls), 0 }

// Snapshot returns the balls where they are now, to become a scene's starting ones.
func (s *Session) Snapshot() scene.Balls {
	balls := written(s.Field().Balls)
	if s.Scene.Moves() {
		for i := range balls {
			balls[i].X, balls[i].Y = Tenths(balls[i].X), Tenths(balls[i].Y)
		}
	}
	return balls
}

// Handled reports whether the balls can be handled one by one. A fluid's are stirred instead.
func (s *Session) Handled() bool { return !s.Scene.Moves() || s.Scene.Motion != motion.Fluid }

// BallAt returns the ball to grab at a point: the nearest, if it is within reach or the point is inside the outline.
func (s *Session) BallAt(x, y, reach float64) (ball int, found bool) {
	f, nearest := s.Field(), math.Inf(1)
	for i, b := range f.Balls {
		if distance := math.Hypot(b.X-x, b.Y-y); distance < nearest {
			ball, nearest = i, distance
		}
	}
	return ball, nearest <= reach || f.At(x, y) > s.Scene.Threshold
}

// within returns the nearest place in the picture, in tenths.
func within(sc *scene.Metaballs, x, y float64) (float64, float64) {
	return Tenths(min(max(x, 0), float64(sc.Width-1))), Tenths(min(max(y, 0), float64(sc.Height-1)))
}

// Place moves a ball, but not out of the picture.
func Place(sc *scene.Metaballs, ball int, x, y float64) {
	sc.Balls[ball].X, sc.Balls[ball].Y = within(sc, x, y)
}

// Add puts a ball at a point, like the selected one if there is one, and selects it.
func Add(sc *scene.Metaballs, x, y float64) {
	ball := scene.Ball{Power: Tenths(sc.UsualPower(len(sc.Balls)) + 0.05), Color: "#ffffff"}
	if sc.Ball != nil {
		ball = sc.Balls[*sc.Ball]
	}
	sc.Balls, sc.Ball = append(slices.Clone(sc.Balls), ball), new(len(sc.Balls))
	Place(sc, *sc.Ball, x, y)
}

// Remove deletes the selected ball.
func Remove(sc *scene.Metaballs) {
	sc.Balls, sc.Ball = slices.Delete(slices.Clone(sc.Balls), *sc.Ball, *sc.Ball+1), nil
}

// SetKernel changes the kernel, and the powers as it does those of random balls. Otherwise many balls
// of the inverse kernel, which reaches far, would flood the picture.
func SetKernel(sc *scene.Metaballs, kernel metaball.Kernel) {
	before := sc.UsualPower(len(sc.Balls))
	if sc.Kernel = kernel; sc.Count == 0 {
		factor := sc.UsualPower(len(sc.Balls)) / before
		sc.Balls = slices.Clone(sc.Balls)
		for i, b := range sc.Balls {
			sc.Balls[i].Power = min(max(math.Round(1000*b.Power*factor)/1000, -scene.MaxPower), scene.MaxPower)
		}
	}
}

// Resize changes the picture's size, and carries the balls and the cross-section along.
func Resize(sc *scene.Metaballs, width, height int) {
	across, down := float64(width)/float64(sc.Width), float64(height)/float64(sc.Height)
	sc.Width, sc.Height, sc.Balls = width, height, slices.Clone(sc.Balls)
	if sc.Count == 0 { // random balls follow the size by themselves, and the unused list would lengthen the link
		for i, b := range sc.Balls {
			sc.Balls[i].X, sc.Balls[i].Y = Tenths(b.X*across), Tenths(b.Y*down)
		}
	}
	if l := sc.Section; l != nil {
		sc.Section = &[4]float64{Tenths(l[0] * across), Tenths(l[1] * down), Tenths(l[2] * across), Tenths(l[3] * down)}
	}
}

// EndsAt returns the ends of the cross-section that a pointer would move: the one near it, or both if it is on the line.
func (s *Session) EndsAt(x, y, reach float64) []int {
	l := s.Scene.Section
	if l == nil {
		return nil
	}
	for end := range 2 {
		if math.Hypot(l[2*end]-x, l[2*end+1]-y) <= reach {
			return []int{end}
		}
	}
	dx, dy := l[2]-l[0], l[3]-l[1]
	along := ((x-l[0])*dx + (y-l[1])*dy) / (dx*dx + dy*dy)
	if along > 0 && along < 1 && math.Hypot(l[0]+along*dx-x, l[1]+along*dy-y) <= reach/2 {
		return []int{0, 1}
	}
	return nil
}

// MoveEnd moves an end of the cross-section, but not out of the picture.
func MoveEnd(sc *scene.Metaballs, end int, dx, dy float64) {
	l := sc.Section
	l[2*end], l[2*end+1] = within(sc, l[2*end]+dx, l[2*end+1]+dy)
}

// Scatter replaces the balls with a number from the seed.
func Scatter(sc *scene.Metaballs, count int) {
	if sc.Count, sc.Ball, sc.Balls = count, nil, scene.NewMetaballs().Balls; count == 0 {
		sc.Balls = scene.Balls{}
	}
}

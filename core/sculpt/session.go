// Package sculpt is the state of a page that shows metaballs, without the page.
package sculpt

import (
	"image"
	"math"

	"github.com/collapselab/collapselab/core/contour"
	"github.com/collapselab/collapselab/core/metaball"
	"github.com/collapselab/collapselab/core/motion"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
)

// A Session shows one scene at a time. Its steps are frames if the balls move, or the cells of marching squares.
type Session struct {
	Scene *scene.Metaballs
	// Spoons stir the fluid in each frame that is worked out.
	Spoons []motion.Spoon

	start metaball.Field
	style metaball.Style
	run   *motion.Run
	step  int
	shows int
	stirs int // frames worked out with a spoon, since a frame can be stirred in more than one way

	renderer metaball.Renderer
	image    *image.NRGBA
	plane    metaball.Plane
	placed   Version // of the field and the grid
	field    metaball.Field
	grid     *contour.Grid
}

// A Version is comparable, and differs whenever the picture does.
type Version struct {
	shows, stirs, frame int
	stirred             bool
}

// Show switches to a scene, or reports why not and keeps the last one.
func (s *Session) Show(next *scene.Metaballs) error {
	start, style, err := next.Prepare()
	if err != nil {
		return err
	}
	kind := motion.None
	if next.Moves() {
		kind = next.Motion
	}
	if s.run == nil || !s.run.Adopt(kind, next.Box(), start.Balls) {
		s.run = motion.NewRun(kind, next.Box(), start.Balls)
	}
	s.Scene, s.start, s.style, s.shows = next, start, style, s.shows+1
	s.Seek(player.Position{Step: s.step})
	return nil
}

// Seek implements [player.Track].
func (s *Session) Seek(to player.Position) {
	if s.step = to.Step; s.Scene.Moves() {
		s.run.Seek(to.Step)
	}
}

// Known implements [player.Track].
func (s *Session) Known() (step int, ended bool) {
	switch sc := s.Scene; {
	case sc.View == "squares":
		return ((sc.Width-2)/sc.Grid + 1) * ((sc.Height-2)/sc.Grid + 1), true
	case sc.Moves():
		return motion.Frames, true
	default:
		return 0, true
	}
}

// Rate implements [player.Film].
func (s *Session) Rate() float64 {
	if s.Scene.Moves() {
		return motion.Rate
	}
	return 0
}

// Ticks implements [player.Track].
func (s *Session) Ticks() int { return 1 }

// NextLandmark implements [player.Track] with the next cell that the outline crosses.
func (s *Session) NextLandmark(step int) (int, bool) {
	if s.Scene.View == "squares" {
		for g := s.Grid(); step < g.Cells(); step++ {
			if number := g.Case(g.Cell(step)); number != 0 && number != 15 {
				return step + 1, true
			}
		}
	}
	return 0, false
}

// Length returns the number of steps that the timeline should make room for.
func (s *Session) Length() int {
	last, _ := s.Known()
	return max(last, 1)
}

// Step returns the step that is shown.
func (s *Session) Step() int {
	if s.Scene.Moves() {
		return s.run.Frame()
	}
	last, _ := s.Known()
	return min(s.step, last)
}

// Work takes the fluid one frame on, and reports false if there was no need.
func (s *Session) Work() bool {
	worked := s.run.Work(s.Spoons...)
	if worked && len(s.Spoons) > 0 {
		s.stirs++
	}
	return worked
}

// Ready reports whether the step that was sought is reached.
func (s *Session) Ready() bool { return s.run.Ready() }

// Stirred reports whether the fluid has left the course that a link replays.
func (s *Session) Stirred() bool { return s.run.Stirred() }

// Version returns that of the picture.
func (s *Session) Version() Version { return Version{s.shows, s.stirs, s.run.Frame(), s.run.Stirred()} }

// Field returns the field that the picture shows.
func (s *Session) Field() metaball.Field {
	if s.placed != s.Version() {
		s.placed, s.field, s.grid = s.Version(), s.start, nil
		s.field.Balls = s.run.Balls()
	}
	return s.field
}

// Paint returns the picture at a scale. The session reuses its memory.
func (s *Session) Paint(scale float64) *image.NRGBA {
	size := image.Pt(int(math.Ceil(float64(s.Scene.Width)*scale)), int(math.Ceil(float64(s.Scene.Height)*scale)))
	if s.image == nil || s.image.Rect.Max != size {
		s.image = image.NewNRGBA(image.Rectangle{Max: size})
	}
	s.renderer.Paint(s.image, s.Field().Scaled(scale), s.style)
	return s.image
}

// Grid returns the samples that the picture's outline is traced on.
func (s *Session) Grid() *contour.Grid {
	if f := s.Field(); s.grid == nil {
		s.grid = s.Scene.Samples(f, &s.plane)
	}
	return s.grid
}

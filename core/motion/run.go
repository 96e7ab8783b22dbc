package motion

import (
	"slices"

	"github.com/collapselab/collapselab/core/metaball"
)

// keptEvery is the number of frames between the pools that a run keeps to go back to.
const keptEvery = 60

// A Run has balls at any frame. Only a fluid takes work to get there.
type Run struct {
	kind  Kind
	box   Box
	balls []metaball.Ball
	frame int

	pool    *Pool
	kept    []*Pool
	stirred bool
}

// NewRun starts from balls at frame 0.
func NewRun(kind Kind, box Box, balls []metaball.Ball) *Run {
	r := &Run{kind: kind, box: box, balls: balls}
	if kind == Fluid {
		r.pool = box.NewPool(balls)
		r.kept = []*Pool{r.pool.Clone()}
	}
	return r
}

// Adopt takes other balls if they would move in just the same way, and reports whether it did.
func (r *Run) Adopt(kind Kind, box Box, balls []metaball.Ball) bool {
	same := kind == r.kind && box == r.box && slices.EqualFunc(balls, r.balls, func(a, b metaball.Ball) bool { return a.X == b.X && a.Y == b.Y })
	if same {
		r.balls = balls
	}
	return same
}

// Seek sets the frame that is wanted. Going back undoes all stirring.
func (r *Run) Seek(frame int) {
	r.frame = min(max(frame, 0), Frames)
	if r.pool == nil {
		return
	}
	nearest := r.kept[min(r.frame/keptEvery, len(r.kept)-1)]
	if r.frame < r.pool.Frame || !r.stirred && nearest.Frame > r.pool.Frame {
		r.pool, r.stirred = nearest.Clone(), false
	}
}

// Ready reports whether the balls are at the frame that is wanted.
func (r *Run) Ready() bool { return r.pool == nil || r.pool.Frame == r.frame }

// Work goes one frame towards it, and reports false if it was there already.
func (r *Run) Work(spoons ...Spoon) bool {
	if r.Ready() {
		return false
	}
	r.pool.Advance(spoons...)
	if r.stirred = r.stirred || len(spoons) > 0; !r.stirred && r.pool.Frame == len(r.kept)*keptEvery {
		r.kept = append(r.kept, r.pool.Clone())
	}
	return true
}

// Stirred reports whether the fluid has left the course that a link replays.
func (r *Run) Stirred() bool { return r.stirred }

// Frame returns the frame that Balls shows.
func (r *Run) Frame() int {
	if r.pool != nil {
		return r.pool.Frame
	}
	return r.frame
}

// Balls returns the balls as far as the run has got.
func (r *Run) Balls() []metaball.Ball {
	switch r.kind {
	case None:
		return r.balls
	case Fluid:
		return r.pool.Place(r.balls)
	default:
		return r.box.Move(r.kind, r.balls, r.frame)
	}
}

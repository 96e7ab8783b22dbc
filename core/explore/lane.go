package explore

import (
	"math"

	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/search"
)

// slice is how many steps one call of work takes.
const slice = 4096

// mostSamples bounds the points of a lane's curve.
const mostSamples = 2048

// A Lane is one search on the timeline. It first runs to its end, to learn that, and then replays to any step.
type Lane struct {
	search.Search
	// Asked is the scene's method, for which another may stand in.
	Asked search.Method
	// End is how the search ends, once that is known.
	End *End

	// The last step's offers to its neighbours: those made, and the directions of those still to come.
	offers  []search.Offer
	pending []int
	tick    int
	midway  bool // the last step was run in bulk, so its offers are not known

	curve  []int // the size of the frontier, at every stride-th step
	stride int
}

// An End is a search's result.
type End struct {
	Steps, Visited int
	Path           search.Path
}

func (l *Lane) begin(c *scene.Course, method search.Method) {
	l.Begin(c.Graph, method, c.Start, c.Goal)
	*l = Lane{Search: l.Search, Asked: method, curve: l.curve[:0], stride: 1}
}

// work does a slice of what it takes to show a position, and reports false if there was nothing to do.
func (l *Lane) work(to player.Position) bool {
	if l.End == nil {
		l.scout()
		return true
	}
	step, tick := min(to.Step, l.End.Steps), math.MaxInt
	if to.Slow && step == to.Step {
		tick = to.Tick
	}
	if l.Steps > step || l.Steps == step && (l.midway || len(l.offers) > max(tick-1, 0)) {
		l.Begin(l.Graph, l.Method, l.Start, l.Goal)
		l.offers, l.pending, l.midway = nil, nil, false
	}
	if l.Steps < step {
		l.offerUpTo(math.MaxInt)
		l.offers = nil
		l.Run(min(step-1, l.Steps+slice))
		if l.midway = l.Steps < step-1; l.midway {
			return true
		}
		if l.Take() {
			l.pending = l.Leads()
		}
		l.MarkRegion()
	}
	l.offerUpTo(tick - 1)
	l.tick = min(tick, l.ticks()-1)
	return false
}

func (l *Lane) scout() {
	for last := l.Steps + slice; !l.Done && l.Steps < last; l.Run(l.Steps + l.stride) {
		if len(l.curve) == mostSamples {
			for i := range mostSamples / 2 {
				l.curve[i] = l.curve[2*i]
			}
			l.curve, l.stride = l.curve[:mostSamples/2], 2*l.stride
		}
		l.curve = append(l.curve, l.Waiting())
	}
	if l.Done {
		l.End = &End{l.Steps, l.Visited, l.Path()}
		l.MarkRegion()
	}
}

func (l *Lane) offerUpTo(count int) {
	for ; len(l.pending) > 0 && len(l.offers) < count; l.pending = l.pending[1:] {
		l.offers = append(l.offers, l.Offer(l.pending[0]))
	}
}

// ticks counts the parts of the step: taking a cell, testing it, and each offer.
func (l *Lane) ticks() int {
	if _, taken := l.Current(); !taken {
		return 1
	}
	return 2 + len(l.offers) + len(l.pending)
}

// Finished reports whether the lane shows the very end of its search.
func (l *Lane) Finished() bool { return l.End != nil && l.Done && l.tick == l.ticks()-1 }

// Offered returns the last offer of the step so far, if there is one.
func (l *Lane) Offered() (o search.Offer, made bool) {
	if len(l.offers) == 0 {
		return o, false
	}
	return l.offers[len(l.offers)-1], true
}

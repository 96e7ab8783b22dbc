package watch

import (
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/slow"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/core/why"
)

// Shown is the moment that a session shows. It is good until the session next works or changes.
type Shown struct {
	*timeline.Moment
	// Reached is false while the moment is only on the way to the one that was sought.
	Reached bool
	// Slow is the step taken apart, in slow motion.
	Slow *slow.Step
	Tick int
}

// Whole reports whether the step is over, as it always is outside slow motion.
func (s Shown) Whole() bool { return s.Slow == nil || s.Tick == len(s.Slow.Ticks)-1 }

// Wave returns the cells as they are at the tick.
func (s Shown) Wave() paint.Wave {
	if s.Whole() {
		return s.Moment
	}
	return s.Slow.Wave(s.Solver, s.Tick)
}

// A stamp names one step of one run.
type stamp struct {
	version timeline.Version
	step    int
}

type slowMotion struct {
	cursor timeline.Cursor
	of     stamp
	step   *slow.Step
}

type inquiry struct {
	*why.Inquiry
	cursor timeline.Cursor
	of     stamp
	cell   int
	done   bool
}

// Now returns what there is to show.
func (s *Session) Now() Shown {
	m, reached := s.Timeline.Now()
	shown := Shown{Moment: m, Reached: reached}
	if reached && s.target.Slow {
		if shown.Reached = s.slow.of == s.stampOf(m); shown.Reached {
			shown.Slow, shown.Tick = s.slow.step, min(s.target.Tick, len(s.slow.step.Ticks)-1)
		}
	}
	return shown
}

func (s *Session) stampOf(m *timeline.Moment) stamp { return stamp{s.Timeline.Version(), m.Steps()} }

// Ticks implements [player.Track].
func (s *Session) Ticks() int {
	if step := s.Now().Slow; step != nil {
		return len(step.Ticks)
	}
	return 0
}

// Work does a slice of whatever is most pressing, and reports false if there was nothing to do.
func (s *Session) Work() bool {
	m, reached := s.Timeline.Now()
	switch {
	case reached && s.target.Slow && s.slow.of != s.stampOf(m):
		if traced(&s.slow.cursor).Toward(s.Timeline, m.Steps()) {
			s.slow.of, s.slow.step = s.stampOf(m), slow.Split(s.slow.cursor.Trace.Clone())
		}
		return true
	case s.Inquiring():
		s.inquiry.done = !s.inquiry.Work()
		return true
	default:
		return s.Timeline.Work()
	}
}

func traced(c *timeline.Cursor) *timeline.Cursor {
	if c.Trace == nil {
		c.Trace = &wfc.Trace{}
	}
	return c
}

// Why returns what Work has found so far about the options that a cell lacks at the step shown.
func (s *Session) Why(shown Shown, cell int) *why.Inquiry {
	q := &s.inquiry
	if of := s.stampOf(shown.Moment); q.of != of || q.cell != cell {
		q.of, q.cell, q.done = of, cell, false
		q.Inquiry = why.Inquire(s.Timeline, traced(&q.cursor), shown.Moment, cell)
	}
	return q.Inquiry
}

// Unanswered reports whether Why has yet to find its first loss. The earlier ones can come at leisure.
func (s *Session) Unanswered() bool { return s.Inquiring() && len(s.inquiry.Losses) == 0 }

// Inquiring reports whether Work has more to find for Why.
func (s *Session) Inquiring() bool {
	m, reached := s.Timeline.Now()
	return reached && !s.inquiry.done && s.inquiry.of == s.stampOf(m)
}

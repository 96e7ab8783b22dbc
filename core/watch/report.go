package watch

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Report is what the panels say about one step. It does not change when the timeline moves on.
type Report struct {
	Sentence narrate.Sentence
	Summary  string
	Legend   paint.Legend
	// By dial: the share that the weights ask for, and its share of the decided cells.
	Asked, Got []float64
	Decided    int
}

// Frame returns a moment as the scene wants it painted.
func (s *Session) Frame(m *timeline.Moment) paint.Frame {
	return paint.Frame{Board: s.Board, View: s.Scene.Solver().View, Wave: m, Past: m}
}

// Report describes a moment.
func (s *Session) Report(m *timeline.Moment) Report {
	weights, uses := make([]float64, len(s.Board.Options)), make([]float64, len(s.Board.Options))
	for option := range weights {
		weights[option] = m.Weights().Of(option)
	}
	for cell := range m.Cells() {
		if options := m.Options(cell); options.Count() == 1 {
			uses[options.First()]++
		}
	}
	frame := s.Frame(m)
	r := Report{
		Sentence: narrate.Step(s.Board, m.Solver), Summary: summary(m), Legend: frame.Legend(), Decided: m.Decided(),
		Asked: s.Board.Shares(weights), Got: s.Board.Shares(uses),
	}
	if _, reached := s.Timeline.Now(); !reached {
		r.Sentence = narrate.Sentence{Tone: narrate.Plain, Lead: "Working…", Rest: "The solver is on its way to that step; pause to stop here."}
	}
	return r
}

func summary(m *timeline.Moment) string {
	stats := m.Stats()
	parts := []string{fmt.Sprintf("%d%% decided", 100*m.Decided()/m.Cells()), narrate.Count(stats.Contradictions, "contradiction")}
	for _, recovery := range []struct {
		count int
		noun  string
	}{{stats.Backtracks, "backtrack"}, {stats.Repairs, "repair"}, {stats.Restarts, "restart"}} {
		if recovery.count > 0 {
			parts = append(parts, narrate.Count(recovery.count, recovery.noun))
		}
	}
	return strings.Join(parts, " · ")
}

// A Cell is what one cell may still become.
type Cell struct {
	At        image.Point
	Odds      []Odds // likeliest first
	Entropy   float64
	DecidedAt int // or -1
	Trouble   int
}

// Odds are the chance that observing a cell would draw an option.
type Odds struct {
	Option int
	Chance float64
}

// Cell describes a cell at a moment.
func (s *Session) Cell(m *timeline.Moment, cell int) *Cell {
	options, weights := m.Options(cell), m.Weights()
	c := &Cell{At: s.Board.Place(cell), Entropy: weights.Entropy(options), DecidedAt: m.DecidedAt(cell), Trouble: m.Trouble(cell)}
	total := weights.Total(options)
	for option := range options.All() {
		c.Odds = append(c.Odds, Odds{option, weights.Of(option) / total})
	}
	slices.SortStableFunc(c.Odds, func(a, b Odds) int { return cmp.Compare(b.Chance, a.Chance) })
	return c
}

// Focus returns the cell to describe when the user points at none: the next to be observed, or the one that is empty.
func Focus(m *timeline.Moment) (cell int, found bool) {
	if e := m.Event(); e.Contradiction() {
		return e.Emptied, true
	}
	return m.Next(), !m.Busy() && m.Status() == wfc.Running
}

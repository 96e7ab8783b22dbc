package watch

import (
	"fmt"
	"strings"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Report is what the panels say about one step. It does not change when the timeline moves on.
type Report struct {
	Sentence narrate.Sentence
	Stats    wfc.Stats
	// By dial: the share that the weights ask for, and its share of the decided cells.
	Asked, Got     []float64
	Decided, Cells int
}

// Report describes what is shown.
func (s *Session) Report(shown Shown) Report {
	m := shown.Moment
	weights := make([]float64, len(s.Board.Options))
	for option := range weights {
		weights[option] = m.Weights().Of(option)
	}
	r := Report{
		Sentence: narrate.Step(s.Board, m.Solver), Stats: m.Stats(), Decided: m.Decided(), Cells: m.Cells(),
		Asked: s.Board.Shares(weights), Got: s.Board.Shares(s.Board.Uses(m.Solver)),
	}
	if !shown.Reached {
		r.Sentence = narrate.Sentence{Tone: narrate.Plain, Lead: "Working…", Rest: "The solver is on its way to that step; pause to stop here."}
	}
	return r
}

// Percent returns the share of the cells that are decided, rounded down.
func (r Report) Percent() int { return 100 * r.Decided / r.Cells }

// Summary returns a line of the counts so far.
func (r Report) Summary() string {
	stats := r.Stats
	parts := []string{fmt.Sprintf("%d%% decided", r.Percent()), narrate.Count(stats.Contradictions, "contradiction")}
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

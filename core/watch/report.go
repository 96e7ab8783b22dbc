package watch

import (
	"fmt"
	"strings"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Report is what the panels say about one step. It does not change when the timeline moves on.
type Report struct {
	Sentence narrate.Sentence
	Stats    wfc.Stats
	// By dial: the share that the weights ask for, and its share of the decided cells.
	Asked, Got     []float64
	Decided, Cells int
	Block, Blocks  int // the first is 0 until one is opened
}

// Report describes what is shown.
func (s *Session) Report(shown Shown) Report {
	r := report(s.Board, shown.Moment)
	if !shown.Reached {
		r.Sentence = narrate.Sentence{Tone: narrate.Plain, Lead: "Working…", Rest: "The solver is on its way to that step; pause to stop here."}
	}
	return r
}

func report(b *model.Board, m *timeline.Moment) Report {
	weights := make([]float64, len(b.Options))
	for option := range weights {
		weights[option] = m.Weights().Of(option)
	}
	r := Report{
		Sentence: narrate.Step(b, m.Solver), Stats: m.Stats(), Decided: m.Decided(), Cells: m.Cells(), Blocks: b.Graph.Blocks(),
		Asked: b.Shares(weights), Got: b.Shares(b.Uses(m.Solver)),
	}
	_, r.Block = m.Block()
	if spots := m.TroubleSpots(b.Columns); len(spots) > 0 && b.Table == nil {
		r.Sentence.Rest += " The trouble gathers round " + narrate.Place(b, spots[0].Cell) + ". The pink numbers count the contradictions near them."
	}
	return r
}

// Progress returns how much of the run is done, in per cent.
func (r Report) Progress() int {
	if r.Block > 0 {
		return 100 * r.Block / r.Blocks
	}
	return r.Percent()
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
	if r.Block > 0 {
		parts[0] = fmt.Sprintf("block %s of %s", narrate.Number(r.Block), narrate.Number(r.Blocks))
	}
	return strings.Join(parts, " · ")
}

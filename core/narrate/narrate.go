// Package narrate says in plain words what the solver did.
package narrate

import (
	"fmt"
	"strconv"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Tone says whether the news is good.
type Tone string

// The tones.
const (
	Plain    Tone = "plain"
	Trouble  Tone = "trouble"
	Recovery Tone = "recovery"
	Done     Tone = "done"
)

// A Sentence has a few words to catch the eye, and then the rest.
type Sentence struct {
	Tone       Tone
	Lead, Rest string
}

func (s Sentence) String() string { return s.Lead + " " + s.Rest }

// Step tells the solver's last step.
func Step(b *model.Board, s *wfc.Solver) Sentence {
	e, stats := s.Event(), s.Stats()
	switch status := s.Status(); {
	case status == wfc.Solved:
		return Sentence{Done, "Finished.", fmt.Sprintf("Every cell has one %s, after %s and %s.",
			b.Noun, Count(stats.Observations, "choice"), Count(stats.Contradictions, "contradiction"))}
	case status == wfc.Unsatisfiable:
		return Sentence{Trouble, "No solution.", impossible(b, e)}
	case status == wfc.GaveUp && stats.Steps() > stats.Observations:
		return Sentence{Trouble, "Gave up.", fmt.Sprintf("The budget of %s ran out; the Trouble view shows where they went.", Count(stats.Steps(), "step"))}
	case e.Contradiction():
		next := "so the solver has to recover"
		if status == wfc.GaveUp {
			next = "and the solver is set to stop there"
		}
		return Sentence{Trouble, "Contradiction at " + Place(b, e.Emptied) + ".", fmt.Sprintf("%s left no %s that fits here, %s.", cause(b, e), b.Noun, next)}
	default:
		return progress(b, s)
	}
}

func progress(b *model.Board, s *wfc.Solver) Sentence {
	e := s.Event()
	spread := "no other cell changed"
	if others := len(s.Narrowed()) - 1; others > 0 {
		spread = Count(others, "other cell") + " lost options"
	}
	switch e.Action {
	case wfc.Observed:
		return Sentence{Plain, fmt.Sprintf("Chose %s at %s.", b.Options[e.Option].Label, Place(b, e.Cell)),
			fmt.Sprintf("Its odds were %s among %s, and %s.", Percent(e.Odds), Count(e.Among, b.Noun), spread)}
	case wfc.Backtracked:
		return Sentence{Recovery, fmt.Sprintf("Took back step %d.", e.Undone),
			fmt.Sprintf("That reopened %s, and %s is now ruled out at %s.", Count(len(s.Reopened()), "cell"), b.Options[e.Option].Label, Place(b, e.Cell))}
	case wfc.Repaired:
		return Sentence{Recovery, "Repaired around " + Place(b, e.Cell) + ".",
			fmt.Sprintf("Every cell within %d of it got its options back, as far as the cells outside allow.", e.Radius)}
	case wfc.Restarted:
		how := "with other draws"
		if s.Stats().Repairs > 0 {
			how = "and grows outward from the centre, which leaves no closed holes"
		}
		return Sentence{Recovery, "Started again.", fmt.Sprintf("Attempt %d begins %s.", s.Stats().Restarts+1, how)}
	default:
		return Sentence{Plain, "Nothing is chosen yet.", fmt.Sprintf("Each cell may be any of the %s that the rules allow there.", Count(len(b.Options), b.Noun))}
	}
}

func cause(b *model.Board, e wfc.Event) string {
	if e.Action == wfc.Backtracked {
		return fmt.Sprintf("Taking back step %d and ruling out %s at %s", e.Undone, b.Options[e.Option].Label, Place(b, e.Cell))
	}
	return fmt.Sprintf("Choosing %s at %s", b.Options[e.Option].Label, Place(b, e.Cell))
}

func impossible(b *model.Board, e wfc.Event) string {
	advice := "try another size"
	if b.Periodic {
		advice += ", or switch wrapping off"
	}
	if b.Ground != nil {
		advice += ", or do without the ground"
	}
	if e.Action == wfc.Started {
		return fmt.Sprintf("The rules alone leave no %s that fits at %s, before any choice; %s.", b.Noun, Place(b, e.Emptied), advice)
	}
	return fmt.Sprintf("Every %s that could stand at %s ends in a contradiction; %s.", b.Noun, Place(b, e.Cell), advice)
}

// Place writes a cell's coordinates.
func Place(b *model.Board, cell int) string {
	at := b.Place(cell)
	return fmt.Sprintf("(%d, %d)", at.X, at.Y)
}

// Count writes a number with its noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Number writes a count with commas between the thousands.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Percent writes a share without rounding a small chance to none, or a large one to certainty.
func Percent(share float64) string {
	switch {
	case share < 1e-20:
		return "0%"
	case share < 0.001:
		return "<0.1%"
	case share > 0.999 && share < 1-1e-12:
		return ">99.9%"
	case share < 0.0995 || share > 0.99 && share <= 0.999:
		return fmt.Sprintf("%.1f%%", 100*share)
	default:
		return fmt.Sprintf("%.0f%%", 100*share)
	}
}

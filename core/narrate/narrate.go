// Package narrate says in plain words what the solver, or a simplifier, did.
package narrate

import (
	"fmt"
	"image"
	"strings"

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
	// Look is that of the option which the sentence is about, if there is one.
	Look *image.NRGBA
}

func (s Sentence) String() string { return s.Lead + " " + s.Rest }

func say(tone Tone, lead, rest string) Sentence { return Sentence{Tone: tone, Lead: lead, Rest: rest} }

// Step tells the solver's last step.
func Step(b *model.Board, s *wfc.Solver) Sentence {
	sentence, e := outcome(b, s), s.Event()
	if e.Move == wfc.Skipped {
		sentence.Rest += " The move by hand for this step no longer fits, so the solver took it."
	}
	if s.Status() == wfc.Solved && s.Dull() {
		sentence.Rest += fmt.Sprintf(" Every attempt failed, so this grew from a plain start that leaves some %ss out; for more variety, %s.", b.Noun, advice(b, s.Problem()))
	}
	if s.Status() == wfc.GaveUp && s.Problem().Recovery == wfc.Blocks {
		sentence.Rest += " No valid start for the blocks was found."
	}
	if e.Chooses() && s.Status() != wfc.Solved {
		sentence.Look = b.Choice(e.Option).Look
	}
	return sentence
}

func outcome(b *model.Board, s *wfc.Solver) Sentence {
	e, stats := s.Event(), s.Stats()
	switch status := s.Status(); {
	case status == wfc.Solved:
		return say(Done, "Finished.", fmt.Sprintf("Every %s has its %s, after %s and %s.",
			b.CellNoun(), b.Noun, Count(stats.Observations, "choice"), Count(stats.Contradictions, "contradiction")))
	case status == wfc.Unsatisfiable:
		return say(Trouble, "No solution.", impossible(b, e, s.Problem()))
	case status == wfc.GaveUp && stats.Steps() > stats.Observations:
		return say(Trouble, "Gave up.", fmt.Sprintf("The budget ran out after %s and %s. There may be no solution; %s.",
			Count(stats.Steps(), "step"), Count(stats.Contradictions, "contradiction"), advice(b, s.Problem())))
	case e.Declined:
		return say(Trouble, "Turned down at "+Place(b, e.Emptied)+".", cause(b, e)+" would wall off much of the picture from the walkable part, so the solver tries another way.")
	case e.Contradiction():
		next := "so the solver has to recover"
		if status == wfc.GaveUp {
			next = "and the solver is set to stop there"
		}
		if e.Broken != "" {
			return say(Trouble, "Contradiction at "+Place(b, e.Emptied)+".", fmt.Sprintf("%s broke %s, %s.", cause(b, e), e.Broken, next))
		}
		return say(Trouble, "Contradiction at "+Place(b, e.Emptied)+".", fmt.Sprintf("%s left no %s that fits here, %s.", cause(b, e), b.Noun, next))
	default:
		return progress(b, s)
	}
}

func progress(b *model.Board, s *wfc.Solver) Sentence {
	e := s.Event()
	spread := "no other " + b.CellNoun() + " changed"
	if others := len(s.Narrowed()) - 1; others > 0 {
		spread = Count(others, "other "+b.CellNoun()) + " lost options"
	}
	switch e.Action {
	case wfc.Observed:
		if e.Move == wfc.Made {
			return say(Plain, fmt.Sprintf("Chose %s at %s by hand.", Name(b, e.Option), Place(b, e.Cell)),
				fmt.Sprintf("It was one of %s, and %s.", Count(e.Among, b.Noun), spread))
		}
		if e.Steered {
			return say(Plain, fmt.Sprintf("Chose %s at %s.", Name(b, e.Option), Place(b, e.Cell)), Steering(b)+", and "+spread+".")
		}
		return say(Plain, fmt.Sprintf("Chose %s at %s.", Name(b, e.Option), Place(b, e.Cell)),
			fmt.Sprintf("Its odds were %s among %s, and %s.", Percent(e.Odds), Count(e.Among, b.Noun), spread))
	case wfc.Backtracked:
		return say(Recovery, fmt.Sprintf("Took back step %d.", e.Undone),
			fmt.Sprintf("That reopened %s, and %s is now ruled out at %s.", Count(len(s.Reopened()), b.CellNoun()), Name(b, e.Option), Place(b, e.Cell)))
	case wfc.Repaired:
		return say(Recovery, "Repaired around "+Place(b, e.Cell)+".",
			fmt.Sprintf("Every cell within %d cells of it got its options back, as far as the cells outside allow.", e.Radius))
	case wfc.Restarted:
		how := "with other draws"
		if s.Stats().Repairs > 0 {
			how = "and grows outward from the centre, which leaves no closed holes"
		}
		return say(Recovery, "Started again.", fmt.Sprintf("Attempt %d begins %s.", s.Stats().Restarts+1, how))
	case wfc.Laid, wfc.Opened, wfc.Kept:
		return modifying(s)
	default:
		return say(Plain, "Nothing is chosen yet.", fmt.Sprintf("Each %s may take any of the %s that the rules allow there.", b.CellNoun(), Count(len(b.Options), b.Noun)))
	}
}

func modifying(s *wfc.Solver) Sentence {
	cells, number := s.Block()
	switch e, block := s.Event(), fmt.Sprintf("block %s of %s", Number(number), Number(s.Problem().Graph.Blocks())); {
	case e.Action == wfc.Laid && s.Stats().Steps() > 1:
		return say(Recovery, "Went over to blocks.", "Attempts kept failing, so a small patch is repeated into a valid picture. That is now solved afresh, a block at a time.")
	case e.Action == wfc.Laid:
		return say(Recovery, "Laid a valid start.", "A small patch is repeated over the grid. It is dull, but breaks no rule, and is now solved afresh, a block at a time.")
	case e.Action == wfc.Kept:
		return say(Recovery, "Put "+block+" back.", "It kept failing, so it stays as it was. The picture is still valid.")
	case e.Try > 1 && s.Order() != s.Problem().Heuristic:
		return say(Recovery, fmt.Sprintf("Opened %s, try %d.", block, e.Try), "Cells now go in an order that leaves no closed holes.")
	case e.Try > 1:
		return say(Recovery, fmt.Sprintf("Opened %s, try %d.", block, e.Try), "The last try failed, and this one has other draws.")
	default:
		return say(Recovery, "Opened "+block+".", fmt.Sprintf("Its %s got their options back, as far as the cells around it allow.", Count(len(cells), "cell")))
	}
}

func cause(b *model.Board, e wfc.Event) string {
	if e.Action == wfc.Backtracked {
		return fmt.Sprintf("Taking back step %d and ruling out %s at %s", e.Undone, Name(b, e.Option), Place(b, e.Cell))
	}
	return fmt.Sprintf("Choosing %s at %s", Name(b, e.Option), Place(b, e.Cell))
}

// Steering says why a draw was among fewer options than its cell had.
func Steering(b *model.Board) string {
	if b.Table != nil {
		return b.Table.Steering
	}
	return "A count steered the draw, to keep pace"
}

func advice(b *model.Board, p *wfc.Problem) string {
	if b.Table != nil {
		return b.Table.Advice
	}
	ways := []string{"try another size"}
	for _, c := range p.Constraints {
		ways = append(ways, "ease "+c.String())
	}
	if len(p.Pinned) > 0 {
		ways = append(ways, "remove some of what is painted")
	}
	if b.Periodic {
		ways = append(ways, "switch wrapping off")
	}
	if b.Ground != nil {
		ways = append(ways, "do without the ground")
	}
	return strings.Join(ways, ", or ")
}

func impossible(b *model.Board, e wfc.Event, p *wfc.Problem) string {
	switch {
	case e.Action != wfc.Started:
		return fmt.Sprintf("Every %s that could stand at %s ends in a contradiction; %s.", b.Noun, Place(b, e.Cell), advice(b, p))
	case e.Broken != "" && b.Table != nil:
		return fmt.Sprintf("%s cannot hold, whatever is chosen; %s.", Capital(e.Broken), b.Table.Advice)
	case e.Broken != "":
		return fmt.Sprintf("%s cannot hold, which shows at %s before any choice.", Capital(e.Broken), Place(b, e.Emptied))
	case len(p.Constraints) > 0:
		return fmt.Sprintf("The constraints and the rules leave no %s that fits at %s, before any choice.", b.Noun, Place(b, e.Emptied))
	case len(p.Pinned) > 0:
		return fmt.Sprintf("The pins and the rules leave no %s that fits at %s, before any choice.", b.Noun, Place(b, e.Emptied))
	default:
		return fmt.Sprintf("The rules alone leave no %s that fits at %s, before any choice; %s.", b.Noun, Place(b, e.Emptied), advice(b, p))
	}
}

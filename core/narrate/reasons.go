package narrate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/slow"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/core/why"
)

// neighbourAt says where a neighbour is, by the side on which the cell lies from it.
var neighbourAt = [4]string{"on its left", "on its right", "above it", "below it"}

func whereIs(b *model.Board, side int) string {
	if b.Table != nil {
		return b.Table.Sides[side]
	}
	return neighbourAt[side]
}

// List writes some options' names, or their number if they are many.
func List(b *model.Board, options wfc.Set, conjunction string) string {
	if count := options.Count(); count > 4 {
		if conjunction == "or" {
			return "one of " + Count(count, b.Noun)
		}
		return Count(count, b.Noun)
	}
	var names []string
	for option := range options.All() {
		names = append(names, Name(b, option))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
	}
	return strings.Join(names, "")
}

// Loss says who removed some options.
func Loss(b *model.Board, l why.Loss) string {
	if side, byNeighbour := l.Side(); byNeighbour {
		return "by the " + b.CellNoun() + " " + whereIs(b, side)
	}
	return "at this " + b.CellNoun()
}

// A Reason is a sentence about a cell at a step.
type Reason struct {
	Step, Cell int
	Text       string
}

// Chain tells a chain from its root onwards.
func Chain(b *model.Board, c why.Chain) []Reason {
	reasons := []Reason{{c.Step, c.Cell, Capital(root(b, c))}}
	links := c.Links
	if c.Root == why.Rules { // the root has told it
		reasons[0].Cell, links = links[len(links)-1].Cell, links[:len(links)-1]
	}
	if e := c.Event; c.Root == why.Whole && e.Chooses() {
		reasons = slices.Insert(reasons, 0, Reason{c.Step, e.Cell, cause(b, e) + " set it off."})
	}
	for _, l := range slices.Backward(links) {
		reasons = append(reasons, Reason{c.Step, l.Cell, fmt.Sprintf("%s needs %s %s. %s had none left, so %s lost it.",
			Capital(Name(b, l.Option)), List(b, l.Supporters, "or"), whereIs(b, l.Side), Capital(Place(b, l.Neighbour)), Place(b, l.Cell))})
	}
	return reasons
}

func root(b *model.Board, c why.Chain) string {
	place := Place(b, c.Cell)
	switch c.Root {
	case why.Choice:
		if c.Event.Move == wfc.Made {
			place += " by hand"
		}
		return fmt.Sprintf("%s was chosen at %s, which removed every other %s there.", Capital(Name(b, c.Event.Option)), place, b.Noun)
	case why.Pin:
		return fmt.Sprintf("What is pinned, forbidden or locked at %s keeps %s out.", place, Name(b, c.Option))
	case why.Whole:
		return fmt.Sprintf("%s keeps %s out of %s.", Capital(c.Constraint), Name(b, c.Option), place)
	case why.Limit:
		if b.Barred != nil {
			return fmt.Sprintf("%s cannot stand at %s: %s.", Capital(Name(b, c.Option)), place, b.Barred(c.Cell, c.Option))
		}
		return fmt.Sprintf("The ground lies in the bottom row and nowhere else, which keeps %s out of %s.", Name(b, c.Option), place)
	case why.Failed:
		return fmt.Sprintf("%s at %s was tried and failed at step %d, so it is ruled out there.", Capital(Name(b, c.Option)), place, c.Event.Undone)
	case why.Held:
		if c.Event.Action == wfc.Opened {
			return fmt.Sprintf("%s lay just outside the block that step %d opened, and kept what it had.", place, c.Step)
		}
		return fmt.Sprintf("%s was held by the repair at step %d: it lay just outside, and kept only what it had.", place, c.Step)
	case why.Given:
		if c.Event.Action == wfc.Kept {
			return fmt.Sprintf("The block kept failing, so %s got its earlier %s back.", place, b.Noun)
		}
		return fmt.Sprintf("%s got its %s from the valid picture that the blocks start with.", place, b.Noun)
	default:
		first := c.Links[len(c.Links)-1]
		return fmt.Sprintf("By the rules alone, %s can have nothing %s, so %s never had it.", Name(b, first.Option), whereIs(b, first.Side), Place(b, first.Cell))
	}
}

// Cause tells one cause of a contradiction.
func Cause(b *model.Board, p *wfc.Problem, c why.Cause) Reason {
	r := Reason{Step: c.Step, Cell: c.Cell}
	switch place := Place(b, c.Cell); c.Root {
	case why.Choice:
		r.Text = fmt.Sprintf("%s at %s.", Capital(Name(b, c.Option)), place)
	case why.Failed:
		r.Text = fmt.Sprintf("%s was ruled out at %s, after it failed there.", Capital(Name(b, c.Option)), place)
	case why.Whole:
		r.Text = Capital(p.Constraints[c.Option].String()) + "."
	case why.Pin:
		allowed := p.Pinned[c.Cell]
		switch others := wfc.FullSet(len(b.Options)).Without(allowed); {
		case allowed.First() < 0:
			r.Text = "What is painted at " + place + " rules itself out."
		case b.Overhang > 0 && allowed.Count() > 1:
			r.Text = fmt.Sprintf("%s has to %s.", place, colours(b, allowed))
		case others.Count() < allowed.Count() && others.Count() <= 4:
			r.Text = fmt.Sprintf("%s may not be %s.", place, List(b, others, "or"))
		default:
			r.Text = fmt.Sprintf("%s has to be %s.", place, List(b, allowed, "or"))
		}
	default:
		r.Text = place + " had only what the last repair or block left it."
	}
	r.Text = Capital(r.Text)
	return r
}

// colours says what some patterns leave to their own pixel.
func colours(b *model.Board, patterns wfc.Set) string {
	of := func(patterns wfc.Set) (names []string) {
		for pattern := range patterns.All() {
			if name := b.Dials[b.Options[pattern].Dials[1]].Name; !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		return names
	}
	left := of(patterns)
	switch gone := slices.DeleteFunc(of(wfc.FullSet(len(b.Options))), func(name string) bool { return slices.Contains(left, name) }); {
	case len(left) == 1:
		return "be the colour " + left[0]
	case len(gone) > 0 && len(gone) <= 4:
		return "be another colour than " + strings.Join(gone, " and ")
	default:
		return "fit what is painted at the edge beside it"
	}
}

// Tick tells one tick of a step in slow motion.
func Tick(b *model.Board, step *slow.Step, tick int) string { return Capital(told(b, step, tick)) }

func told(b *model.Board, step *slow.Step, tick int) string {
	t, e := step.Ticks[tick], step.Trace.Event
	switch t.Line {
	case slow.Pick:
		return fmt.Sprintf("%s is picked, with %s left.", Place(b, e.Cell), Count(e.Among, b.Noun))
	case slow.Keep:
		return fmt.Sprintf("It keeps %s, and joins the queue.", Name(b, e.Option))
	case slow.Take:
		return Place(b, t.Active) + " leaves the queue, and its neighbours are checked against it."
	case slow.Remove, slow.Join:
		queue := "It is in the queue already."
		if t.Line == slow.Join {
			queue = "It joins the queue."
		}
		return fmt.Sprintf("%s loses %s, since nothing at %s allows that. %s", Place(b, t.Removal.Cell), List(b, t.Removal.Gone, "and"), Place(b, t.Active), queue)
	case slow.Fail:
		return Place(b, e.Emptied) + " has nothing left, so propagation stops."
	case slow.Recover:
		return "Options have been given back. What changed now propagates."
	default:
		if t.Removal != nil {
			return "The queue is empty, so the constraints have their turn, the last being " + t.Removal.By + ". The cells that they narrow join the queue."
		}
		if step.Trace.TooLong {
			return "This step changed too much to be shown a cell at a time."
		}
		return "The queue is empty, so the step is over."
	}
}

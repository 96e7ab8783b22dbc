package why

import "github.com/collapselab/collapselab/core/wfc"

// A Root is where a chain of removals starts.
type Root uint8

// The roots.
const (
	Choice Root = iota // another option was chosen for the cell
	Pin                // another option was pinned there
	Limit              // the cell could not start with the option, as with the ground
	Rules              // nothing at all may lie on one side of the option
	Failed             // it was tried there and taken back
	Held               // a repair or a block left the cell as it was, without the options that were needed
	Given              // another option was put there, by the start for blocks or with a block that was put back
	Whole              // a constraint on the whole picture ruled it out
)

// A Link says that a cell lost an option because its neighbour had none of those that allow it.
type Link struct {
	Cell, Option    int
	Neighbour, Side int
	Supporters      wfc.Set
}

// A Chain leads from a lost option back to its root. Each link follows the supporter that went last,
// so the whole chain lies within one step: had that supporter gone earlier, so would the option.
type Chain struct {
	Step  int
	Event wfc.Event
	Links []Link
	Root  Root
	// Cell and Option are those of the root. Option is -1 if the root is Rules or Held.
	Cell, Option int
	// Constraint names that of the root Whole.
	Constraint string
}

// Chain follows one of the lost options back.
func (l Loss) Chain(p *wfc.Problem, option int) Chain {
	t := l.trace
	chain := Chain{Step: t.Step, Event: t.Event, Cell: t.Removals[l.index].Cell, Option: option}
	i := l.index
	for t.Removals[i].Turn != wfc.Imposed {
		r := t.Removals[i]
		link := Link{r.Cell, chain.Option, int(t.Queue[r.Turn]), r.Side, p.Rules.Supporters(r.Side, chain.Option)}
		chain.Links, chain.Cell = append(chain.Links, link), link.Neighbour
		for i--; i >= 0 && (t.Removals[i].Cell != link.Neighbour || !t.Removals[i].Gone.Meets(link.Supporters)); {
			i--
		}
		if i < 0 {
			if chain.Root, chain.Option = Held, -1; t.Event.Action == wfc.Started {
				chain.Root = Rules
			}
			return chain
		}
		chain.Option = t.Removals[i].Gone.And(link.Supporters).First()
	}
	if by := t.Removals[i].By; by != "" {
		chain.Root, chain.Constraint = Whole, by
		return chain
	}
	chain.Root = map[wfc.Action]Root{wfc.Started: Limit, wfc.Observed: Choice, wfc.Backtracked: Failed, wfc.Laid: Given, wfc.Kept: Given}[t.Event.Action]
	if pin, pinned := p.Pinned[chain.Cell]; chain.Root == Limit && pinned && !pin.Has(chain.Option) {
		chain.Root = Pin
	}
	return chain
}

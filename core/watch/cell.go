package watch

import (
	"image"
	"math"
	"sort"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Cell is what one cell may still become.
type Cell struct {
	Index int
	At    image.Point
	// Odds are those of its options, and Choices those of its next draw. Both have the likeliest first, and differ only in a hierarchy.
	Odds, Choices []Odds
	Total         float64
	Entropy       float64
	DecidedAt     int // or -1
	Trouble       int
	// Winner is the choice that observing the cell next would draw, or -1 if the next step cannot observe it.
	Winner int
}

// Odds are an option's part in its cell's entropy and draw.
type Odds struct {
	Option int
	// Weight is in the units of the sliders, or in a hierarchy a share of the whole.
	Weight, Chance, Bits float64
	// In the draw, the option with the least Time, -ln(Luck) / Weight, wins.
	Luck, Time float64
	// Barred says that a constraint keeps it out of the draw.
	Barred bool
}

// Cell describes a cell.
func (s *Session) Cell(shown Shown, cell int) *Cell {
	options := shown.Wave().Options(cell)
	c := &Cell{Index: cell, At: s.Board.Place(cell), Entropy: shown.Weights().Entropy(options), DecidedAt: -1, Trouble: shown.Trouble(cell), Winner: -1}
	if options.Count() == 1 {
		if c.DecidedAt = shown.DecidedAt(cell); c.DecidedAt < 0 { // until this step empties it
			c.DecidedAt = shown.Steps()
		}
	}
	c.Odds, c.Total = s.odds(shown, cell, options)
	if c.Choices = c.Odds; !shown.Whole() || len(c.Odds) == 0 {
		return c
	}
	choices := shown.Choices(cell, options)
	if s.Board.Tree != nil {
		c.Choices, _ = s.odds(shown, cell, choices)
	}
	if shown.CanChoose(cell, choices.First()) {
		c.Winner = shown.Draw(cell)
		favoured := shown.Choices(cell, shown.Favoured(cell))
		for i, o := range c.Choices {
			c.Choices[i].Barred = !favoured.Has(o.Option)
		}
	}
	return c
}

func (s *Session) odds(shown Shown, cell int, choices wfc.Set) (odds []Odds, total float64) {
	weights, settings := shown.Weights(), s.Settings(shown.Steps())
	all := weights.Total(choices)
	for choice := range choices.All() {
		o := Odds{Option: choice, Weight: weights.Of(choice), Chance: weights.Of(choice) / all, Luck: shown.Luck(cell, choice)}
		if s.Board.Tree == nil {
			o.Weight = 1
			for _, dial := range s.Board.Options[choice].Dials {
				o.Weight *= settings[dial]
			}
		}
		o.Bits, o.Time = max(-o.Chance*exact.Log2(o.Chance), 0), -math.Log(o.Luck)/o.Weight
		odds, total = append(odds, o), total+o.Weight
	}
	sort.SliceStable(odds, func(a, b int) bool { return odds[a].Chance > odds[b].Chance })
	return odds, total
}

// Focus returns the cell to describe when the user points at none: the one at work, the one that is empty, or the next.
func (s Shown) Focus() (cell int, found bool) {
	switch e := s.Event(); {
	case !s.Whole():
		cell = s.Slow.Ticks[s.Tick].Active
		return cell, cell >= 0
	case e.Contradiction():
		return e.Emptied, true
	default:
		cell, _ = s.Upcoming()
		return cell, s.Reached && s.Status() == wfc.Running && cell >= 0
	}
}

// A Preview is what a choice would do.
type Preview struct {
	Option   int
	Narrowed []int32 // the chosen cell first
	Lost     int     // options, in all cells
	Emptied  int     // or -1
}

// Preview tries a choice that the next step could make, and takes it back.
func (s *Session) Preview(shown Shown, cell, option int) *Preview {
	guess := shown.Suppose(cell, shown.Problem().Kept(option))
	defer guess.Retract()
	p := &Preview{Option: option, Emptied: guess.Emptied}
	p.Narrowed, p.Lost = guess.Narrowed()
	return p
}

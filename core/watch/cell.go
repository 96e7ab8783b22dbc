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
	Index     int
	At        image.Point
	Odds      []Odds // likeliest first
	Total     float64
	Entropy   float64
	DecidedAt int // or -1
	Trouble   int
	// Winner is the option that observing the cell next would draw, or -1 if the next step cannot observe it.
	Winner int
}

// Odds are an option's part in its cell's entropy and draw.
type Odds struct {
	Option int
	// Weight is in the units of the sliders.
	Weight, Chance, Bits float64
	// In the draw, the option with the least Time, -ln(Luck) / Weight, wins.
	Luck, Time float64
	// Barred says that a count keeps it out of the draw.
	Barred bool
}

// Cell describes a cell.
func (s *Session) Cell(shown Shown, cell int) *Cell {
	options, weights, settings := shown.Wave().Options(cell), shown.Weights(), s.Settings(shown.Steps())
	c := &Cell{Index: cell, At: s.Board.Place(cell), Entropy: weights.Entropy(options), DecidedAt: -1, Trouble: shown.Trouble(cell), Winner: -1}
	if options.Count() == 1 {
		if c.DecidedAt = shown.DecidedAt(cell); c.DecidedAt < 0 { // until this step empties it
			c.DecidedAt = shown.Steps()
		}
	}
	total := weights.Total(options)
	for option := range options.All() {
		o := Odds{Option: option, Weight: 1, Chance: weights.Of(option) / total, Luck: shown.Luck(cell, option)}
		for _, dial := range s.Board.Options[option].Dials {
			o.Weight *= settings[dial]
		}
		o.Bits, o.Time = max(-o.Chance*exact.Log2(o.Chance), 0), -math.Log(o.Luck)/o.Weight
		c.Odds, c.Total = append(c.Odds, o), c.Total+o.Weight
	}
	if shown.Whole() && len(c.Odds) > 0 && shown.CanChoose(cell, options.First()) {
		c.Winner = shown.Draw(cell)
		for i, o := range c.Odds {
			c.Odds[i].Barred = !shown.Favoured(cell).Has(o.Option)
		}
	}
	sort.SliceStable(c.Odds, func(a, b int) bool { return c.Odds[a].Chance > c.Odds[b].Chance })
	return c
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
	guess := shown.Suppose(cell, wfc.SetOf(len(s.Board.Options), option))
	defer guess.Retract()
	p := &Preview{Option: option, Emptied: guess.Emptied}
	p.Narrowed, p.Lost = guess.Narrowed()
	return p
}

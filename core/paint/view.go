package paint

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strconv"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// A View is a way of looking at a run.
type View string

// The views.
const (
	Picture View = "picture"
	Entropy View = "entropy"
	Options View = "options"
	Order   View = "order"
	Trouble View = "trouble"
)

// Views lists them all.
var Views = []View{Picture, Entropy, Options, Order, Trouble}

// worstTrouble is the count of contradictions at the end of its ramp.
const worstTrouble = 8

// A Wave is the cells of a solver, finished or not.
type Wave interface {
	Options(cell int) wfc.Set
	Weights() *wfc.Weights
}

// A Frame is something to paint.
type Frame struct {
	Board *model.Board
	View  View
	Wave  Wave
	// Past is needed by the Order and Trouble views.
	Past *timeline.Moment
	// Depth, if set, is how many levels of a hierarchy are shown.
	Depth int
	// Over leaves the painter's last picture in the cells that are not decided yet.
	Over bool
}

// A Legend explains a view's colours. The Picture view has none.
type Legend struct {
	Ramp      Ramp
	Low, High string
}

// Legend returns the frame's legend.
func (f *Frame) Legend() Legend {
	switch f.View {
	case Entropy:
		return Legend{Heat, "0 bits", fmt.Sprintf("%.1f bits", f.mostBits())}
	case Options:
		return Legend{Heat, "2 options", strconv.Itoa(max(len(f.Board.Options), 2))}
	case Order:
		return Legend{passage, "step 0", "step " + strconv.Itoa(f.Past.Steps())}
	case Trouble:
		return Legend{alarm, "1 contradiction", strconv.Itoa(worstTrouble) + " or more"}
	default:
		return Legend{}
	}
}

func (f *Frame) mostBits() float64 { return exact.Log2(float64(max(len(f.Board.Options), 2))) }

// level returns where on the legend's ramp a cell's past puts it, from 1 to 255, or 0 if it is not on it.
func (f *Frame) level(cell int) int {
	switch f.View {
	case Order:
		if step := f.Past.DecidedAt(cell); step >= 0 {
			return 1 + 254*step/max(f.Past.Steps(), 1)
		}
	case Trouble:
		if count := f.Past.Trouble(cell); count > 0 {
			return 1 + 254*(min(count, worstTrouble)-1)/(worstTrouble-1)
		}
	}
	return 0
}

// Tint returns the plain colour of a cell, unless the view shows its options there.
func (f *Frame) Tint(cell int) (colour color.NRGBA, plain bool) {
	options := f.Wave.Options(cell)
	return f.colour(content{options: options, level: f.level(cell)}, options.Count())
}

// meta returns the look of the meta-tile that some options lie in, if that is what to show, and whether it is all there is to show at this depth.
func (f *Frame) meta(options wfc.Set) (look *image.NRGBA, settled bool) {
	t := f.Board.Tree
	if t == nil || f.View != Picture || options.First() < 0 {
		return nil, false
	}
	choice, depth := t.Groups.Holder(options, cmp.Or(f.Depth, wfc.MaxDepth))
	if depth == 0 || choice < len(f.Board.Options) {
		return nil, false
	}
	return f.Board.Choice(choice).Look, depth == f.Depth
}

// colour returns the plain colour of a square with count options, unless the view shows their looks there.
func (f *Frame) colour(c content, count int) (colour color.NRGBA, plain bool) {
	switch {
	case f.View == Trouble && c.level > 0:
		return alarm.At(float64(c.level-1) / 254), true
	case count == 0:
		return Emptied, true
	case f.View == Order && c.level > 0:
		return passage.At(float64(c.level-1) / 254), true
	case f.View == Order:
		return open, true
	case f.View == Entropy && count > 1:
		return Heat.At(f.Wave.Weights().Entropy(c.options) / f.mostBits()), true
	case f.View == Options && count > 1:
		return Heat.At((exact.Log2(float64(count)) - 1) / max(f.mostBits()-1, 0.1)), true
	default:
		return colour, false
	}
}

package sculpt

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"sort"

	"github.com/collapselab/collapselab/core/contour"
	"github.com/collapselab/collapselab/core/motion"
	"github.com/collapselab/collapselab/core/narrate"
)

// A Probe is the energy at a point, ball by ball.
type Probe struct {
	X, Y, Energy float64
	Shares       []Share // the greatest first
}

// A Share is one ball's energy at a point, and its part of all that is given or taken there.
type Share struct {
	Ball         int
	Energy, Part float64
}

// Probe measures a point.
func (s *Session) Probe(x, y float64) *Probe {
	f, p, total := s.Field(), &Probe{X: x, Y: y}, 0.0
	for i, b := range f.Balls {
		if energy := f.Of(b, x, y); energy != 0 {
			p.Energy, total, p.Shares = p.Energy+energy, total+math.Abs(energy), append(p.Shares, Share{Ball: i, Energy: energy})
		}
	}
	for i := range p.Shares {
		p.Shares[i].Part = math.Abs(p.Shares[i].Energy) / total
	}
	sort.SliceStable(p.Shares, func(a, b int) bool { return p.Shares[a].Part > p.Shares[b].Part })
	return p
}

// Section returns the energy at even steps along the scene's line.
func (s *Session) Section(samples int) []float64 {
	f, line, energies := s.Field(), s.Scene.Section, make([]float64, samples)
	for i := range energies {
		t := float64(i) / float64(samples-1)
		energies[i] = f.At(line[0]+t*(line[2]-line[0]), line[1]+t*(line[3]-line[1]))
	}
	return energies
}

// Shapes counts the picture's outlines and holes, in words.
func (s *Session) Shapes() string {
	outlines, holes := contour.Count(s.Grid().Rings())
	return narrate.Count(outlines, "outline") + " · " + narrate.Count(holes, "hole")
}

// March tells the last step of marching squares, and returns its case, or -1 before the first.
func (s *Session) March() (told narrate.Sentence, number int) {
	g := s.Grid()
	if s.Step() == 0 {
		return narrate.Sentence{Tone: narrate.Plain, Lead: "The field is sampled.", Rest: "A corner is inside if its energy is above the threshold. Each cell will now be looked up by its four corners."}, -1
	}
	column, row := g.Cell(s.Step() - 1)
	number = g.Case(column, row)
	told = narrate.Sentence{Tone: narrate.Plain, Lead: fmt.Sprintf("Cell (%d, %d) is case %d.", column, row, number)}
	switch {
	case number == 0:
		told.Rest = "No corner is inside, so the outline misses it."
	case number == 15:
		told.Rest = "All corners are inside, so the outline misses it."
	case contour.Saddle(number):
		verdict := "not above the threshold, so they stay apart."
		if g.Mean(column, row) > g.Threshold {
			verdict = "above the threshold, so they are joined."
		}
		told.Tone, told.Rest = narrate.Recovery, fmt.Sprintf("It is a saddle, with two opposite corners inside. The mean of all four, %.2f, is %s", g.Mean(column, row), verdict)
	case g.Interpolate:
		told.Rest = "The outline crosses two edges, where a straight line between their corners' energies meets the threshold."
	default:
		told.Rest = "The outline crosses two edges, each in its middle, since interpolation is off."
	}
	return told, number
}

// Plot draws the timeline's background: a mark for each cell that the outline crosses, or for each second.
func (s *Session) Plot(img *image.NRGBA, unit int) {
	size, length := img.Rect.Size(), s.Length()
	mark := func(step, height int, c color.NRGBA) {
		for i := range unit * height {
			img.SetNRGBA(step*(size.X-2*unit)/length+i%unit, size.Y-1-i/unit, c)
		}
	}
	if s.Scene.View != "squares" {
		for frame := 0; frame <= length; frame += motion.Rate {
			mark(frame, size.Y/4, color.NRGBA{140, 146, 162, 255})
		}
		return
	}
	for step, found := s.NextLandmark(0); found; step, found = s.NextLandmark(step) {
		if contour.Saddle(s.Grid().Case(s.Grid().Cell(step - 1))) {
			mark(step, size.Y, color.NRGBA{240, 165, 40, 255})
		} else {
			mark(step, size.Y/2, color.NRGBA{84, 140, 235, 255})
		}
	}
}

package chart

import (
	"fmt"
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/experiment"
)

// Results are the runs that an experiment has made so far, with what it set out to do.
type Results struct {
	Strategies []experiment.Strategy
	Sizes      []int
	Detailed   int // the size at which single runs and bias are shown
	Runs       []experiment.Run
	Summaries  []experiment.Summary
}

// Summary returns the summary of a strategy at a size, or nil if it has no runs yet.
func (r Results) Summary(strategy experiment.Strategy, size int) *experiment.Summary {
	if i := slices.IndexFunc(r.Summaries, func(s experiment.Summary) bool { return s.Strategy == strategy && s.Size == size }); i >= 0 {
		return &r.Summaries[i]
	}
	return nil
}

// Layout returns four charts that fill a canvas: two by two, or in a column if it is narrow.
func (r Results) Layout(width, height float64) []Shape {
	columns := 2
	if height > 1.8*width {
		columns = 1
	}
	var s sheet
	for i, draw := range []func(*sheet, box){r.success, r.work, r.runs, r.bias} {
		w, h := width/float64(columns), height*float64(columns)/4
		draw(&s, box{float64(i%columns) * w, float64(i/columns) * h, w - 0.5, h})
	}
	return s.shapes
}

func (r Results) success(s *sheet, b box) {
	r.bySize(s, b, "Success rate", spanning(0, 100, false), "%", func(m *experiment.Summary) *experiment.Estimate {
		return &experiment.Estimate{Value: 100 * m.Success.Value, Low: 100 * m.Success.Low, High: 100 * m.Success.High}
	})
}

func (r Results) work(s *sheet, b box) {
	low, high := math.Inf(1), 0.0
	for _, m := range r.Summaries {
		if m.Work != nil {
			low, high = min(low, m.Work.Value), max(high, min(m.Work.High, 2*m.Work.Value))
		}
	}
	r.bySize(s, b, "Work: steps per finished cell", workAxis(low, high), "", func(m *experiment.Summary) *experiment.Estimate { return m.Work })
}

func workAxis(low, high float64) axis {
	if high > 2 {
		if a := spanning(low, high, true); a.log {
			return a
		}
	}
	return spanning(0, high, false)
}

// bySize draws a line for each strategy, with a whisker for each interval.
func (r Results) bySize(s *sheet, b box, title string, y axis, unit string, estimate func(*experiment.Summary) *experiment.Estimate) {
	first, last := float64(r.Sizes[0]), float64(r.Sizes[len(r.Sizes)-1])
	margin := max((last-first)/12, 1)
	x := axis{low: first - margin, high: last + margin}
	for _, size := range r.Sizes {
		x.ticks = append(x.ticks, float64(size))
	}
	s.frame(b, title, "grid size, cells a side", &x, &y, unit)
	for i, strategy := range r.Strategies {
		ink, joined := Ink(i), false
		var lastX, lastY float64
		for _, size := range r.Sizes {
			if m := r.Summary(strategy, size); m != nil && estimate(m) != nil {
				// Series stand a little apart, so that their whiskers do not hide each other.
				e, at := estimate(m), x.at(float64(size))+0.22*(float64(i)-float64(len(r.Strategies)-1)/2)
				if joined {
					s.line(ink, lastX, lastY, at, y.at(e.Value))
				}
				lastX, lastY, joined = at, y.at(e.Value), true
				s.line(ink, at, y.at(e.Low), at, y.at(e.High))
				s.marker(ink, lastX, lastY)
			}
		}
	}
}

func (r Results) runs(s *sheet, b box) {
	low, high := math.Inf(1), 0.0
	for _, run := range r.Runs {
		if run.Size == r.Detailed {
			low, high = min(low, run.Work()), max(high, run.Work())
		}
	}
	x, y := workAxis(low, high), axis{high: float64(len(r.Strategies))}
	s.frame(b, fmt.Sprintf("Every run at %d × %[1]d; click one", r.Detailed), "steps per cell; × is a run that failed", &x, &y, "")
	row := func(strategy int) float64 { return y.high - float64(strategy) - 0.5 }
	for i := range r.Strategies {
		s.marker(Ink(i), x.from-1, y.at(row(i)))
	}
	for i, run := range r.Runs {
		if run.Size == r.Detailed {
			strategy, kind := slices.Index(r.Strategies, run.Strategy), Dot
			if run.Bias == nil {
				kind = Cross
			}
			scatter := 0.75 * (exact.Unit(exact.Hash(0, uint64(run.Seed))) - 0.5)
			s.shapes = append(s.shapes, Shape{Kind: kind, Ink: Ink(strategy), X: x.at(run.Work()), Y: y.at(row(strategy) + scatter), Run: &r.Runs[i]})
		}
	}
}

func (r Results) bias(s *sheet, b box) {
	reach := 2.0
	for _, m := range r.Summaries {
		if m.Size == r.Detailed && m.Straight != nil {
			reach = max(reach, -m.Straight.Low, m.Straight.High, -m.Diagonal.Low, m.Diagonal.High)
		}
	}
	x, y := spanning(-min(reach, 100), min(reach, 100), false), axis{high: 2}
	s.frame(b, fmt.Sprintf("Directional bias at %d × %[1]d", r.Detailed), "more alike neighbours, percentage points", &x, &y, "")
	s.line(Quiet, x.at(0), y.from, x.at(0), y.to)
	s.line(Faint, x.from, y.at(1), x.to, y.at(1))
	for half, ends := range [][2]string{{"along |", "along —"}, {"along /", `along \`}} {
		top := 2 - float64(half)
		s.text(Label, Quiet, x.from+0.3, y.at(top)+0.6, "left", ends[0])
		s.text(Label, Quiet, x.to-0.3, y.at(top)+0.6, "right", ends[1])
		for i, strategy := range r.Strategies {
			if m := r.Summary(strategy, r.Detailed); m != nil && m.Straight != nil {
				e, at := []*experiment.Estimate{m.Straight, m.Diagonal}[half], y.at(top-0.15-0.85*float64(i+1)/float64(len(r.Strategies)+1))
				s.line(Ink(i), x.at(e.Low), at, x.at(e.High), at)
				s.marker(Ink(i), x.at(e.Value), at)
			}
		}
	}
}

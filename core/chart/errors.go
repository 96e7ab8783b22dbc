package chart

import (
	"math"

	"github.com/collapselab/collapselab/core/lod"
)

// finest is the least error that is plotted. Below it a model is as good as exact.
const finest = 1e-5

// Errors plots each method's error against its triangles, with a Cross for the level on show.
func Errors(curves [][]lod.Reading, shown lod.Reading, width, height float64) []Shape {
	fewest, most, least, worst := math.Inf(1), 0.0, math.Inf(1), 0.0
	for _, curve := range curves {
		for _, r := range curve {
			fewest, most, least, worst = min(fewest, float64(r.Triangles)), max(most, float64(r.Triangles)), min(least, r.RMS), max(worst, r.RMS)
		}
	}
	if most == 0 {
		return nil
	}
	least = max(least, finest)
	x, y := spanning(fewest, max(most, 13*fewest), true), spanning(100*least, 100*max(worst, 13*least), true)
	var s sheet
	s.frame(box{0, -1.8, width, height + 2.4}, "", "triangles", &x, &y, "%")
	for method, curve := range curves {
		for i, r := range curve {
			if i > 0 {
				s.line(Ink(method), x.at(float64(curve[i-1].Triangles)), y.at(100*curve[i-1].RMS), x.at(float64(r.Triangles)), y.at(100*r.RMS))
			}
		}
	}
	if shown.Triangles > 0 {
		s.shapes = append(s.shapes, Shape{Kind: Cross, Ink: Strong, X: x.at(float64(shown.Triangles)), Y: y.at(100 * shown.RMS)})
	}
	return s.shapes
}

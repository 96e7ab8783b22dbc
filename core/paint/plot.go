package paint

import (
	"image"
	"image/color"

	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// The plot's colours show on light and dark grounds. Each kind of mark also has a lane of its own.
var (
	plotArea  = color.NRGBA{84, 140, 235, 110}
	plotLine  = color.NRGBA{84, 140, 235, 255}
	plotEdit  = color.NRGBA{168, 120, 240, 255}
	plotLanes = []color.NRGBA{Emptied, {240, 165, 40, 255}, {40, 185, 165, 255}} // contradictions, backtracks, repairs
	plotStart = color.NRGBA{140, 146, 162, 255}
)

// plotKinds has the lane of each action's mark. Past the lanes is a line from top to bottom.
var plotKinds = [...]int{wfc.Backtracked: 1, wfc.Repaired: 2, wfc.Kept: 2, wfc.Restarted: 3, wfc.Laid: 3, wfc.Opened: 3}

// Plot draws the entropy left over steps 0 to length into a band of an image, with marks for contradictions
// and recoveries below it and for edits above. Unit is the thickness of a thin line.
func Plot(img *image.NRGBA, band image.Rectangle, t *timeline.Timeline, length, unit int) {
	size := band.Size()
	fill := func(r image.Rectangle, c color.NRGBA) {
		r = r.Add(band.Min).Intersect(band)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				*(*[4]byte)(img.Pix[y*img.Stride+4*x:]) = [4]byte{c.R, c.G, c.B, c.A}
			}
		}
	}
	marks, lane := t.Marks(), min(6*unit, size.Y/9)
	floor, span := size.Y-len(plotLanes)*lane, max(size.X-2*unit, 1)

	heights, peak := make([]float64, 0, size.X), 1e-9
	for x := 0; x < size.X && (x*length+span/2)/span < len(marks); x++ {
		heights = append(heights, t.EntropyLeft((x*length+span/2)/span))
		peak = max(peak, heights[x])
	}
	for x, height := range heights {
		top := floor - unit - int(height/peak*float64(floor-4*unit))
		fill(image.Rect(x, top, x+1, floor), plotArea)
		fill(image.Rect(x, top, x+1, top+unit), plotLine)
	}

	last := [...]int{-1, -1, -1, -1}
	tick := func(kind, step int) {
		x := step * span / length
		if x == last[kind] {
			return
		}
		if last[kind] = x; kind == len(plotLanes) {
			fill(image.Rect(x, 0, x+unit, size.Y), plotStart)
		} else {
			fill(image.Rect(x, floor+kind*lane+unit, x+2*unit, floor+(kind+1)*lane), plotLanes[kind])
		}
	}
	for step, mark := range marks {
		if mark.Contradiction() {
			tick(0, step)
		}
		if kind := plotKinds[mark.Action()]; kind > 0 {
			tick(kind, step)
		}
	}
	for _, edit := range t.Problem().Edits {
		x := min(edit.Step, 2*length) * span / length
		for y := range 4 * unit {
			fill(image.Rect(x-4*unit+y, y, x+4*unit-y, y+1), plotEdit)
		}
	}
}

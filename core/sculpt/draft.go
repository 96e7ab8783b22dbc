package sculpt

import "time"

// paintBudget leaves the rest of a frame to the browser.
const paintBudget = 8 * time.Millisecond

// How many pictures in a row make a draft coarser or finer. One slow one may be the garbage collector's fault.
const slowStreak, quickStreak = 3, 30

// Each scale takes at least half the time of the one before.
var draftScales = []float64{1, 0.75, 0.55, 0.4}

// A Draft picks the scale of the picture on the page. While a moving picture cannot be painted in time, it lowers that.
type Draft struct{ level, slow, quick int }

// Scale returns the scale for a screen that gives each pixel of the scene a pitch. No more is painted than can be seen.
func (d *Draft) Scale(pitch float64, moving bool) float64 {
	if !moving {
		*d = Draft{}
	}
	return min(pitch, 1) * draftScales[d.level]
}

// Took notes the time of a picture.
func (d *Draft) Took(painting time.Duration) {
	if d.slow++; painting <= paintBudget {
		d.slow = 0
	}
	if d.quick++; painting > paintBudget/2 {
		d.quick = 0
	}
	if d.slow == slowStreak {
		*d = Draft{level: min(d.level+1, len(draftScales)-1)}
	} else if d.quick == quickStreak {
		*d = Draft{level: max(d.level-1, 0)}
	}
}

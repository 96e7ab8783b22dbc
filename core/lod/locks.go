package lod

import (
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/mesh"
)

// A Lock is a ball, as x, y, z and radius. The edges that it touches never go.
type Lock [4]float64

// NewLock returns one with few digits, so that a link stays short.
func NewLock(centre mesh.Vec, radius float64) (l Lock) {
	scale := math.Pow(10, 2-math.Floor(math.Log10(radius)))
	for i, x := range [...]float64{centre.X, centre.Y, centre.Z, radius} {
		l[i] = math.Round(x*scale) / scale
	}
	return l
}

// Unlock returns the locks that no ball of a stroke reaches well into.
func Unlock(locks, stroke []Lock) []Lock {
	return slices.DeleteFunc(slices.Clone(locks), func(l Lock) bool {
		return slices.ContainsFunc(stroke, func(dab Lock) bool { return dab.Centre().Sub(l.Centre()).Len() < max(dab[3], l[3])+min(dab[3], l[3])/2 })
	})
}

// Centre returns the middle of the ball.
func (l Lock) Centre() mesh.Vec { return vec{X: l[0], Y: l[1], Z: l[2]} }

func (w *web) lock(locks []Lock, progress Progress) {
	if len(locks) == 0 {
		return
	}
	// The distance from an edge that is clear of all locks also clears the next ones near by.
	var clearAt vec
	var clearance float64
	for p := range w.points {
		progress.at(p, len(w.points), 0.15, 0.15)
		for _, s := range w.ring(int32(p)) {
			a, b := &w.points[p], &w.points[s.next]
			if max(a.at.Sub(clearAt).Len(), b.at.Sub(clearAt).Len()) < clearance || a.hold == Locked && b.hold == Locked {
				continue
			}
			clearAt, clearance = a.at, math.Inf(1)
			for _, l := range locks {
				clearance = min(clearance, a.at.Towards(b.at, l.Centre().Along(a.at, b.at)).Sub(l.Centre()).Len()-l[3])
				if clearance <= 0 {
					a.hold, b.hold = Locked, Locked
					break
				}
			}
		}
	}
}

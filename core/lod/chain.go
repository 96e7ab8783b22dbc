package lod

import "github.com/collapselab/collapselab/core/mesh"

// Halvings returns the steps from the first to a last one, each of which leaves about half the triangles of the one before.
func (r *Recording) Halvings(last int) []int {
	steps := []int{0}
	for count := r.Count(0) / 2; 3*count > 4*r.Count(last); count /= 2 {
		if step := r.StepFor(count); step > steps[len(steps)-1] && step < last {
			steps = append(steps, step)
		}
	}
	if last > 0 {
		steps = append(steps, last)
	}
	return steps
}

// roughSamples are enough to tell levels apart.
const roughSamples = 2000

// A Reading is the error at a count of triangles.
type Reading struct {
	Triangles int
	Error
}

// Curve returns the error at each halving, as recorded.
func (r *Recording) Curve(progress Progress) (curve []Reading) {
	for _, step := range r.Halvings(r.Last())[1:] {
		e, _ := r.Measure(r.Level(step), roughSamples, progress)
		curve = append(curve, Reading{r.Count(step), e})
	}
	return curve
}

// A Chain is levels for a game to choose from, the finest first.
type Chain []Link

// A Link is a level, its largest error in the model's units, and where its vertices lie in the next level.
type Link struct {
	*mesh.Mesh
	Error   float64
	Targets [][3]float32
}

// Chain returns the halvings down to a count of triangles.
func (r *Recording) Chain(fewest int, progress Progress) Chain {
	steps := r.Halvings(r.StepFor(fewest))
	chain := make(Chain, len(steps))
	for i, step := range steps {
		level := r.Level(step)
		if chain[i] = (Link{Mesh: level, Targets: level.Positions}); i > 0 {
			e, _ := r.Measure(level, roughSamples, progress)
			chain[i].Error, chain[i-1].Targets = max(e.Max*r.Size, chain[i-1].Error), r.Morph(steps[i-1], step, level)
		}
	}
	return chain
}

// Choose returns the coarsest level whose error is within a limit, and how far it may be morphed to the next and still be.
func (c Chain) Choose(limit float64) (level int, morph float64) {
	for level+1 < len(c) && c[level+1].Error <= limit {
		level++
	}
	if level+1 < len(c) {
		morph = (limit - c[level].Error) / (c[level+1].Error - c[level].Error)
	}
	return level, morph
}

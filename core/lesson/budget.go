package lesson

import (
	"slices"

	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
)

// budget judges a level of detail by its triangles and its error.
func budget(set, done *scene.Mesh, task *scene.Task, files scene.Finder) (Verdict, error) {
	if set.Mesh != done.Mesh || set.Crease != done.Crease || !slices.Equal(set.Locks, done.Locks) {
		return changedTooMuch("the method and the triangles"), nil
	}
	r, err := done.Record(files, nil)
	if err != nil {
		return Verdict{}, err
	}
	step := r.StepFor(done.Wanted(r))
	level := r.Finished(step, nil)
	e, _ := r.Measure(level, lod.Samples(level), nil)
	has := "It has " + narrate.Count(r.Count(step), "triangle") + ", and an error of " + narrate.Fine(e.RMS)
	switch {
	case r.Count(step) > task.Most:
		return wrong("%s. That is too many triangles.", has), nil
	case e.RMS > task.Share:
		return wrong("%s. That error is too large.", has), nil
	default:
		return right("%s.", has), nil
	}
}

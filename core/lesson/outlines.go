package lesson

import (
	"bytes"

	"github.com/collapselab/collapselab/core/contour"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
)

func outlines(set, done *scene.Metaballs, task *scene.Task) (Verdict, error) {
	fixed := func(s scene.Metaballs) []byte {
		return scene.Marshal(&scene.Metaballs{
			Head: scene.Head{Lab: s.Lab}, Width: s.Width, Height: s.Height, Kernel: s.Kernel, Radius: s.Radius, Threshold: s.Threshold,
		})
	}
	if !bytes.Equal(fixed(*set), fixed(*done)) {
		return changedTooMuch("the balls"), nil
	}
	closely := *done
	if closely.View == "squares" {
		closely.View, closely.Step = "picture", nil
	}
	rings, err := closely.Rings()
	shapes, holes := contour.Count(rings)
	feedback := "The picture has " + narrate.Count(shapes, "outline") + " and " + narrate.Count(holes, "hole") + "."
	return Verdict{Correct: shapes == task.Outlines && holes == task.Holes, Feedback: feedback}, err
}

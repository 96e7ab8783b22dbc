package timeline_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
)

// Seeking only sets the goal. Work gets there, forwards or backwards.
func Example() {
	s, _ := scene.Parse([]byte(`{"lab":"tiled","example":"coast","width":6,"height":6}`))
	_, problem, _ := scene.Prepare(s.(scene.Collapse), scene.Files{})
	line := timeline.New(problem)
	for _, step := range []int{timeline.End, 3} {
		line.Seek(step)
		for line.Work() { // a page does this between frames
		}
		now, _ := line.Now()
		fmt.Println("step", now.Steps(), "has", now.Decided(), "of", now.Cells(), "cells decided")
	}
	// Output:
	// step 36 has 36 of 36 cells decided
	// step 3 has 3 of 36 cells decided
}

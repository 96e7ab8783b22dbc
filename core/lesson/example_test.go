package lesson_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/scene"
)

// The first lesson asks what a cell two away from the sea can still be.
func Example() {
	s := lesson.Restart(lesson.Course()[0]) // a copy, since the course is shared
	for _, tiles := range [][]string{{"Sea 0", "Coast 0"}, {"Sea 0", "Coast 0", "Land 0"}} {
		lesson.WithAnswer(s, func(a *scene.Answer) { a.Tiles = tiles })
		verdict, _ := lesson.Check(s, scene.Files{})
		fmt.Println(verdict.Correct, verdict.Feedback)
	}
	// Output:
	// false Nothing that you ticked is wrong, but you missed 1 tile.
	// true At step 1, (4, 2) has 3 tiles left.
}

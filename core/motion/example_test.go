package motion_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/metaball"
	"github.com/collapselab/collapselab/core/motion"
)

// Drift needs no earlier frames, and ends where it began.
func Example() {
	box := motion.Box{Width: 640, Height: 480, Seed: 1}
	start := []metaball.Ball{{X: 100, Y: 200, Power: 50}}
	for _, frame := range []int{0, motion.Rate, motion.Frames} {
		ball := box.Move(motion.Drift, start, frame)[0]
		fmt.Printf("frame %d: (%.0f, %.0f)\n", frame, ball.X, ball.Y)
	}
	// Output:
	// frame 0: (100, 200)
	// frame 60: (15, 264)
	// frame 3600: (100, 200)
}

package sculpt_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sculpt"
)

// Two drops merge when one is moved near the other.
func Example() {
	s := scene.NewMetaballs()
	s.Width, s.Height = 200, 100
	var session sculpt.Session
	for _, x := range []float64{160, 80} {
		s = scene.Clone(s).(*scene.Metaballs) // the session keeps the one that it shows
		s.Balls = scene.Balls{{X: 40, Y: 50, Power: 50, Color: "#ffffff"}, {X: x, Y: 50, Power: 50, Color: "#ffffff"}}
		_ = session.Show(s)
		fmt.Println(session.Shapes())
	}
	// Output:
	// 2 outlines · 0 holes
	// 1 outline · 0 holes
}

package explore_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/scene"
)

// Two searches race on one timeline. The fewest steps are not the cheapest path.
func Example() {
	race, _ := scene.Parse([]byte(`{"lab":"maze","map":"textbook","diagonal":3,"cutCorners":true,
		"view":"race","race":["bfs","dijkstra"]}`))
	var session explore.Session
	_ = session.Show(race.(*scene.Maze), nil)
	for session.Work() { // a page does this between frames
	}
	for _, lane := range session.Lanes {
		fmt.Println(lane.Asked, lane.End.Result())
	}
	// Output:
	// bfs 3 steps at cost 7
	// dijkstra 5 steps at cost 5
}

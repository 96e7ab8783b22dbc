package movingai_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/movingai"
)

// A scenario lists routes on a map, each with its best cost.
func Example() {
	grid, _ := movingai.ReadMap([]byte("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n"))
	fmt.Printf("%d %d\n", grid.Row(0), grid.Row(1))
	routes, _ := movingai.ReadScenario([]byte("version 1\n0\ttiny.map\t3\t2\t0\t0\t2\t0\t4\n"))
	for _, route := range routes {
		fmt.Println(route.From, "to", route.To, "costs", route.Optimal)
	}
	// Output:
	// [1 0 1] [1 1 1]
	// (0,0) to (2,0) costs 4
}

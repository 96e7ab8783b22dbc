package tiled_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/square"
)

// One rule also allows its turns and mirrors: grass lies along either side of a road, whichever way that runs.
func Example() {
	set := tiled.Set{
		Tiles: []tiled.Tile{
			{Name: "grass", Symmetry: 'X', Weight: 1, Looks: tiled.Symmetry('X').Looks(square.New(2))},
			{Name: "road", Symmetry: 'I', Weight: 1, Looks: tiled.Symmetry('I').Looks(square.New(2))},
		},
		Rules: []tiled.Rule{{Left: tiled.Pose{Tile: 0}, Right: tiled.Pose{Tile: 1}}},
	}
	m, _ := set.Model("")
	for side, allowed := range m.Neighbours(0) {
		fmt.Println([]string{"left of", "right of", "above", "below"}[side], "grass:", m.Options[allowed.First()].Name)
	}
	// Output:
	// left of grass: road 0
	// right of grass: road 0
	// above grass: road 1
	// below grass: road 1
}

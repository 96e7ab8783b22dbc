package watch

import (
	"testing"

	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/scene"
)

func TestARunBecomesTheSameMazeFromThePageAndFromAWorker(t *testing.T) {
	parsed, _ := scene.Parse([]byte(`{"lab":"tiled","example":"coast"}`))
	tiles, s := parsed.(scene.Collapse), &Session{}
	if err := s.Show(tiles, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := s.AsMaze(nil); err == nil {
		t.Error("an unfinished picture became a maze")
	}
	glimpses := 0
	last, _ := Follow(tiles, scene.Files{}, func() bool { return true }, func(Glimpse) { glimpses++ })
	for s.Work() {
		continue
	}
	result, _ := tiles.Run(scene.Files{})
	for _, g := range []*Glimpse{nil, &last} {
		d, err := s.AsMaze(g)
		if err != nil || glimpses == 0 {
			t.Fatal(err, glimpses)
		}
		m := d.Scene.(*scene.Maze)
		for colour, name := range m.Names {
			if name == "Sea" {
				m.Walls = []string{colour}
			}
		}
		grid, _ := new(scene.Surveyor).Grid(m, d.Files)
		for cell, tile := range result.(scene.TiledResult).Tiles {
			if (*tile == "Sea 0") != (grid.Costs[cell] == maze.Wall) {
				t.Fatalf("cell %d is %s, and costs %d", cell, *tile, grid.Costs[cell])
			}
		}
	}
}

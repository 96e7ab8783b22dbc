package tmx_test

import (
	"fmt"
	"image/color"

	"github.com/collapselab/collapselab/core/format/tmx"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/square"
)

// Reading a map learns which of its tiles may touch.
func Example() {
	sea := tiled.UprightTile("sea", 1, square.Dot(color.NRGBA{B: 255, A: 255}))
	land := tiled.UprightTile("land", 1, square.Dot(color.NRGBA{G: 255, A: 255}))
	row := []tiled.Pose{{Tile: 0}, {Tile: 0}, {Tile: 1}}
	text, sheet, _ := tmx.Write(&tiled.Set{Tiles: []tiled.Tile{sea, land}}, row, 3)
	set, _ := tmx.Read(text, "shore.tmx", func(name string) ([]byte, bool) { return sheet, name == tmx.SheetName })
	for _, rule := range set.Rules {
		fmt.Println(set.Label(rule.Left), "left of", set.Label(rule.Right))
	}
	// Output:
	// sea left of sea
	// sea left of land
}

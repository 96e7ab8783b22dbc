package scene_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/scene"
)

// A scene is JSON, and its link gives the same run again.
func Example() {
	s, _ := scene.Parse([]byte(`{"lab":"tiled","example":"coast","width":4,"height":1,"seed":3}`))
	opened, _ := scene.Open(scene.Document{Scene: s}.Link())
	for _, s := range []scene.Scene{s, opened.Scene} {
		result, _ := s.Run(scene.Files{}) // the example map is built in, so there are no files
		picture := result.(scene.TiledResult)
		fmt.Print(picture.Status, ":")
		for _, tile := range picture.Tiles {
			fmt.Printf(" %q", *tile)
		}
		fmt.Println()
	}
	// Output:
	// solved: "Land 0" "Coast 0" "Sea 0" "Sea 0"
	// solved: "Land 0" "Coast 0" "Sea 0" "Sea 0"
}

package desk_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/desk"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
)

// An edit can be undone, and one that is refused changes nothing.
func Example() {
	var session watch.Session
	d := desk.Desk{Show: func(doc scene.Document) (player.Track, error) {
		return &session, session.Show(doc.Scene.(scene.Collapse), doc.Files)
	}}
	start, _ := scene.Parse([]byte(`{"lab":"tiled","example":"coast","width":8,"height":8}`))
	_ = d.Load(scene.Document{Scene: start})
	for _, width := range []int{12, -1} {
		err := d.Edit(func(s scene.Scene) { s.(*scene.Tiled).Width = width })
		fmt.Println(session.Board.Width, err)
	}
	_ = d.Undo()
	fmt.Println(session.Board.Width)
	// Output:
	// 12 <nil>
	// 12 width: -1 is out of range; use 1 to 2048
	// 8
}

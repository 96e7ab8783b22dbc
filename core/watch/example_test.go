package watch_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
)

// A page shows a scene, seeks a step, and works until it is there.
func Example() {
	s, _ := scene.Parse([]byte(`{"lab":"tiled","example":"coast","width":6,"height":6}`))
	var session watch.Session
	_ = session.Show(s.(scene.Collapse), nil)
	session.Seek(player.Position{Step: 3})
	for session.Work() { // a page does this between frames
	}
	report := session.Report(session.Now())
	fmt.Println(report.Decided, "of", report.Cells, "cells decided")
	fmt.Println(report.Summary())
	// Output:
	// 3 of 36 cells decided
	// 8% decided · 0 contradictions
}

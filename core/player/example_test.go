package player_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
)

// tenSteps is a track with nothing to work out.
type tenSteps struct{}

func (tenSteps) Seek(player.Position)         {}
func (tenSteps) Known() (int, bool)           { return 10, true }
func (tenSteps) Ticks() int                   { return 0 }
func (tenSteps) NextLandmark(int) (int, bool) { return 0, false }

// The caller says how much time has passed, and playback stops at the end.
func Example() {
	var p player.Player
	p.Load(tenSteps{}, &scene.Head{})
	p.SetSpeed(4)
	for range 3 {
		p.Advance(1)
		fmt.Println(p.Step(), p.Playing())
	}
	p.Back()
	fmt.Println(p.Step(), p.Playing())
	// Output:
	// 4 true
	// 8 true
	// 10 false
	// 9 false
}

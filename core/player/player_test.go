package player

import (
	"slices"
	"testing"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
)

type track struct {
	at, tick, known, landmark int
	ended                     bool
}

func (t *track) Seek(to Position)                  { t.at, t.tick = to.Step, min(to.Tick, 2) }
func (t *track) Ticks() int                        { return 3 }
func (t *track) Known() (int, bool)                { return t.known, t.ended }
func (t *track) NextLandmark(step int) (int, bool) { return t.landmark, t.landmark > step }

func bookmark(p *Player) (head scene.Head) {
	p.Bookmark(&head)
	return head
}

func TestSlowMotionGoesThroughEveryTickBothWays(t *testing.T) {
	run, p := &track{known: 2, ended: true}, Player{}
	p.Load(run, &scene.Head{Step: new(0), Tick: new(0)})
	for i := range 9 {
		if run.at != i/3 || run.tick != i%3 || p.AtStart() != (i == 0) || p.AtEnd() != (i == 8) {
			t.Fatalf("after %d ticks forward it is at step %d, tick %d", i, run.at, run.tick)
		}
		p.Forward()
	}
	for i := 7; i >= -1; i-- {
		if p.Back(); run.at != max(i, 0)/3 || run.tick != max(i, 0)%3 {
			t.Fatalf("going back to %d it is at step %d, tick %d", i, run.at, run.tick)
		}
	}
	p.Play()
	for range 4 {
		p.Advance(0.5)
	}
	if head := bookmark(&p); *head.Step != 1 || *head.Tick != 1 {
		t.Fatalf("two seconds of playback get to step %d, tick %d", *head.Step, *head.Tick)
	}
}

func TestPlaybackKeepsItsSpeedWaitsForTheTrackAndStopsAtTheEnd(t *testing.T) {
	run, p := &track{known: 30}, Player{}
	p.Load(run, &scene.Head{})
	p.SetSpeed(10)
	for range 16 {
		p.Advance(0.125)
	}
	if run.at != 20 {
		t.Fatalf("at step %d after 2 s at 10 steps a second", run.at)
	}
	if p.Advance(60); run.at != 30 || !p.Playing() {
		t.Fatalf("at step %d of an unfinished track, playing: %v", run.at, p.Playing())
	}
	run.known, run.ended = 35, true
	if p.Advance(60); run.at != 35 || p.Playing() || *bookmark(&p).Step != scene.End {
		t.Fatalf("at step %d of a finished track, playing: %v", run.at, p.Playing())
	}
	if p.Play(); run.at != 0 || bookmark(&p).Step != nil {
		t.Fatalf("a replay starts at step %d", run.at)
	}
}

func TestPlaybackLingersOnALandmarkAndTheStepAfter(t *testing.T) {
	run, p := &track{known: 14_000, ended: true, landmark: 777}, Player{}
	p.Load(run, &scene.Head{})
	var frames []int
	for range 180 {
		p.Advance(1.0 / 60)
		frames = append(frames, run.at)
	}
	for _, step := range []int{777, 778} {
		if held := len(frames) - len(slices.DeleteFunc(slices.Clone(frames), func(at int) bool { return at == step })); held < 30 {
			t.Errorf("step %d shows for %d frames", step, held)
		}
	}
	if run.at < 1500 {
		t.Errorf("playback only got to step %d", run.at)
	}
}

func TestABookmarkComesBackPaused(t *testing.T) {
	run, p := &track{known: 50}, Player{}
	for step, want := range map[int]int{0: 0, 12: 12, scene.End: timeline.End} {
		if p.Load(run, &scene.Head{Step: &step}); run.at != want || p.Playing() || *bookmark(&p).Step != step {
			t.Errorf("step %d loads at %d, playing: %v", step, run.at, p.Playing())
		}
	}
}

package player

import (
	"slices"
	"testing"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
)

type track struct {
	at, known, landmark int
	ended               bool
}

func (t *track) Seek(step int)                     { t.at = step }
func (t *track) Known() (int, bool)                { return t.known, t.ended }
func (t *track) NextLandmark(step int) (int, bool) { return t.landmark, t.landmark > step }

func TestPlaybackKeepsItsSpeedWaitsForTheTrackAndStopsAtTheEnd(t *testing.T) {
	run, p := &track{known: 30}, Player{}
	p.Load(run, nil)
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
	if p.Advance(60); run.at != 35 || p.Playing() || *p.Bookmark() != scene.End {
		t.Fatalf("at step %d of a finished track, playing: %v", run.at, p.Playing())
	}
	if p.Play(); run.at != 0 || p.Bookmark() != nil {
		t.Fatalf("a replay starts at step %d", run.at)
	}
}

func TestPlaybackLingersOnALandmarkAndTheStepAfter(t *testing.T) {
	run, p := &track{known: 14_000, ended: true, landmark: 777}, Player{}
	p.Load(run, nil)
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
		if p.Load(run, &step); run.at != want || p.Playing() || *p.Bookmark() != step {
			t.Errorf("step %d loads at %d, playing: %v", step, run.at, p.Playing())
		}
	}
}

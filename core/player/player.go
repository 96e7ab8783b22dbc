// Package player is the clock of the shared timeline: which step is shown, and how fast that moves.
package player

import (
	"math"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
)

// The range of speeds, in steps a second.
const (
	Slowest = 0.5
	Fastest = 50_000
)

// Unless a speed is chosen, a whole run takes about usualDuration, and playback lingers on a landmark
// and the step after it, so that both can be seen. It then runs freely for a while.
const (
	usualDuration = 14.0 // seconds
	lingerTime    = 0.55
	lingerRest    = 2.5
)

// A Track is a run of numbered steps, which may still be growing.
type Track interface {
	Seek(step int)
	// Known returns the last step so far, and whether the run ends there.
	Known() (step int, ended bool)
	// NextLandmark returns the first step after the given one that deserves a look.
	NextLandmark(step int) (next int, found bool)
}

// A Player moves along a track.
type Player struct {
	track   Track
	step    int // may lie past the end
	playing bool
	speed   float64 // 0 until chosen
	owed    float64 // the part of a step that has passed

	lingering int // steps still to linger on
	rested    float64
}

// Load puts the player on a track: paused at a scene's step, or without one, playing from the start.
func (p *Player) Load(track Track, step *int) {
	p.track, p.playing, p.rested = track, step == nil, lingerRest
	if p.playing {
		p.move(0)
	} else {
		p.move(scene.TimelineStep(step))
	}
}

// Bookmark returns the step to store in a scene so that Load comes back here.
func (p *Player) Bookmark() *int {
	switch {
	case p.AtEnd():
		return new(scene.End)
	case p.playing && p.step == 0:
		return nil
	default:
		return new(p.step)
	}
}

// Step returns the step that is shown, as far as the track has got.
func (p *Player) Step() int {
	known, _ := p.track.Known()
	return max(min(p.step, known), 0)
}

// AtEnd reports whether the last step is shown, or will be once it is known.
func (p *Player) AtEnd() bool {
	known, ended := p.track.Known()
	return p.step == timeline.End || ended && p.step >= known
}

// Playing reports whether time moves the player.
func (p *Player) Playing() bool { return p.playing }

// Lingering reports whether playback is holding a step for a look.
func (p *Player) Lingering() bool { return p.playing && p.lingering > 0 }

// Play starts playback, from the beginning if the run is over.
func (p *Player) Play() {
	if p.AtEnd() {
		p.move(0)
	}
	p.playing = true
}

// Seek pauses at a step.
func (p *Player) Seek(step int) {
	p.playing = false
	p.move(step)
}

// Speed returns steps a second.
func (p *Player) Speed() float64 {
	if p.speed > 0 {
		return p.speed
	}
	known, _ := p.track.Known()
	return min(max(float64(known)/usualDuration, 2), Fastest)
}

// SetSpeed chooses steps a second, or with 0, leaves the speed to the player.
func (p *Player) SetSpeed(speed float64) { p.speed = speed }

// Advance lets some seconds pass. Playback stops at the end.
func (p *Player) Advance(seconds float64) {
	if !p.playing {
		return
	}
	speed := p.Speed()
	if p.lingering > 0 {
		speed = min(speed, 1/lingerTime)
	} else {
		p.rested += seconds
	}
	steps, owed := math.Modf(p.owed + speed*seconds)
	known, _ := p.track.Known()
	next, lingering := min(p.step+int(steps), max(known, p.step)), max(p.lingering-int(steps), 0)
	if p.speed == 0 && p.rested >= lingerRest && next > p.step {
		if landmark, found := p.track.NextLandmark(p.step); found && landmark <= next {
			next, owed, lingering, p.rested = landmark, 0, 2, 0
		}
	}
	p.move(next)
	p.owed, p.lingering, p.playing = owed, lingering, !p.AtEnd()
}

func (p *Player) move(step int) {
	p.step, p.owed, p.lingering = max(step, 0), 0, 0
	p.track.Seek(p.step)
}

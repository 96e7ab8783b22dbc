// Package player is the clock of the shared timeline: which step is shown, and how fast that moves.
package player

import (
	"math"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
)

// The range of speeds, in steps a second, or in slow motion in ticks a second.
const (
	Slowest = 0.5
	Fastest = 50_000
)

// Unless a speed is chosen, a whole run takes about usualDuration, and playback lingers on a landmark
// and the step after it, so that both can be seen. It then runs freely for a while.
const (
	usualDuration  = 14.0 // seconds
	lingerTime     = 0.55
	lingerRest     = 2.5
	usualTickSpeed = 2
)

// A Position is a step, and in slow motion a tick within it. Either may lie past the end.
type Position struct {
	Step, Tick int
	Slow       bool
}

// A Track is a run of numbered steps, which may still be growing.
type Track interface {
	Seek(to Position)
	// Known returns the last step so far, and whether the run ends there.
	Known() (step int, ended bool)
	// Ticks returns how many ticks the step that was sought has, or 0 until that is known.
	Ticks() int
	// NextLandmark returns the first step after the given one that deserves a look.
	NextLandmark(step int) (next int, found bool)
}

// A Film is a track whose steps may be frames. While its Rate is above 0, that is its usual speed, and it loops.
type Film interface {
	Rate() float64
}

// A Player moves along a track.
type Player struct {
	track   Track
	at      Position
	playing bool
	speed   float64 // 0 until chosen
	owed    float64 // the part of a step that has passed

	lingering int // steps still to linger on
	rested    float64
}

// Load puts the player on a track: paused at a scene's step, or without one, playing from the start.
func (p *Player) Load(track Track, head *scene.Head) {
	if slow := head.Tick != nil; slow != p.at.Slow || track != p.track {
		p.at.Slow, p.speed = slow, 0
	}
	p.track, p.playing, p.rested = track, head.Step == nil, lingerRest
	if p.playing {
		p.move(0, 0)
	} else {
		p.move(scene.TimelineStep(head.Step), scene.TimelineStep(head.Tick))
	}
}

// Bookmark stores the position in a scene, so that Load comes back here.
func (p *Player) Bookmark(head *scene.Head) {
	stored := func(n int) *int {
		if n == timeline.End {
			n = scene.End
		}
		return &n
	}
	head.Step, head.Tick = stored(p.Sought()), nil
	if p.playing && p.at.Step == 0 {
		head.Step = nil
	}
	if p.at.Slow {
		head.Tick = stored(p.at.Tick)
	}
}

// Sought returns the step that is wanted, even while the track has yet to get there, or [timeline.End] for the last.
func (p *Player) Sought() int {
	if known, ended := p.track.Known(); ended && p.at.Step >= known {
		return timeline.End
	}
	return p.at.Step
}

// Step returns the step that is shown, as far as the track has got.
func (p *Player) Step() int {
	known, _ := p.track.Known()
	return max(min(p.at.Step, known), 0)
}

// AtStart reports whether there is nothing to go back to.
func (p *Player) AtStart() bool { return p.at.Step == 0 && (!p.at.Slow || p.tick() == 0) }

// AtEnd reports whether the last step is shown, or will be once it is known.
func (p *Player) AtEnd() bool { return p.Sought() == timeline.End && !p.WithinStep() }

// WithinStep reports whether slow motion has yet to finish the step.
func (p *Player) WithinStep() bool {
	return p.at.Slow && p.at.Tick != timeline.End && (p.track.Ticks() == 0 || p.at.Tick < p.track.Ticks()-1)
}

func (p *Player) tick() int { return min(p.at.Tick, p.track.Ticks()-1) }

// Slow reports whether the player moves a tick at a time.
func (p *Player) Slow() bool { return p.at.Slow }

// SetSlow switches slow motion, which starts by going through the present step.
func (p *Player) SetSlow(slow bool) {
	p.at.Slow, p.speed = slow, 0
	p.move(p.at.Step, 0)
}

// Playing reports whether time moves the player.
func (p *Player) Playing() bool { return p.playing }

// Lingering reports whether playback is holding a step for a look.
func (p *Player) Lingering() bool { return p.playing && p.lingering > 0 }

// Play starts playback, from the beginning if the run is over.
func (p *Player) Play() {
	if p.AtEnd() {
		p.move(0, 0)
	}
	p.playing = true
}

// Pause stops where the track has got to.
func (p *Player) Pause() {
	if p.playing = false; p.at.Step == timeline.End {
		p.move(p.Step(), p.at.Tick)
	}
}

// Seek pauses at the end of a step.
func (p *Player) Seek(step int) {
	p.playing = false
	p.move(step, timeline.End)
}

// Forward pauses one step on, or in slow motion one tick.
func (p *Player) Forward() {
	p.playing = false
	p.forward(1)
}

func (p *Player) forward(ticks int) {
	switch {
	case p.WithinStep():
		if p.track.Ticks() > 0 {
			p.move(p.at.Step, min(p.at.Tick+ticks, p.track.Ticks()-1))
		}
	case !p.AtEnd():
		p.move(p.at.Step+1, 0)
	}
}

// Back pauses one step back, or in slow motion one tick.
func (p *Player) Back() {
	switch p.playing = false; {
	case p.at.Slow && p.tick() != 0:
		if p.tick() > 0 {
			p.move(p.at.Step, p.tick()-1)
		}
	case p.Sought() == timeline.End:
		p.Seek(p.Step() - 1)
	case p.at.Step > 0:
		p.Seek(p.at.Step - 1)
	}
}

// Speed returns steps a second, or in slow motion ticks.
func (p *Player) Speed() float64 {
	switch known, _ := p.track.Known(); {
	case p.speed > 0:
		return p.speed
	case p.at.Slow:
		return usualTickSpeed
	case p.rate() > 0:
		return p.rate()
	default:
		return min(max(float64(known)/usualDuration, 2), Fastest)
	}
}

func (p *Player) rate() float64 {
	if film, ok := p.track.(Film); ok {
		return film.Rate()
	}
	return 0
}

// SetSpeed chooses the speed.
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
	// Frames of a film that nearly match the screen's would otherwise come now twice, now not at all.
	if p.rate() > 0 && math.Abs(speed*seconds-1) < 0.25 {
		seconds, p.owed = 1.001/speed, 0
	}
	due, owed := math.Modf(p.owed + speed*seconds)
	switch {
	case due == 0:
	case p.at.Slow:
		p.forward(int(due))
	default:
		p.takeSteps(int(due))
	}
	if p.AtEnd() && p.rate() > 0 {
		p.move(0, 0)
	}
	if p.playing = !p.AtEnd(); due == 0 || p.lingering == 0 {
		p.owed = owed
	}
}

func (p *Player) takeSteps(steps int) {
	known, _ := p.track.Known()
	next, lingering := min(p.at.Step+steps, max(known, p.at.Step)), max(p.lingering-steps, 0)
	if p.speed == 0 && p.rested >= lingerRest {
		if landmark, found := p.track.NextLandmark(p.at.Step); found && landmark <= next {
			next, lingering, p.rested = landmark, 2, 0
		}
	}
	p.move(next, 0)
	p.lingering = lingering
}

func (p *Player) move(step, tick int) {
	p.at.Step, p.at.Tick, p.owed, p.lingering = max(step, 0), tick, 0, 0
	p.track.Seek(p.at)
}

//go:build js && wasm

package meshes

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"
	"syscall/js"
	"time"

	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/api"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/worker"
)

// stepTime is how long a single operation takes to watch.
const stepTime = 450 * time.Millisecond

// A run is a recording, and the step of it that is shown.
type run struct {
	recorder  worker.Job
	done      float64 // the share of it
	failure   string
	recording *lod.Recording

	// goal, if set, says where the player is to go once there is a recording.
	goal    *scene.Mesh
	wanted  int // triangles
	step    int
	movedAt time.Time

	// These outlast the recording until the next has come.
	whole *lod.Recording
	shown *level
}

// A level is what the stage shows of a step. One with targets is on its way to them, or with backwards, from them.
type level struct {
	*mesh.Mesh
	step      int
	targets   [][3]float32
	backwards bool
	closeup   *lod.Closeup
}

func (l *lab) record() {
	l.recording, l.done, l.failure = nil, 0, ""
	l.forget()
	if l.goal == nil {
		l.goal = &scene.Mesh{Triangles: l.wanted}
	}
	d := l.doc
	l.recorder.Start(func(ctx context.Context) {
		value, err := worker.Follow(ctx, "record", d, func(done js.Value) {
			l.done = done.Float()
			l.app.Wake()
		})
		var made lod.Recording
		if err == nil {
			err = api.FromJS(value, &made)
		}
		if ctx.Err() != nil {
			return
		}
		if l.app.Wake(); err != nil {
			l.failure = err.Error() + "."
			return
		}
		l.recording, l.whole, l.shown, l.hands.stroke = &made, &made, nil, nil
		l.follow()
	})
}

// keep shows the level with at most so many triangles.
func (l *lab) keep(triangles int) {
	if l.recording == nil {
		l.goal = &scene.Mesh{Triangles: triangles}
	} else {
		l.app.Player.Seek(l.recording.StepFor(triangles))
	}
	l.wanted = triangles
	l.app.Wake()
}

func (l *lab) Seek(to player.Position) {
	if l.recording != nil && l.goal == nil && l.step != min(to.Step, l.recording.Last()) {
		l.step = min(to.Step, l.recording.Last())
		l.wanted = l.recording.Count(l.step)
	}
}

func (l *lab) Work() bool {
	if l.recording == nil {
		if l.app.Player.Playing() {
			l.app.Player.Pause()
		}
		return false
	}
	l.follow()
	l.plot.follow(l)
	return l.study()
}

// follow replays the recording to the step, and animates a single operation in either direction.
func (l *lab) follow() {
	r, last := l.recording, l.shown
	if goal := l.goal; goal != nil {
		l.goal = nil
		l.keep(goal.Wanted(r))
	}
	if last != nil && last.step == l.step {
		if last.targets != nil && l.phase() == 1 {
			l.shown = l.levelOf(r.Level(l.step))
		}
		return
	}
	l.shown, l.movedAt = l.levelOf(r.Level(l.step)), time.Now()
	switch next := l.shown; {
	case last == nil || browser.ReducedMotion() || l.hurrying():
	case last.step == l.step-1:
		fine := r.Level(last.step)
		next.Mesh, next.targets, next.closeup = fine, r.Morph(last.step, l.step, next.Mesh), r.Closeup(last.step, fine)
	case last.step == l.step+1:
		next.targets, next.backwards = r.Morph(l.step, last.step, r.Level(last.step)), true
	}
}

// levelOf returns the step's as it was recorded, which has yet to be studied.
func (l *lab) levelOf(m *mesh.Mesh) *level {
	l.studied = subject{}
	made := &level{Mesh: m, step: l.step}
	if l.step < l.recording.Last() {
		made.closeup = l.recording.Closeup(l.step, m)
	}
	return made
}

// phase returns how far the animation of a step has got, from 0 to 1.
func (l *lab) phase() float64 {
	seconds := stepTime.Seconds()
	if l.app.Player.Playing() && !l.app.Player.Lingering() {
		seconds = min(seconds, 0.7/l.app.Player.Speed())
	}
	return min(time.Since(l.movedAt).Seconds()/seconds, 1)
}

// morph returns how far the level on show is towards its targets.
func (l *lab) morph() float64 {
	if l.shown == nil || l.shown.targets == nil {
		return 0
	}
	t := l.phase()
	if l.shown.backwards {
		t = 1 - t
	}
	return t * t * (3 - 2*t)
}

func (l *lab) Known() (int, bool) {
	if l.recording == nil {
		return 0, false
	}
	return l.recording.Last(), true
}

func (l *lab) Ticks() int { return 1 }

func (l *lab) Length() int {
	last, _ := l.Known()
	return max(last, 1)
}

func (l *lab) NextLandmark(step int) (int, bool) {
	if l.recording == nil {
		return 0, false
	}
	steps := l.recording.Halvings(l.recording.Last())
	i, _ := slices.BinarySearch(steps, step+1)
	return steps[min(i, len(steps)-1)], i < len(steps)
}

// Plot shows the costs on a logarithmic scale.
func (l *lab) Plot(img *image.NRGBA, unit int) {
	r := l.recording
	if r == nil || r.Last() == 0 {
		return
	}
	cost := func(share float64) float64 {
		return math.Log(float64(r.Steps[1+int(share*float64(r.Last()-1))].Cost) + 1e-20)
	}
	low, high := cost(0.02)-1, cost(1)
	paint.Area(img, unit, func(share float64) float64 { return (cost(share) - low) / max(high-low, 1) })
}

func (l *lab) Summary() string {
	r := l.recording
	if r == nil {
		return ""
	}
	return fmt.Sprintf("Step %s of %s · %s", narrate.Number(l.step), narrate.Number(r.Last()), narrate.Count(r.Count(l.step), "triangle"))
}

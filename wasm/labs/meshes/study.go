//go:build js && wasm

package meshes

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/worker"
)

// restTime is how long a step has to stay before it is studied.
const restTime = 120 * time.Millisecond

// studies are what takes too long for a frame. Vertices and corners keep their numbers from level to level,
// so the last study colours the next level until its own is done.
type studies struct {
	task    *task
	subject subject // the task's
	studied subject

	reading lod.Reading
	heat    *lod.Tints
	costs   *lod.Tints
	chain   lod.Chain
}

type subject struct {
	recording *lod.Recording
	step      int
	costs     bool
	chain     bool
}

// A task is work on the page's own thread that pauses whenever it reports progress.
type task struct {
	resume func() (struct{}, bool)
	stop   func()
}

func newTask(work func(lod.Progress)) *task {
	type stopped struct{}
	resume, stop := iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (stopped{}) {
				panic(cause)
			}
		}()
		work(func(float64) {
			if !yield(struct{}{}) {
				panic(stopped{})
			}
		})
	})
	return &task{resume, stop}
}

func (s *studies) drop() {
	if s.task != nil {
		s.task.stop()
		s.task = nil
	}
}

func (s *studies) forget() {
	s.drop()
	*s = studies{}
}

func (l *lab) Ready() bool { return l.task == nil || l.app.Player.Playing() || l.hands.held }

// study does a slice of the one that is due, and reports whether there is more.
func (l *lab) study() bool {
	due := subject{recording: l.recording, step: l.step, costs: l.scene.View == "cost"}
	resting := !l.app.Player.Playing() && time.Since(l.movedAt) > restTime && l.shown.targets == nil
	if l.inField() {
		due, resting = subject{recording: l.recording, chain: true}, true
	}
	switch coloured := due.costs || l.scene.View == "error"; {
	case due == l.studied || due.chain && l.chain != nil:
		l.drop()
		return false
	case resting && (l.task == nil || l.subject != due), coloured && l.task == nil:
		l.drop()
		l.subject, l.task = due, newTask(func(progress lod.Progress) { l.examine(due, progress) })
	case l.task == nil || !resting && !coloured:
		l.app.Wake()
		return false
	}
	if _, more := l.task.resume(); !more {
		l.task, l.studied = nil, l.subject
	}
	return true
}

// fewestInChain is about the fewest triangles that still look like something.
const fewestInChain = 24

func (l *lab) examine(s subject, progress lod.Progress) {
	r := s.recording
	if s.chain {
		l.chain = r.Chain(fewestInChain, progress)
		return
	}
	if s.costs {
		l.costs = lod.CostTints(r.Costs(s.step, progress))
		if s.step != l.step {
			return
		}
	}
	finished := r.Finished(s.step, progress)
	e, heat := r.Measure(finished, lod.Samples(finished), progress)
	l.reading, l.heat = lod.Reading{Triangles: r.Count(s.step), Error: e}, lod.ErrorTints(heat)
	if s.step == l.shown.step && l.shown.targets == nil {
		l.shown = &level{Mesh: finished, step: s.step, closeup: l.shown.closeup}
	}
}

// plottedAtOnce is the most triangles for which all four methods are run unasked.
const plottedAtOnce = 150_000

// A plot has each method's errors, which a worker measures one after another.
type plot struct {
	job     worker.Job
	asked   bool
	curves  [][]lod.Reading
	version int
}

func (p *plot) reset() {
	p.job.Stop()
	p.asked, p.curves, p.version = false, nil, p.version+1
}

func (p *plot) follow(l *lab) {
	if p.asked = p.asked || l.recording.Count(0) <= plottedAtOnce; !p.asked || p.job.Running() || len(p.curves) == len(lod.Methods) {
		return
	}
	d := scene.Document{Scene: scene.Clone(l.scene), Files: l.doc.Files}
	d.Scene.(*scene.Mesh).Method = lod.Methods[len(p.curves)]
	p.job.Start(func(ctx context.Context) {
		var answer struct{ Curve []lod.Reading }
		if err := worker.Ask(ctx, "curve", d, &answer); ctx.Err() == nil {
			l.app.Report(err)
			p.curves, p.version = append(slices.Clip(p.curves), answer.Curve), p.version+1
			l.app.Wake()
		}
	})
}

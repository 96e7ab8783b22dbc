//go:build js && wasm

package cities

import (
	"fmt"
	"image"

	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
)

// An xray is the run that made one chunk. It implements [ui.Run], and without a line it has no steps.
type xray struct {
	line   *timeline.Timeline
	place  image.Point
	sought int

	land     *city.Land
	open     *city.Batch
	step     int
	sentence narrate.Sentence
	summary  string
}

func (x *xray) startXRay(s *scene.City, place image.Point) {
	maker, _ := s.City() // the scene has been checked
	chunk, problem := maker.Chunk(place)
	*x = xray{place: place, sought: x.sought, land: &city.Land{}, step: -1, sentence: narrate.Sentence{Tone: narrate.Plain, Lead: "Working…"}}
	if problem == nil {
		x.land.Put(image.Point{}, chunk)
		x.sentence = narrate.Sentence{Tone: narrate.Recovery, Lead: "No run to show.", Rest: "Every attempt at this chunk had a trap or a contradiction, so it is the plan that lies under it."}
		return
	}
	x.line = timeline.New(problem)
	x.line.Seek(x.sought)
}

// picture returns the step that was last reached.
func (x *xray) xrayPicture() (*city.Land, *city.Batch) {
	if x.line == nil {
		return x.land, nil
	}
	if m, reached := x.line.Now(); reached && m.Steps() != x.step {
		decided, open := city.XRay(m.Solver)
		x.land.Put(image.Point{}, decided)
		x.open, x.step, x.sentence = &open, m.Steps(), city.Tell(m.Solver)
		x.summary = fmt.Sprintf("Step %d · %d%% decided · %s", x.step, 100*m.Decided()/m.Cells(), narrate.Count(m.Stats().Contradictions, "contradiction"))
	}
	return x.land, x.open
}

func (x *xray) Seek(to player.Position) {
	if x.sought = to.Step; x.line != nil {
		x.line.Seek(to.Step)
	}
}

func (x *xray) Known() (step int, ended bool) {
	if x.line == nil {
		return 0, true
	}
	return x.line.Known()
}

func (x *xray) NextLandmark(step int) (int, bool) {
	if x.line == nil {
		return 0, false
	}
	return x.line.NextContradiction(step)
}

func (x *xray) Ticks() int      { return 1 }
func (x *xray) Work() bool      { return x.line != nil && x.line.Work() }
func (x *xray) Summary() string { return x.summary }

func (x *xray) Ready() bool {
	if x.line == nil {
		return true
	}
	_, reached := x.line.Now()
	return reached
}

func (x *xray) Length() int {
	known, _ := x.Known()
	return max(known, 1)
}

func (x *xray) Plot(img *image.NRGBA, unit int) {
	if x.line != nil {
		paint.Plot(img, img.Rect, x.line, x.Length(), unit)
	}
}

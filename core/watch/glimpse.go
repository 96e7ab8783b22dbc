package watch

import (
	"encoding/binary"
	"math"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// mostNearCells is the size of the largest output that the page solves itself, unless the user wants its steps.
const mostNearCells = 512 * 512

// Large reports whether an output is better solved in a worker.
func Large(s *scene.Solving) bool { return s.Width*s.Height > mostNearCells }

// WantsOnlyTheEnd reports whether a scene shows nothing that needs the steps of its run.
func WantsOnlyTheEnd(s scene.Collapse) bool {
	h, setup := scene.HeadOf(s), s.Setup()
	return scene.TimelineStep(h.Step) == timeline.End && h.Tick == nil && h.Lesson == nil && setup.View == paint.Picture && setup.Cell == nil
}

// A Glimpse is what a worker tells the page of its run.
type Glimpse struct {
	Report Report
	Status wfc.Status
	Spots  []timeline.Spot
	// Cells has two bytes for each: its option, or undecided.
	Cells []byte `json:"-" buffer:"cells"`
}

const undecided = math.MaxUint16

// Follow runs a scene to its end. Between slices of work it asks whether a glimpse is due, and then shows one.
func Follow(s scene.Collapse, files scene.Finder, due func() bool, show func(Glimpse)) (Glimpse, error) {
	const slice = 256
	board, problem, err := scene.Prepare(s, files)
	if err != nil {
		return Glimpse{}, err
	}
	m := timeline.At(problem, 0)
	for ; m.Status() == wfc.Running; m.RunTo(m.Steps() + slice) {
		if due() {
			show(glimpse(board, m))
		}
	}
	return glimpse(board, m), nil
}

func glimpse(b *model.Board, m *timeline.Moment) Glimpse {
	g := Glimpse{Report: report(b, m), Status: m.Status(), Cells: make([]byte, 2*m.Cells())}
	if g.Report.Sentence.Look = nil; g.Status == wfc.Running {
		g.Report.Sentence = narrate.Sentence{Tone: narrate.Plain, Lead: "Working…", Rest: "An output of this size is solved in the background."}
	}
	g.Spots = m.TroubleSpots(b.Columns)
	for cell := range m.Cells() {
		option := undecided
		if m.DecidedAt(cell) >= 0 {
			option = m.Options(cell).First()
		}
		binary.LittleEndian.PutUint16(g.Cells[2*cell:], uint16(option))
	}
	return g
}

// Wave returns a glimpse's cells for painting. One that is undecided counts as having every option.
func (s *Session) Wave(g *Glimpse) paint.Wave {
	return &glimpsed{g.Cells, s.Timeline.Scout().Weights(), wfc.FullSet(len(s.Board.Options)), wfc.NewSet(len(s.Board.Options))}
}

type glimpsed struct {
	cells     []byte
	weights   *wfc.Weights
	all, only wfc.Set
}

func (g *glimpsed) Weights() *wfc.Weights { return g.weights }

// Options returns a set that is good until the next call.
func (g *glimpsed) Options(cell int) wfc.Set {
	option := binary.LittleEndian.Uint16(g.cells[2*cell:])
	if option == undecided {
		return g.all
	}
	clear(g.only)
	g.only.Add(int(option))
	return g.only
}

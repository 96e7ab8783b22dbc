package scene

import (
	"cmp"
	"fmt"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// MaxExportPixels is the size of the largest exported image.
const MaxExportPixels = 8192 * 8192

// A Collapse is a scene that the solver runs on a flat grid.
type Collapse interface {
	Scene
	Source() Source
	Solver() *Solving
}

// A Source is the fields that decide a model. Equal sources and files give the same one.
type Source interface {
	Model(files Finder) (*model.Model, error)
}

// An Outcome is the part of a result that every Collapse has.
type Outcome struct {
	Status string `json:"status"`
	// Reason says why the status is not "solved".
	Reason        string         `json:"reason,omitempty"`
	Stats         Stats          `json:"stats"`
	Width         int            `json:"width"`
	Height        int            `json:"height"`
	Contradiction *Contradiction `json:"contradiction,omitempty"`
}

// Stats counts a model's options and the solver's work.
type Stats struct {
	Patterns int `json:"patterns"`
	wfc.Stats
}

// A Contradiction is the cell that was empty when a run ended.
type Contradiction struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Prepare builds a scene's board and problem.
func Prepare(s Collapse, files Finder) (*model.Board, *wfc.Problem, error) {
	m, err := s.Source().Model(files)
	if err != nil {
		return nil, nil, err
	}
	board, err := s.Solver().Board(m)
	if err != nil {
		return nil, nil, err
	}
	problem, err := s.Solver().Problem(board)
	return board, problem, err
}

func check(s Collapse, files Finder) error {
	_, _, err := Prepare(s, files)
	return err
}

func solve(s Collapse, files Finder) (*model.Board, *wfc.Solver, error) {
	board, problem, err := Prepare(s, files)
	if err != nil {
		return nil, nil, err
	}
	solver := wfc.New(problem)
	solver.Run()
	return board, solver, nil
}

func outcome(b *model.Board, s *wfc.Solver) Outcome {
	o := Outcome{Status: s.Status().String(), Stats: Stats{len(b.Options), s.Stats()}, Width: b.Width, Height: b.Height}
	if s.Status() != wfc.Solved {
		o.Reason = narrate.Step(b, s).String()
	}
	if e := s.Event(); e.Contradiction() {
		at := b.Place(e.Emptied)
		o.Contradiction = &Contradiction{X: at.X, Y: at.Y}
	}
	return o
}

// MaxScale returns the greatest scale at which a board can be exported, which may be 0.
func MaxScale(b *model.Board) int {
	scale := 0
	for side := b.Span; scale < 64 && b.Width*side*b.Height*side <= MaxExportPixels; side += b.Span {
		scale++
	}
	return scale
}

// export draws the scene's view at the scene's step.
func export(s Collapse, files Finder, format string, options ExportOptions) ([]byte, error) {
	if err := oneOf("format", format, []string{"png"}); err != nil {
		return nil, err
	}
	board, problem, err := Prepare(s, files)
	if err != nil {
		return nil, err
	}
	scale := cmp.Or(options.Scale, 1)
	if most := MaxScale(board); most == 0 {
		return nil, fmt.Errorf("width and height: a picture of %d × %d pixels is past the limit of 8192 × 8192", board.Width*board.Span, board.Height*board.Span)
	} else if scale < 1 || scale > most {
		return nil, fmt.Errorf("scale: %d is out of range for this picture; use 1 to %d", scale, most)
	}
	moment := timeline.At(problem, TimelineStep(s.head().Step))
	return picture.PNG(paint.Whole(paint.Frame{Board: board, View: s.Solver().View, Wave: moment, Past: moment}, scale))
}

// TimelineStep returns a scene's step in the form of package timeline, with none meaning the end.
func TimelineStep(step *int) int {
	if step == nil || *step == End {
		return timeline.End
	}
	return *step
}

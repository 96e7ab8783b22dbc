package scene

import (
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/core/why"
)

// A Collapse is a scene that the solver runs.
type Collapse interface {
	Scene
	Source() Source
	Setup() *Solving
}

// A Source is the fields that decide a model. Equal sources and files give the same one.
type Source interface {
	Model(files Finder) (*model.Model, error)
	// Name returns that of the sample, tileset or text.
	Name() string
}

// An Ending is the part of a result that every Collapse has.
type Ending struct {
	Status string `json:"status"`
	// Reason says why the status is not "solved".
	Reason string `json:"reason,omitempty"`
	Stats  Stats  `json:"stats"`
}

// An Outcome is the Ending of a grid.
type Outcome struct {
	Ending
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
	Point
	// Causes are choices that contradict when pinned alone, and do not without any one of them.
	// Only a run that stops at its first contradiction has them.
	Causes []Pin `json:"causes,omitempty"`
	// Conflicts are constraints that contradict before any choice, and do not without any one of them.
	Conflicts []Conflict `json:"conflicts,omitempty"`
}

// A Conflict is a constraint, and the cell at which it shows.
type Conflict struct {
	Point
	Reason string `json:"reason"`
}

// Prepare builds a scene's board and problem.
func Prepare(s Collapse, files Finder) (*model.Board, *wfc.Problem, error) {
	m, err := s.Source().Model(files)
	if err != nil {
		return nil, nil, err
	}
	board, err := s.Setup().Board(m)
	if err != nil {
		return nil, nil, err
	}
	problem, err := s.Setup().Problem(board)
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

func ending(b *model.Board, s *wfc.Solver) Ending {
	e := Ending{Status: s.Status().String(), Stats: Stats{len(b.Options), s.Stats()}}
	if s.Status() != wfc.Solved {
		e.Reason = narrate.Step(b, s).String()
	}
	return e
}

func outcome(b *model.Board, s *wfc.Solver) Outcome {
	o := Outcome{Ending: ending(b, s), Width: b.Width, Height: b.Height}
	if e := s.Event(); e.Contradiction() {
		o.Contradiction = &Contradiction{Point: Point(b.Place(e.Emptied))}
	}
	if p := s.Problem(); o.Contradiction != nil && (p.Recovery == wfc.Stop || s.Stats().Steps() == 0) {
		for _, cause := range why.Causes(p, s.Stats().Steps()) {
			if cause.Root == why.Choice {
				o.Contradiction.Causes = append(o.Contradiction.Causes, PinOf(b, cause.Cell, cause.Option))
			} else {
				o.Contradiction.Conflicts = append(o.Contradiction.Conflicts, Conflict{Point(b.Place(cause.Cell)), narrate.Cause(b, p, cause).Text})
			}
		}
	}
	return o
}

// TimelineStep returns a scene's step in the form of package timeline, with none meaning the end.
func TimelineStep(step *int) int {
	if step == nil || *step == End {
		return timeline.End
	}
	return *step
}

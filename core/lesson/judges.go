package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

// MostToTick is how many options a task can offer as an answer.
const MostToTick = 64

// runTo advances the solver to a step, and reports whether the run has one of that number.
func (e *exam) runTo(step int) bool {
	for e.solver.Status() == wfc.Running && e.solver.Stats().Steps() < step {
		e.solver.Step()
	}
	return e.solver.Stats().Steps() == step
}

func (e *exam) noSuchStep() error {
	return fmt.Errorf("lesson.task.step: the run has no step %d at which this can be asked", e.Step)
}

func (e *exam) nextCell() (Verdict, error) {
	s := e.solver
	if !e.runTo(e.Step) || s.Status() != wfc.Running || s.Event().Contradiction() {
		return Verdict{}, e.noSuchStep()
	}
	if e.answer.Cell == nil {
		return wrong("Click a cell on the grid first."), nil
	}
	cell, err := e.answer.Cell.On("", e.board)
	if err != nil {
		return wrong("That cell is not on the grid that the task is about."), nil //nolint:nilerr // it is the answer's fault
	}
	place, options := narrate.Capital(narrate.Place(e.board, cell)), s.Options(cell)
	facts := fmt.Sprintf("%s has %s and %.2f bits", place, narrate.Count(options.Count(), "option"), s.Weights().Entropy(options))
	switch next, byHand := s.Upcoming(); {
	case next < 0:
		return Verdict{}, fmt.Errorf("lesson.task.step: no cell goes next after step %d; ask about another", e.Step)
	case byHand && cell == next:
		return right("%s goes next, by a move in the scene.", place), nil
	case byHand:
		return wrong("%s, but the scene has a move for the next step.", facts), nil
	case options.Count() == 1:
		return wrong("%s is already decided at step %d.", place, e.Step), nil
	case !s.TiesForNext(cell):
		return wrong("%s, and another cell goes before it.", facts), nil
	case cell != s.Next():
		return right("%s. It ties with %s, which the seed picks.", facts, narrate.Place(e.board, s.Next())), nil
	default:
		return right("%s, and it goes next.", facts), nil
	}
}

func (e *exam) options() (Verdict, error) {
	if e.Cell == nil {
		return Verdict{}, errors.New("lesson.task.cell: this task needs a cell to ask about")
	}
	if len(e.board.Options) > MostToTick {
		return Verdict{}, fmt.Errorf("lesson.task: these rules have more than %d options to tick", MostToTick)
	}
	cell, err := e.Cell.On("lesson.task.cell", e.board)
	if err != nil {
		return Verdict{}, err
	}
	if !e.runTo(e.Step) {
		return Verdict{}, e.noSuchStep()
	}
	left, missed := e.solver.Options(cell), 0
	for i, option := range e.board.Options {
		switch ticked := slices.Contains(e.answer.Tiles, option.Name); {
		case ticked && !left.Has(i):
			return wrong("At step %d, %s is no longer possible there.", e.Step, option.Label), nil
		case !ticked && left.Has(i):
			missed++
		}
	}
	if missed > 0 {
		return wrong("Nothing that you ticked is wrong, but you missed %s.", narrate.Count(missed, e.board.Noun)), nil
	}
	return right("At step %d, %s has %s left.", e.Step, narrate.Place(e.board, cell), narrate.Count(left.Count(), e.board.Noun)), nil
}

func (e *exam) moment() (Verdict, error) {
	is := func(event wfc.Event) bool {
		action, recovery := map[string]wfc.Action{"backtrack": wfc.Backtracked, "repair": wfc.Repaired, "restart": wfc.Restarted, "block": wfc.Opened}[e.Moment]
		return recovery && event.Action == action || !recovery && event.Contradiction()
	}
	for !is(e.solver.Event()) {
		if e.solver.Status() != wfc.Running {
			return Verdict{}, fmt.Errorf("lesson.task.moment: this run has no %s; ask for another moment, or try another seed or size", e.Moment)
		}
		e.solver.Step()
	}
	switch first := e.solver.Stats().Steps(); {
	case e.answer.Step == first:
		return right("Step %d is the first %s.", first, e.Moment), nil
	case e.answer.Step >= 0 && e.answer.Step < first:
		return wrong("Up to step %d there has been no %s yet.", e.answer.Step, e.Moment), nil
	default:
		return wrong("The first %s comes earlier than this step.", e.Moment), nil
	}
}

func (e *exam) contradiction() (Verdict, error) {
	s := e.solver
	if e.Most < 1 {
		return Verdict{}, errors.New("lesson.task.most: allow at least one move")
	}
	if !e.runTo(e.Step) || s.Status() != wfc.Running || s.Event().Contradiction() {
		return Verdict{}, e.noSuchStep()
	}
	moves := 0
	for s.Status() == wfc.Running && !s.Event().Contradiction() {
		if s.Step(); s.Event().Move != wfc.Made {
			return wrong("After %s of yours, every cell still has an option. The solver takes step %d, so moves after that do not count.", narrate.Count(moves, "move"), s.Stats().Steps()), nil
		}
		moves++
	}
	switch {
	case !s.Event().Contradiction():
		return wrong("Your moves finished the picture without a contradiction."), nil
	case moves > e.Most:
		return wrong("That is a contradiction, but it took %d moves.", moves), nil
	default:
		return right("After %s, nothing fits at %s.", narrate.Count(moves, "move"), narrate.Place(e.board, s.Event().Emptied)), nil
	}
}

func (e *exam) share() (Verdict, error) {
	dial := slices.IndexFunc(e.board.Dials, func(d model.Dial) bool { return d.Name == e.Tile })
	if dial < 0 || !(e.Share > 0 && e.Share <= 1) {
		return Verdict{}, fmt.Errorf("lesson.task: it needs a tile of these rules and a share above 0, not %.300q and %v", e.Tile, e.Share)
	}
	if e.solver.Run() != wfc.Solved {
		return wrong("With these weights the picture is never finished."), nil
	}
	got := e.board.Shares(e.board.Uses(e.solver))[dial]
	d := e.board.Dials[dial]
	feedback := fmt.Sprintf("%s covers %.1f%% of the %s", narrate.Capital(d.Label), 100*got, cmp.Or(d.Parent, "finished picture"))
	if got < e.Share {
		return wrong("%s, which is not enough.", feedback), nil
	}
	return right("%s.", feedback), nil
}

func (e *exam) finish() (Verdict, error) {
	status, stats := e.solver.Run(), e.solver.Stats()
	work := narrate.Count(stats.Steps(), "step") + " and " + narrate.Count(stats.Contradictions, "contradiction")
	switch {
	case status != wfc.Solved:
		return wrong("The run ends unfinished, after %s.", work), nil
	case e.Most > 0 && stats.Steps() > e.Most:
		return wrong("It finishes, but only after %s.", work), nil
	default:
		return right("It finishes after %s.", work), nil
	}
}

// Goal spells out what a task checks, since its question may say anything.
func Goal(t *scene.Task) string {
	switch t.Kind {
	case "next-cell":
		return fmt.Sprintf("Select the cell that the solver would take after step %d.", t.Step)
	case "options":
		return fmt.Sprintf("Tick all that it can have at step %d.", t.Step)
	case "contradiction":
		return fmt.Sprintf("Make up to %s, one after another, from step %d.", narrate.Count(t.Most, "move"), t.Step)
	case "share":
		return fmt.Sprintf("The goal: at least %s %.60s, by weights alone.", narrate.Percent(t.Share), t.Tile)
	case "outlines":
		return "The goal: " + narrate.Count(t.Outlines, "outline") + " and " + narrate.Count(t.Holes, "hole") + ", by the balls alone."
	case "budget":
		return "The goal: at most " + narrate.Count(t.Most, "triangle") + ", with an rms error of at most " + narrate.Fine(t.Share) + "."
	case "cheapest":
		return "You may change only the search."
	case "mislead":
		return "You may only draw, and move A and B."
	case "moment":
		return "Pause at the first " + t.Moment + "."
	default:
		if t.Most > 0 {
			return "The goal: finished within " + narrate.Count(t.Most, "step") + ", by strategy alone."
		}
		return "The goal: a finished picture, by strategy alone."
	}
}

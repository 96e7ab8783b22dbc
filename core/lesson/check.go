package lesson

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Verdict is the result of checking an answer.
type Verdict struct {
	Correct  bool   `json:"correct"`
	Feedback string `json:"feedback"`
	// Hint comes with a wrong answer.
	Hint string `json:"hint,omitempty"`
}

func right(format string, args ...any) Verdict {
	return Verdict{Correct: true, Feedback: fmt.Sprintf(format, args...)}
}

func wrong(format string, args ...any) Verdict {
	return Verdict{Feedback: fmt.Sprintf(format, args...)}
}

// An exam is a task with the run that it is judged by.
type exam struct {
	scene.Task
	answer scene.Answer
	board  *model.Board
	solver *wfc.Solver
}

type kind struct {
	judge func(e *exam) (Verdict, error)
	// adopt, if set, copies what the student may change onto the teacher's scene.
	// Without it the question is about the teacher's scene, whatever the student did to theirs.
	adopt func(set, done *scene.Solving, task *scene.Task)
	// allowed says in words what adopt copies.
	allowed string
}

var kinds = map[string]kind{
	"next-cell":     {judge: (*exam).nextCell},
	"options":       {judge: (*exam).options},
	"moment":        {judge: (*exam).moment},
	"contradiction": {(*exam).contradiction, adoptMoves, "your own moves"},
	"share":         {(*exam).share, adoptWeights, "the weights"},
	"finish":        {(*exam).finish, adoptStrategy, "“Next cell” and “When stuck”"},
}

func adoptMoves(set, done *scene.Solving, task *scene.Task) {
	set.Changes = slices.DeleteFunc(slices.Clone(set.Changes), func(c scene.Change) bool { return c.Step >= task.Step })
	for _, c := range done.Changes {
		if c.Step >= task.Step && c.Move != nil {
			set.Changes = append(set.Changes, scene.Change{Step: c.Step, Move: c.Move})
		}
	}
}

func adoptWeights(set, done *scene.Solving, _ *scene.Task) {
	set.Weights, set.Changes = done.Weights, nil
	for _, c := range done.Changes {
		if len(c.Weights) > 0 {
			set.Changes = append(set.Changes, scene.Change{Step: c.Step, Weights: c.Weights})
		}
	}
}

func adoptStrategy(set, done *scene.Solving, _ *scene.Task) {
	set.Heuristic, set.Recovery = done.Heuristic, done.Recovery
}

// Check judges the answer in a scene. An error means that the task itself is at fault.
func Check(s scene.Scene, files scene.Finder) (Verdict, error) {
	l := scene.HeadOf(s).Lesson
	if l == nil || l.Task == nil {
		return Verdict{}, errors.New("lesson: the scene has no task")
	}
	start, err := Restart(s)
	if err != nil {
		return Verdict{}, fmt.Errorf("lesson.start: %w", err)
	}
	set, setOK := start.(scene.Collapse)
	done, doneOK := s.(scene.Collapse)
	if !setOK || !doneOK {
		return Verdict{}, errors.New("lesson.task: only scenes of pixels and tiles can have one")
	}
	k := kinds[l.Task.Kind]
	if k.adopt != nil {
		if k.adopt(set.Setup(), done.Setup(), l.Task); !sameRun(set, done) {
			return wrong("In this task you may change only %s. Undo the rest, or start over.", k.allowed), nil
		}
	}
	board, problem, err := scene.Prepare(set, files)
	if err != nil {
		return Verdict{}, err
	}
	e := &exam{*l.Task, *cmp.Or(l.Answer, &scene.Answer{}), board, wfc.New(problem)}
	e.solver.Step()
	verdict, err := k.judge(e)
	if !verdict.Correct {
		verdict.Hint = e.Hint
	}
	return verdict, err
}

// sameRun ignores how the two are being looked at.
func sameRun(a, b scene.Collapse) bool {
	return bytes.Equal(scene.Marshal(scene.Nest(a).Collapse), scene.Marshal(scene.Nest(b).Collapse))
}

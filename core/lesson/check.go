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
	// free, if set, takes out of a scene all that the student may change, and the student's scene is judged.
	// Without it the question is about the teacher's scene, whatever the student did to theirs.
	free func(s, set *scene.Solving, task *scene.Task)
	// allowed says in words what is free.
	allowed string
}

var kinds = map[string]kind{
	"next-cell":     {judge: (*exam).nextCell},
	"options":       {judge: (*exam).options},
	"moment":        {judge: (*exam).moment},
	"contradiction": {(*exam).contradiction, freeMoves, "your own moves"},
	"share":         {(*exam).share, freeWeights, "the weights"},
	"finish":        {(*exam).finish, freeStrategy, "“Next cell” and “When stuck”"},
}

func freeMoves(s, _ *scene.Solving, task *scene.Task) {
	s.Changes = slices.DeleteFunc(slices.Clone(s.Changes), func(c scene.Change) bool { return c.Step >= task.Step })
}

// freeWeights also frees the teacher's own moves, since changing a weight can drop them.
func freeWeights(s, set *scene.Solving, _ *scene.Task) {
	s.Weights, s.Changes = nil, slices.DeleteFunc(slices.Clone(s.Changes), func(c scene.Change) bool {
		return c.Move == nil || slices.ContainsFunc(set.Changes, func(own scene.Change) bool { return own.Move != nil && *own.Move == *c.Move })
	})
}

func freeStrategy(s, _ *scene.Solving, _ *scene.Task) { s.Heuristic, s.Recovery = "", "" }

// Check judges the answer in a scene. An error means that the task itself is at fault.
func Check(s scene.Scene, files scene.Finder) (Verdict, error) {
	l := scene.HeadOf(s).Lesson
	if l == nil || l.Task == nil {
		return Verdict{}, errors.New("lesson: the scene has no task")
	}
	verdict, err := judge(s, l, files)
	if !verdict.Correct {
		verdict.Hint = l.Task.Hint
	}
	return verdict, err
}

func judge(s scene.Scene, l *scene.Lesson, files scene.Finder) (Verdict, error) {
	if balls, ok := s.(*scene.Metaballs); ok && l.Task.Kind == "outlines" {
		return outlines(Restart(s).(*scene.Metaballs), balls, l.Task)
	}
	if maze, ok := s.(*scene.Maze); ok && (l.Task.Kind == "cheapest" || l.Task.Kind == "mislead") {
		return paths(Restart(s).(*scene.Maze), maze, l.Task, files)
	}
	if model, ok := s.(*scene.Mesh); ok && l.Task.Kind == "budget" {
		return budget(Restart(s).(*scene.Mesh), model, l.Task, files)
	}
	done, ok := s.(scene.Collapse)
	k, known := kinds[l.Task.Kind]
	if !ok || !known {
		return Verdict{}, fmt.Errorf("lesson.task.kind: this lab has no task %q", l.Task.Kind)
	}
	set := Restart(s).(scene.Collapse)
	judged := set
	if k.free != nil {
		fixed := func(s scene.Collapse) []byte {
			rest := scene.Nest(s)
			k.free(rest.Setup(), set.Setup(), l.Task)
			return scene.Marshal(rest.Collapse)
		}
		if judged = done; !bytes.Equal(fixed(set), fixed(done)) {
			return changedTooMuch(k.allowed), nil
		}
	}
	board, problem, err := scene.Prepare(judged, files)
	if err != nil {
		return Verdict{}, err
	}
	e := &exam{*l.Task, *cmp.Or(l.Answer, &scene.Answer{}), board, wfc.New(problem)}
	e.solver.Step()
	verdict, err := k.judge(e)
	if k.free == nil && !bytes.Equal(scene.Marshal(scene.Nest(set).Collapse), scene.Marshal(scene.Nest(done).Collapse)) {
		verdict.Feedback += " That is in the scene as the lesson set it, without your changes."
	}
	return verdict, err
}

func changedTooMuch(allowed string) Verdict {
	return wrong("In this task you may change only %s. Undo the rest, or start over.", allowed)
}

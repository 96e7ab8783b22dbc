//go:build js && wasm

package ui

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/worker"
)

// A draft is a lesson being written. It outlives its dialog, so that closing that loses nothing.
type draft struct {
	of    *scene.Task // the task of the lesson that it started from
	title string      // likewise

	lesson scene.Lesson
	task   scene.Task
	trial  worker.Job
	fault  error
}

func (a *App) showLessonEditor() {
	a.pause()
	var from scene.Lesson
	if l := a.desk.Head().Lesson; l != nil {
		from = *l
	}
	if d := a.tuition.draft; d == nil || d.of != from.Task || d.title != from.Title {
		a.tuition.draft = &draft{of: from.Task, title: from.Title, lesson: from}
		if from.Task != nil {
			a.tuition.draft.task = *from.Task
		}
	}
	a.ShowDialog("Attach a lesson", a.lessonEditor, a.tuition.draft.trial.Stop)
}

func (a *App) lessonEditor() vecty.List {
	d := a.tuition.draft
	var task vecty.List
	if tutor, ok := a.lab.(Tutor); ok {
		task = append(task, Field("Task", "What the page checks from the solver's state", Select("kind", d.task.Kind, append([]Choice{{Label: "None"}}, tutor.TaskKinds()...), func(kind string) {
			hint := d.task.Hint
			d.task, d.fault = tutor.NewTask(kind), nil
			d.task.Hint = hint
			a.RenderDialog()
		})))
		if d.task.Kind != "" {
			task = append(task, tutor.TaskFields(&d.task),
				Field("Question", "What the student is asked", TextInput("input", "question", &d.task.Question, scene.MaxLessonLine)),
				Field("Hint", "Shown after a wrong answer", TextInput("input", "hint", &d.task.Hint, scene.MaxLessonLine)))
		}
	}
	var fault *vecty.HTML
	if d.fault != nil {
		parts := strings.SplitN(d.fault.Error(), ": ", 2) // the path of a field means nothing in a form
		cause := parts[len(parts)-1]
		fault = Text("p.fault", narrate.Capital(cause)+".", Attrs("role", "alert"))
	}
	return vecty.List{
		Text("p", "Students get this scene at this step, with your text and task. The link that they send back carries their answer."),
		El("div",
			Field("Title", "", TextInput("input", "title", &d.lesson.Title, scene.MaxLessonLine)),
			Field("Text", "A blank line starts a paragraph, and **stars** make words bold", TextInput("textarea", "text", &d.lesson.Text, scene.MaxLessonText)),
			task),
		fault,
		El("div.buttons", Button("button.primary.attach", "Put the lesson into the scene and its link", a.attachLesson, Enabled(!d.trial.Running()), vecty.Text("Attach"))),
	}
}

// attachLesson first tries the task out, so that a student never gets one that cannot be checked.
func (a *App) attachLesson() {
	d, doc := a.tuition.draft, a.Document()
	written := d.lesson
	if written.Task = nil; d.task.Kind != "" {
		written.Task = new(d.task)
	}
	doc.Scene = lesson.Attach(doc.Scene, written)
	d.trial.Start(func(ctx context.Context) {
		var err error
		if strings.TrimSpace(written.Title) == "" {
			err = errors.New("title: give the lesson a title")
		} else if written.Task != nil {
			var untouched lesson.Verdict
			if err = worker.Ask(ctx, "check", doc, &untouched); untouched.Correct {
				err = errors.New("task: the scene already meets the task, so students would have nothing to do")
			}
		}
		if ctx.Err() != nil {
			return
		}
		if d.fault = err; err == nil {
			a.tuition.draft = nil
			a.Report(a.Open(doc))
			a.showShare()
		}
		a.RenderDialog()
	})
	a.RenderDialog()
}

// TextInput makes an input or a textarea that writes to a string as the user types.
func TextInput(tag, name string, text *string, most int) *vecty.HTML {
	return El(tag, Attrs("name", name, "maxlength", strconv.Itoa(most)), Prop("value", *text),
		On("input", func(e *vecty.Event) { *text = e.Target.Get("value").String() }))
}

// NumberInput makes an input that passes on each whole number that the user types.
func NumberInput(name string, value int, change func(value int)) *vecty.HTML {
	return El("input", Attrs("type", "number", "name", name, "aria-label", name, "min", "0"), Prop("value", strconv.Itoa(value)),
		On("input", func(e *vecty.Event) {
			value, _ := strconv.Atoi(e.Target.Get("value").String())
			change(value)
		}))
}

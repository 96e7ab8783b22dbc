//go:build js && wasm

package ui

import (
	"context"
	"fmt"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/worker"
)

// tuition is where the student stands with the scene's task.
type tuition struct {
	task    *scene.Task
	check   worker.Job
	verdict *lesson.Verdict
	fault   error
	solved  bool // at some time
	entries int  // the desk's, when the verdict was asked for
	draft   *draft
}

// progress is how far the student has come with each lesson of the course, by its number.
type progress map[int]attempt

type attempt struct {
	left   scene.Document
	solved bool
}

// keep remembers a document that is about to be replaced, if it is a lesson of the course.
func (a *App) keep(d scene.Document) {
	a.left[tabOf(d.Scene)] = d
	if number := lesson.Number(scene.HeadOf(d.Scene).Lesson); number >= 0 {
		a.progress[number] = attempt{d, a.progress[number].solved || a.tuition.solved}
	}
}

// followLesson starts afresh for another task. If that comes with an answer, it is checked again.
func (a *App) followLesson(d scene.Document) {
	l, t := scene.HeadOf(d.Scene).Lesson, &a.tuition
	browser.SetClass("tuition", l != nil)
	var task *scene.Task
	if l != nil {
		task = l.Task
	}
	if task == t.task {
		return
	}
	t.check.Stop()
	if *t = (tuition{task: task, draft: t.draft}); task != nil && l.Answer != nil {
		a.judge(d)
	}
}

// OpenTask returns the scene's task until it is solved, so that a lab can keep the answer out of sight.
func (a *App) OpenTask() *scene.Task {
	if a.tuition.solved {
		return nil
	}
	return a.tuition.task
}

// ChangeAnswer edits the student's answer, which withdraws the verdict on the last one.
func (a *App) ChangeAnswer(change func(*scene.Answer)) {
	a.tuition.check.Stop()
	a.tuition.verdict = nil
	a.Look(func(s scene.Scene) { lesson.WithAnswer(s, change) })
}

func (a *App) checkAnswer() {
	a.pause()
	a.ChangeAnswer(func(answer *scene.Answer) {
		if tutor, ok := a.lab.(Tutor); ok {
			tutor.Answer(a.tuition.task, answer)
		}
	})
	a.judge(a.Document())
}

func (a *App) judge(d scene.Document) {
	t := &a.tuition
	t.fault = nil
	t.check.Start(func(ctx context.Context) {
		entries, verdict := a.desk.Entries, &lesson.Verdict{}
		err := worker.Ask(ctx, "check", d, verdict)
		if ctx.Err() != nil {
			return
		}
		if t.fault = err; err == nil {
			t.verdict, t.entries, t.solved = verdict, entries, t.solved || verdict.Correct
		}
		a.Wake()
	})
}

// verdict returns the last one, unless the scene has been edited since.
func (a *App) verdict() *lesson.Verdict {
	if a.tuition.entries != a.desk.Entries {
		return nil
	}
	return a.tuition.verdict
}

func (a *App) restartLesson() {
	d := a.Document()
	a.tuition.task = nil
	a.Report(a.Open(scene.Document{Scene: lesson.Restart(d.Scene), Files: d.Files}))
}

func (a *App) openLesson(number int) {
	d := a.progress[number].left
	if d.Scene == nil {
		d.Scene = lesson.Course()[number]
	}
	a.Report(a.Open(d))
}

func (a *App) lessonPanel() Panel {
	return Panel{
		State: func() any {
			return [...]any{a.desk.Head().Lesson, a.desk.Entries, a.verdict(), a.tuition.check.Running(), a.tuition.fault}
		},
		Render: func() *vecty.HTML {
			l := a.desk.Head().Lesson
			if l == nil {
				return El("section.empty")
			}
			return El("section.lesson",
				a.lessonHeading(l),
				Text("h3", l.Title),
				paragraphs(l.Text),
				a.taskCard(l),
				El("div.buttons.minor",
					Button("button.plain.restart", "Back to the scene as the lesson set it", a.restartLesson, vecty.Text("Start over")),
					Button("button.plain.write", "Change the text and the task, to share them as your own", a.showLessonEditor, vecty.Text("Edit")),
					Button("button.plain.leave", "Keep the scene, without the lesson", func() {
						d := a.Document()
						scene.HeadOf(d.Scene).Lesson = nil
						a.Report(a.Open(d))
					}, vecty.Text("Leave the lesson"))))
		},
	}
}

func (a *App) lessonHeading(l *scene.Lesson) *vecty.HTML {
	number, course := lesson.Number(l), lesson.Course()
	if number < 0 {
		return Text("h2", "Lesson "+lesson.Code(l, a.Document().Files), Attrs("title", "This code changes if the task, its scene or its files do"))
	}
	choices := make([]Choice, len(course))
	for i, s := range course {
		choices[i] = Choice{Value: fmt.Sprint(i), Label: fmt.Sprintf("%d of %d: %s", i+1, len(course), scene.HeadOf(s).Lesson.Title)}
		if a.progress[i].solved || i == number && a.tuition.solved {
			choices[i].Label = "✓ " + choices[i].Label
		}
	}
	picker := unguarded(func() *vecty.HTML { return SelectNumber("lesson", number, choices, a.openLesson) })
	return El("div.controls",
		IconButton("back", "Previous lesson", number > 0, func() { a.openLesson(number - 1) }),
		El("label", Text("span.unseen", "Lesson"), picker),
		IconButton("forward", "Next lesson", number+1 < len(course), func() { a.openLesson(number + 1) }))
}

// paragraphs keeps a stranger's text as text, apart from blank lines and **bold** words.
func paragraphs(text string) *vecty.HTML {
	var list vecty.List
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		var runs vecty.List
		for i, run := range strings.Split(paragraph, "**") {
			runs = append(runs, Text([]string{"span", "b"}[i%2], run))
		}
		list = append(list, El("p", runs))
	}
	return El("div.prose", list)
}

func (a *App) taskCard(l *scene.Lesson) *vecty.HTML {
	if l.Task == nil {
		return nil
	}
	var controls, onward *vecty.HTML
	if tutor, ok := a.lab.(Tutor); ok {
		controls = tutor.AnswerControls(l.Task)
	}
	news := El("div.verdict", Attrs("role", "status"))
	switch v := a.verdict(); {
	case a.tuition.check.Running():
		news = El("div.verdict", Attrs("role", "status"), Text("p.quiet", "Checking…"))
	case a.tuition.fault != nil:
		news = El("div.verdict.wrong", Attrs("role", "status"), Text("p", "This task cannot be checked: "+a.tuition.fault.Error()+"."))
	case v != nil && v.Correct:
		news = El("div.verdict.correct", Attrs("role", "status"), El("p", Text("b", "✓ Correct. "), vecty.Text(v.Feedback)))
		if number := lesson.Number(l); number >= 0 && number+1 < len(lesson.Course()) {
			onward = Button("button.onward", "Go on to the next lesson", func() { a.openLesson(number + 1) }, vecty.Text("Next lesson"))
		}
	case v != nil:
		var hint *vecty.HTML
		if v.Hint != "" {
			hint = El("p.hint", Text("b", "Hint: "), vecty.Text(v.Hint))
		}
		news = El("div.verdict.wrong", Attrs("role", "status"), El("p", Text("b", "Not yet. "), vecty.Text(v.Feedback)), hint)
	}
	return El("div.card.task",
		Text("p.question", l.Task.Question),
		controls,
		El("div.buttons", Button("button.primary.submit", "Check the answer against the solver", a.checkAnswer, vecty.Text("Check")), onward),
		news)
}

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/web/tab"
)

func tick(p *tab.Tab, options ...string) {
	p.Helper()
	for _, option := range options {
		p.Click(fmt.Sprintf(".tick[data-option='%s']", option))
	}
}

func choose(p *tab.Tab, x, y int, tile string) {
	p.Helper()
	p.ClickCell(x, y, 6, 6)
	p.WaitText(".cell", fmt.Sprintf("Selected cell · (%d, %d)", x, y))
	p.Click(fmt.Sprintf("button.odds[data-option=%s]", tile))
	p.WaitText(".narration", fmt.Sprintf("“%s” at (%d, %d)", tile, x, y))
}

// attempts has, for each lesson, a wrong answer and then the way on from there to a right one.
var attempts = []struct{ wrong, right func(p *tab.Tab) }{
	{func(p *tab.Tab) { tick(p, "Sea 0", "Coast 0") }, func(p *tab.Tab) { tick(p, "Land 0") }},
	{func(p *tab.Tab) { tick(p, "Coast 0", "Land 0") }, func(p *tab.Tab) { tick(p, "Coast 0") }},
	{func(p *tab.Tab) { p.ClickCell(1, 0, 7, 5) }, func(p *tab.Tab) { p.ClickCell(5, 4, 7, 5) }},
	{func(p *tab.Tab) { p.Drag("[data-dial=grass] input", 0.5, 0.3) }, func(p *tab.Tab) { p.Drag("[data-dial=grass] input", 0.3, 0.95) }},
	{
		func(p *tab.Tab) { choose(p, 3, 1, "Gold") },
		func(p *tab.Tab) {
			choose(p, 1, 3, "Blue")
			choose(p, 2, 2, "Rust")
		},
	},
	{
		func(p *tab.Tab) { p.Click(".landmark") },
		func(p *tab.Tab) {
			p.Click("button.tree")
			p.WaitText(".branches", "Choice")
			for !tab.Eval[bool](p, `!!document.querySelector('.node.repaired')`) {
				before := p.Text(".search .pager")
				p.Click(".search .forward")
				p.Until("later rows", func() (any, bool) { return before, p.Text(".search .pager") != before })
			}
			p.Click(".node.repaired")
			p.WaitText(".narration", "Repaired")
		},
	},
	{
		func(p *tab.Tab) { tick(p, "efe3bd 2c6b4a/2c6b4a 2c6b4a") },
		func(p *tab.Tab) { tick(p, "efe3bd efe3bd/2c6b4a 2c6b4a", "efe3bd efe3bd/2c6b4a efe3bd") },
	},
	{func(p *tab.Tab) { p.Type("[name=heuristic]", kb.Home) }, func(p *tab.Tab) {
		p.Type("[name=heuristic]", "Scan")
		p.Until("the old verdict to go, which moves the button", func() (any, bool) { return "it", tab.Eval[bool](p, `!document.querySelector('.verdict.wrong')`) })
	}},
	{
		func(p *tab.Tab) { dragBall(p, 320, 90, 320, 130) },
		func(p *tab.Tab) {
			for _, d := range [][4]float64{{90, 120, 225, 185}, {550, 120, 415, 185}, {90, 360, 225, 295}, {550, 360, 415, 295}, {320, 390, 320, 350}} {
				dragBall(p, d[0], d[1], d[2], d[3])
			}
		},
	},
	{func(p *tab.Tab) { p.Click("[data-method=dfs]") }, func(p *tab.Tab) { p.Click("[data-method=dijkstra]") }},
	{
		func(p *tab.Tab) { dragCells(p, 9, 1, 12, 1) },
		func(p *tab.Tab) {
			p.Click(".pot[data-cost='9']")
			dragCells(p, 10, 5, 10, 9)
		},
	},
	{func(p *tab.Tab) { p.Drag("[data-dial=forest] input", 0.5, 0.3) }, func(p *tab.Tab) { p.Drag("[data-dial=forest] input", 0.3, 0.99) }},
	{func(p *tab.Tab) { tick(p, "Sister") }, func(p *tab.Tab) { tick(p, "Brother") }},
	{func(p *tab.Tab) { clickOnSheet(p, 0) }, func(p *tab.Tab) {
		_, problem, _ := scene.Prepare(lesson.Course()[13].(scene.Collapse), scene.Files{})
		clickOnSheet(p, timeline.At(problem, 5).Next())
	}},
	{
		func(p *tab.Tab) {
			p.WaitText(".triangles", "25%")
			p.Type("[name=triangles]", "600")
		},
		func(p *tab.Tab) {
			p.Click("[data-method=quadric]")
			p.WaitText(".narration", "best point")
		},
	},
}

func TestEveryLessonCanBeFinishedAfterAWrongAnswer(t *testing.T) {
	if len(attempts) != len(lesson.Course()) {
		t.Fatalf("there are attempts for %d of %d lessons", len(attempts), len(lesson.Course()))
	}
	p := tab.Open(t, "")
	p.Click("nav a[href='#learn']")
	for i, s := range lesson.Course() {
		l := scene.HeadOf(s).Lesson
		t.Log(l.Title)
		p.WaitText(".lesson h3", l.Title)
		attempts[i].wrong(p)
		p.Click(".submit")
		p.WaitText(".verdict.wrong", l.Task.Hint)
		p.WaitScene(`"title":"` + l.Title + `"`) // the address may still be that of the lesson before
		wrong := p.WaitScene(`"answer"`).Link()

		attempts[i].right(p)
		p.Click(".submit")
		p.WaitText(".verdict", "Correct.")
		if l.Task.Kind == "contradiction" { // the teacher opens what two students handed in
			tab.Open(t, wrong).WaitText(".verdict", "Not yet. After 1 move")
			tab.Open(t, p.WaitScene(`"recovery":"none","step":-1`).Link()).WaitText(".verdict", "Correct. After 3 moves")
		}
		if i+1 < len(attempts) {
			p.Click(".onward")
		}
	}
	p.Type("[name=lesson]", kb.Home)
	p.WaitText("[name=lesson]", "✓ 1 of")
	p.WaitText(".verdict", "Correct. At step 1, (4, 2)")
}

func TestAnOpenTaskKeepsItsAnswerOutOfSight(t *testing.T) {
	p := tab.Open(t, "learn")
	p.ClickCell(4, 2, 7, 5)
	p.WaitText(".cell", "the task asks about")
	p.Type("[name=lesson]", kb.ArrowDown+kb.ArrowDown)
	p.WaitText(".lesson h3", "Entropy")
	p.Hover("header", 0.5, 0.5)
	p.WaitText(".cell", "Point at one")
}

func TestATeacherAttachesALessonAndAStudentAnswersIt(t *testing.T) {
	const title = "<img src=x onerror=alert(1)> Week 3"
	p := tab.Open(t, tab.Link(t, colouring+`"step":5}`, colours))
	p.Click(".share")
	p.Click("dialog .write")
	p.Type("[name=text]", "Look for **red**.")
	p.Type("[name=kind]", kb.End)
	p.WaitText("dialog", "The first contradiction")
	p.Type("[name=hint]", "Press N.")
	p.Click(".attach")
	p.WaitText("dialog .fault", "title")
	p.Type("[name=title]", title)
	p.Click(".attach")
	p.WaitText("dialog", "copied")

	_, fragment, _ := strings.Cut(tab.Eval[string](p, `navigator.clipboard.readText()`), "#")
	student := tab.Open(t, fragment)
	student.WaitText(".lesson h3", title)
	student.WaitText(".prose b", "red")
	student.Click(".submit")
	student.WaitText(".verdict", "Hint: Press N.")
	student.Press("n")
	student.Click(".submit")
	student.WaitText(".verdict", "Correct.")
	student.Click("button.restart")
	student.WaitText(".status", "Step 5 ")
	student.Until("no verdict", func() (any, bool) { return student.Text(".verdict"), student.Text(".verdict") == "" })
}

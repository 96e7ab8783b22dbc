//go:build js && wasm

package solverui

import (
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/study"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
)

// QuestionsPanel offers built-in studies. Current returns the scene that is shown.
func QuestionsPanel(app *ui.App, title string, questions []study.Question, current func() scene.Scene) ui.Panel {
	var asked scene.Scene
	chosen := -1
	return ui.Panel{
		State: func() any {
			if s := current(); s != asked {
				asked, chosen = s, study.Among(questions, s)
			}
			return chosen
		},
		Render: func() *vecty.HTML {
			var buttons vecty.List
			for i, q := range questions {
				buttons = append(buttons, ui.Button("button.question", q.About, func() { app.Report(app.Open(scene.Document{Scene: q.Scene()})) }, ui.Pressed(i == chosen), vecty.Text(q.Title)))
			}
			about := "Your own settings. To study a scene of your own, start from the buttons under Solver in Pixels or Tiles."
			if chosen >= 0 {
				about = questions[chosen].About
			}
			return ui.El("section.sources", ui.Text("h2", title), ui.El("div.questions", buttons), ui.Text("p.about", about))
		},
	}
}

// RulesField picks a built-in example in place of a scene's rules.
func RulesField(s scene.Collapse, files scene.Files, pick func(example scene.Collapse)) *vecty.HTML {
	var all []scene.Collapse
	var choices []ui.Choice
	chosen := -1
	for _, lab := range []struct{ name, title string }{{"tiled", "Tiles: "}, {"overlapping", "Pixels: "}} {
		examples := watch.Examples(lab.name)
		if i := watch.Among(examples, s, files); i >= 0 && scene.HeadOf(s).Lab == lab.name {
			chosen = len(all) + i
		}
		for _, example := range examples {
			choices, all = append(choices, ui.Choice{Value: strconv.Itoa(len(all)), Label: lab.title + example.Title}), append(all, example.Scene)
		}
	}
	if chosen < 0 {
		choices = append(choices, ui.Choice{Value: "-1", Label: s.Source().Name()})
	}
	return ui.Field("Rules", "The tileset, map or sample", ui.SelectNumber("rules", chosen, choices, func(i int) {
		if i >= 0 {
			pick(all[i])
		}
	}))
}

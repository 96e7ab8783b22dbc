//go:build js && wasm

package mazes

import (
	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/search"
	"github.com/collapselab/collapselab/wasm/ui"
)

func (l *lab) TaskKinds() []ui.Choice {
	return []ui.Choice{{Value: "cheapest", Label: "Pick a search that finds the cheapest path"}, {Value: "mislead", Label: "Draw a maze that misleads this search"}}
}

func (l *lab) NewTask(kind string) scene.Task {
	if kind == "mislead" {
		return scene.Task{Kind: kind, Question: "Make this search miss the cheapest path."}
	}
	return scene.Task{Kind: kind, Question: "Which search is sure to find the cheapest path?"}
}

func (l *lab) TaskFields(*scene.Task) vecty.List { return nil }

func (l *lab) AnswerControls(t *scene.Task) *vecty.HTML {
	var choices []ui.Choice
	for _, m := range search.Methods {
		choices = append(choices, ui.Choice{Value: string(m), Label: explore.Guides[m].Title})
	}
	return ui.El("div", ui.Text("p.goal", lesson.Goal(t)), vecty.If(t.Kind == "cheapest",
		ui.Field("Search", "", ui.Select("answer", string(l.Scene.Algorithm), choices, func(m string) { l.edit("search", func(s *scene.Maze) { s.Algorithm = search.Method(m) }) }))))
}

// Answer has nothing to add: the scene is the answer.
func (l *lab) Answer(*scene.Task, *scene.Answer) {}

//go:build js && wasm

package mazes

import (
	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/scene"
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

func (l *lab) AnswerControls(t *scene.Task) *vecty.HTML { return ui.Text("p.goal", lesson.Goal(t)) }

// Answer has nothing to add: the scene is the answer.
func (l *lab) Answer(*scene.Task, *scene.Answer) {}

//go:build js && wasm

package metaballs

import (
	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

func (l *lab) TaskKinds() []ui.Choice {
	return []ui.Choice{{Value: "outlines", Label: "Make outlines and holes"}}
}

func (l *lab) NewTask(kind string) scene.Task {
	return scene.Task{Kind: kind, Question: "Arrange the balls to reach the goal.", Outlines: 1}
}

func (l *lab) TaskFields(t *scene.Task) vecty.List {
	return vecty.List{
		ui.Field("Outlines", "", ui.NumberInput("outlines", t.Outlines, func(count int) { t.Outlines = count })),
		ui.Field("Holes", "", ui.NumberInput("holes", t.Holes, func(count int) { t.Holes = count })),
	}
}

func (l *lab) AnswerControls(t *scene.Task) *vecty.HTML { return ui.Text("p.goal", lesson.Goal(t)) }

// Answer has nothing to add: the balls are the answer.
func (l *lab) Answer(*scene.Task, *scene.Answer) {}

//go:build js && wasm

package meshes

import (
	"math"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

func (l *lab) TaskKinds() []ui.Choice {
	return []ui.Choice{{Value: "budget", Label: "Meet a budget of triangles and error"}}
}

// NewTask asks for about what is on the stage.
func (l *lab) NewTask(kind string) scene.Task {
	return scene.Task{Kind: kind, Question: "Get the model within the budget.", Most: l.wanted, Share: math.Ceil(1.1e6*l.reading.RMS) / 1e6}
}

func (l *lab) TaskFields(t *scene.Task) vecty.List {
	return vecty.List{
		ui.Field("Triangles", "The most", ui.NumberInput("most", t.Most, func(count int) { t.Most = count })),
		ui.Field("Error in millionths", "The largest rms error, in millionths of the model's diagonal. 1,000 is 0.1%",
			ui.NumberInput("error", int(math.Round(1e6*t.Share)), func(millionths int) { t.Share = float64(millionths) / 1e6 })),
	}
}

func (l *lab) AnswerControls(t *scene.Task) *vecty.HTML { return ui.Text("p.goal", lesson.Goal(t)) }

// Answer has nothing to add: the level is the answer.
func (l *lab) Answer(*scene.Task, *scene.Answer) {}

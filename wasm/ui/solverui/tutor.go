//go:build js && wasm

package solverui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

// TaskKinds implements [ui.Tutor].
func (l *Lab) TaskKinds() []ui.Choice {
	kinds := []ui.Choice{
		{Value: "next-cell", Label: "Which cell goes next?"},
		{Value: "options", Label: "Which options does a cell have?"},
		{Value: "contradiction", Label: "Cause a contradiction"},
		{Value: "share", Label: "Reach a share by weights"},
		{Value: "finish", Label: "Finish by choosing a strategy"},
		{Value: "moment", Label: "Find a moment in the run"},
	}
	if len(l.Board.Options) > lesson.MostToTick {
		kinds = slices.Delete(kinds, 1, 2)
	}
	if l.Board.Table != nil {
		kinds = slices.DeleteFunc(kinds, func(kind ui.Choice) bool { return kind.Value == "share" })
	}
	return kinds
}

func (l *Lab) shareDials() []int { return slices.Concat(l.Dials(model.Tile), l.Dials(model.Colour)) }

// NewTask implements [ui.Tutor].
func (l *Lab) NewTask(kind string) scene.Task {
	t, step := scene.Task{Kind: kind}, l.App.Player.Step()
	switch kind {
	case "next-cell":
		t.Step, t.Question = step, "Which cell goes next? Click it, then check."
	case "options":
		t.Step, t.Cell = step, new(scene.Point(l.Board.Place(l.Board.Graph.Cells()/2)))
		if c := l.insight.cell; c != nil {
			t.Cell = new(scene.Point(c.At))
		}
		t.Question = fmt.Sprintf("Which %ss can the cell with the question mark have?", l.Board.Noun)
	case "contradiction":
		t.Step, t.Most, t.Question = step, 3, "Cause a contradiction with your own moves."
	case "share":
		t.Tile, t.Share, t.Question = l.Board.Dials[l.shareDials()[0]].Name, 0.5, "Change the weights until you reach the goal."
	case "finish":
		t.Question = "Find a strategy that finishes the picture."
	case "moment":
		t.Moment, t.Question = "contradiction", "Go to this moment, then check."
	}
	return t
}

// TaskFields implements [ui.Tutor].
func (l *Lab) TaskFields(t *scene.Task) vecty.List {
	number := func(label, tip, name string, value *int) *vecty.HTML {
		return ui.Field(label, tip, ui.NumberInput(name, *value, func(typed int) { *value = typed }))
	}
	switch t.Kind {
	case "next-cell":
		return vecty.List{number("After step", "The step after which the next cell is asked for", "step", &t.Step)}
	case "options":
		t.Cell = new(*cmp.Or(t.Cell, &scene.Point{}))
		return vecty.List{
			number("At step", "Ask about a later step than the one shown to have students predict", "step", &t.Step),
			ui.Field("Cell", "x and y", ui.NumberInput("x", t.Cell.X, func(x int) { t.Cell.X = x }), ui.NumberInput("y", t.Cell.Y, func(y int) { t.Cell.Y = y })),
		}
	case "contradiction":
		return vecty.List{number("After step", "Where the student's moves start", "step", &t.Step), number("Moves", "The most that are allowed", "most", &t.Most)}
	case "share":
		var tiles []ui.Choice
		for _, dial := range l.shareDials() {
			tiles = append(tiles, ui.Choice{Value: l.Board.Dials[dial].Name, Label: l.Board.Dials[dial].Title()})
		}
		return vecty.List{
			ui.Field("Of", "", ui.Select("tile", t.Tile, tiles, func(name string) { t.Tile = name })),
			ui.Field("At least, %", "Of the finished picture", ui.NumberInput("share", int(math.Round(100*t.Share)), func(percent int) { t.Share = float64(percent) / 100 })),
		}
	case "finish":
		return vecty.List{number("Most steps", "0 allows any number", "most", &t.Most)}
	default:
		var moments []ui.Choice
		for _, moment := range scene.Moments {
			moments = append(moments, ui.Choice{Value: moment, Label: "The first " + moment})
		}
		return vecty.List{ui.Field("Moment", "", ui.Select("moment", t.Moment, moments, func(moment string) { t.Moment = moment }))}
	}
}

// AnswerControls implements [ui.Tutor]. It also spells out what is checked, whatever the question says.
func (l *Lab) AnswerControls(t *scene.Task) *vecty.HTML {
	goal := ui.Text("p.goal", lesson.Goal(t))
	if t.Kind != "options" {
		return goal
	}
	var ticked []string
	if answer := scene.HeadOf(l.Scene).Lesson.Answer; answer != nil {
		ticked = answer.Tiles
	}
	var buttons vecty.List
	for _, option := range l.Board.Options[:min(len(l.Board.Options), lesson.MostToTick)] {
		name, label := option.Name, strings.TrimPrefix(option.Label, l.Board.Noun+" ")
		buttons = append(buttons, ui.Button("button.tick", option.Label, func() { l.App.ChangeAnswer(func(a *scene.Answer) { a.Tiles = toggled(a.Tiles, name) }) },
			ui.Pressed(slices.Contains(ticked, name)), ui.Attrs("data-option", name, "aria-label", option.Label), l.Pane().Swatch(option.Look, ""), vecty.Text(label)))
	}
	return ui.El("div", goal, ui.El("div.buttons.ticks", buttons))
}

func toggled(names []string, name string) []string {
	if i := slices.Index(names, name); i >= 0 {
		return slices.Concat(names[:i], names[i+1:])
	}
	return append(slices.Clone(names), name)
}

// Answer implements [ui.Tutor].
func (l *Lab) Answer(t *scene.Task, answer *scene.Answer) {
	switch t.Kind {
	case "next-cell":
		answer.Cell = l.Scene.Setup().Cell
	case "moment":
		answer.Step = l.App.Player.Step()
	}
}

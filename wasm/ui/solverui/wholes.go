//go:build js && wasm

package solverui

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/wasm/ui"
)

// paintSelect lists the tiles or colours after some other choices. A value that a script has set is listed too.
func (l *Lab) paintSelect(name, value string, change func(value string), choices ...ui.Choice) *vecty.HTML {
	for _, index := range l.paints() {
		choices = append(choices, ui.Choice{Value: l.Board.Dials[index].Name, Label: l.Board.Dials[index].Label})
	}
	if !slices.ContainsFunc(choices, func(c ui.Choice) bool { return c.Value == value }) {
		choices = append(choices, ui.Choice{Value: value, Label: value})
	}
	var swatch *vecty.HTML
	if i := slices.IndexFunc(l.paints(), func(index int) bool { return l.Board.Dials[index].Name == value }); i >= 0 {
		swatch = l.Pane().Swatch(l.Board.Dials[l.paints()[i]].Look, "")
	}
	return ui.El("span.controls", swatch, ui.El("label", ui.Text("span.unseen", name), ui.Select(name, value, choices, change)))
}

func (l *Lab) constrain(place string, change func(s *scene.Solving)) {
	l.App.Revise(place, func(d *scene.Document) error {
		Setup(d.Scene).Held = nil
		change(Setup(d.Scene))
		return nil
	})
}

// wholesPanel has the constraints that are not painted.
func (l *Lab) wholesPanel() ui.Panel {
	pager := &ui.Pager{Size: mostPaints}
	return ui.Panel{
		State: func() any {
			s := l.Scene.Setup()
			return [...]any{l.Board.Model, s.Border, fmt.Sprint(s.Counts), s.Connect, *pager, l.App.Fault()}
		},
		Render: func() *vecty.HTML {
			s := l.Scene.Setup()
			var counts vecty.List
			for i, count := range s.Counts {
				counts = append(counts, l.countRow(i, count))
			}
			about := "Choose what is walkable. All of it is then joined, or if you mark points, those are."
			if s.Connect != nil && len(s.Connect.Points) > 0 {
				about = "A path over these joins the marked points."
			} else if s.Connect != nil {
				about = "All of these are joined. Mark points to join only those."
			}
			return ui.El("div.wholes",
				ui.Section("Border", l.paintSelect("border", s.Border, func(name string) { l.constrain("counts", func(s *scene.Solving) { s.Border = name }) }, ui.Choice{Label: "Anything"})),
				ui.El("section", ui.El("div.heading", ui.Text("h2", "Counts"), ui.Button("button.plain.add-count", "At least, at most or exactly so many of a kind", func() {
					l.constrain("counts", func(s *scene.Solving) { s.Counts = append(slices.Clip(s.Counts), scene.Count{Tile: l.Brush.Tile}) })
				}, vecty.Text("Add"))), counts, l.App.FaultAt("counts")),
				ui.El("section", ui.El("div.heading", ui.Text("h2", "Connection"), ui.Button("button.plain.invert", "Make walkable just what is not", l.invertWalkable, vecty.Text("Invert"))),
					l.swatches("walkable", pager, func(name string) bool { return s.Connect != nil && slices.Contains(s.Connect.Walkable, name) }, func(name string) {
						l.constrain("connect", func(s *scene.Solving) { studio.ToggleWalkable(s, name) })
					}), ui.Text("p.about", about), l.App.FaultAt("connect")))
		},
	}
}

func (l *Lab) invertWalkable() {
	l.constrain("connect", func(s *scene.Solving) {
		var names []string
		for _, index := range l.paints() {
			names = append(names, l.Board.Dials[index].Name)
		}
		studio.ToggleWalkable(s, names...)
	})
}

func (l *Lab) countRow(i int, count scene.Count) *vecty.HTML {
	edit := func(change func(c *scene.Count)) {
		l.constrain("counts", func(s *scene.Solving) {
			if s.Counts = slices.Clone(s.Counts); i < len(s.Counts) {
				change(&s.Counts[i])
			}
		})
	}
	bound := func(name, blank string, value *int, set func(c *scene.Count, value *int)) *vecty.HTML {
		text := ""
		if value != nil {
			text = strconv.Itoa(*value)
		}
		return ui.El("input", ui.Attrs("type", "number", "min", "0", "name", name, "aria-label", "At "+name, "title", "At "+name, "placeholder", blank), ui.Prop("value", text),
			ui.On("change", func(e *vecty.Event) {
				text := e.Target.Get("value").String()
				if number, err := strconv.Atoi(text); err == nil {
					edit(func(c *scene.Count) { set(c, &number) })
				} else if text == "" {
					edit(func(c *scene.Count) { set(c, nil) })
				} else {
					l.App.Refuse("counts", errors.New("a count is a whole number"))
				}
			}))
	}
	return ui.El("div.count",
		l.paintSelect("counted", count.Tile, func(name string) { edit(func(c *scene.Count) { c.Tile = name }) }),
		bound("least", "0", &count.Min, func(c *scene.Count, value *int) {
			if c.Min = 0; value != nil {
				c.Min = *value
			}
		}), ui.Text("span.quiet", "to"),
		bound("most", "any", count.Max, func(c *scene.Count, value *int) { c.Max = value }),
		ui.IconButton("close", "Remove this count", true, func() {
			l.constrain("counts", func(s *scene.Solving) { s.Counts = slices.Delete(slices.Clone(s.Counts), i, min(i+1, len(s.Counts))) })
		}))
}

//go:build js && wasm

// Package worlds is the lab of hierarchical semantic WFC.
package worlds

import (
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model/hierarchy"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

// The node that is picked in the graph is the brush's tile.
type lab struct{ *solverui.Lab }

// New returns the lab.
func New(app *ui.App) ui.Lab {
	l := lab{solverui.New(app, "hierarchy", "Worlds")}
	l.Brush = studio.Brush{Tool: studio.Sow, Size: 5}
	return l
}

func (l lab) world() *hierarchy.World { return l.Board.Subject.(*hierarchy.World) }

func (l lab) Show(d scene.Document) error {
	set, before := scene.HeadOf(d.Scene).Lesson, l.Scene
	if err := l.Lab.Show(d); err != nil {
		return err
	}
	if set != nil && set.Task != nil && (before == nil || scene.HeadOf(before).Lesson == nil) {
		l.Brush.Tile, _, _ = strings.Cut(set.Task.Tile, "/")
	}
	if w := l.world(); w.Index(l.Brush.Tile) < 0 && w.Parents(l.Brush.Tile) == nil {
		if l.Brush.Tile = w.Hierarchy[0].Name; w.Index("land") >= 0 {
			l.Brush.Tile = "land"
		}
	}
	return nil
}

func (l lab) Layout() ui.Layout {
	return ui.Layout{
		Left:    []ui.Panel{l.graphPanel(), l.nodePanel(), l.childrenPanel(), l.shapePanel(), l.SolverPanel("tiles")},
		Above:   []ui.Panel{l.ViewsPanel(), l.depthPanel(), l.DistantPanel()},
		Below:   solverui.MarksLegend(),
		Right:   l.Explanations(l.pathPanel()),
		Caption: solverui.PlotLegend(),
	}
}

func (l lab) depthPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, l.Scene.Setup().Depth} },
		Render: func() *vecty.HTML {
			levels, depth := l.world().Levels(), l.Scene.Setup().Depth
			text := "level " + strconv.Itoa(depth)
			if depth == 0 || depth >= levels {
				depth, text = levels, "tiles"
			}
			return ui.El("label.depth", ui.Attrs("title", "Show the same map from coarse to fine"), ui.Text("span", "Depth"),
				ui.El("span.controls", ui.El("input", vecty.Markup(vecty.Key(levels)), ui.Attrs("type", "range", "name", "depth", "min", "1", "max", strconv.Itoa(levels), "aria-valuetext", text), ui.Attrs("value", strconv.Itoa(depth)), ui.Prop("value", strconv.Itoa(depth)),
					ui.On("input", func(e *vecty.Event) {
						l.App.Look(func(s scene.Scene) { solverui.Setup(s).Depth = e.Target.Get("valueAsNumber").Int() % levels })
					}))),
				ui.Text("span.quiet", text))
		},
	}
}

// pathPanel shows where the tile under the pointer came from.
func (l lab) pathPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, l.PointedOption()} },
		Render: func() *vecty.HTML {
			if l.PointedOption() < 0 {
				return ui.Section("Its path", ui.Text("p.quiet", "Point at a tile to see which meta-tiles it came from."))
			}
			var steps vecty.List
			for _, dial := range l.Board.Options[l.PointedOption()].Dials {
				d := l.Board.Dials[dial]
				steps = append(vecty.List{ui.El("li.tile", l.Pane().Swatch(d.Look, ""), ui.Text("span", d.Label))}, steps...)
			}
			return ui.Section("Its path", ui.El("ol.path", steps))
		},
	}
}

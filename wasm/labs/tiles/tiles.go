//go:build js && wasm

// Package tiles is the lab of the tiled model, with rules from a tileset or learned from an example map.
package tiles

import (
	"fmt"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

type lab struct{ *solverui.Lab }

// New returns the lab.
func New(app *ui.App) ui.Lab {
	l := lab{solverui.New(app, "tiled", "Tiles")}
	app.OfferForImages("Cut into tiles…", "Make a tileset of this image, as a sheet", l.showCutter)
	return l
}

func (l lab) Layout() ui.Layout {
	return ui.Layout{
		Left: l.Benches([]ui.Panel{
			l.GalleryPanel(heading),
			l.App.OpenPanel("Open a tileset XML or a Tiled map with its images, a zip of them, an example map, or a saved scene"),
			l.subsetPanel(),
			l.WeightsPanel("Weights", model.Tile),
			l.SolverPanel("tiles"),
		}, append([]ui.Panel{l.DrawingPanel(l.starts)}, newEditor(l).panels()...)),
		Above:   []ui.Panel{l.ViewsPanel(), l.DistantPanel()},
		Below:   solverui.MarksLegend(),
		Right:   l.Explanations(l.rulesPanel(), l.mapPanel()),
		Caption: solverui.PlotLegend(),
	}
}

func tilesOf(s scene.Collapse) scene.Tiles { return s.Source().(scene.Tiles) }

func heading(s scene.Collapse) string {
	if tilesOf(s).Example != "" {
		return "Learn from a map"
	}
	return "Tileset"
}

// mapPanel shows the map that the rules are learned from, if they are.
func (l lab) mapPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.Board.Model },
		Render: func() *vecty.HTML {
			drawing := watch.Drawing(l.Scene, l.Files)
			if drawing == nil {
				return ui.El("section.empty")
			}
			return ui.Section("Example map", ui.El("figure",
				ui.El("img", ui.Attrs("src", picture.DataURL(drawing), "alt", "The example map")),
				ui.Text("figcaption", fmt.Sprintf("%d × %d places with %s. Tiles that touch here may touch in the output. A tile's count is its learned weight, in the middle of its slider.",
					drawing.Rect.Dx(), drawing.Rect.Dy(), narrate.Count(len(l.Board.Options), "tile")))))
		},
	}
}

func (l lab) subsetPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Board.Model, l.App.Fault()} },
		Render: func() *vecty.HTML {
			if len(l.Board.Subsets) == 0 {
				return ui.El("div.empty")
			}
			choices := []ui.Choice{{Label: "All tiles"}}
			for _, name := range l.Board.Subsets {
				choices = append(choices, ui.Choice{Value: name, Label: name})
			}
			return ui.El("div.subset",
				ui.Field("Subset", "Use only some of the tiles", ui.Select("subset", tilesOf(l.Scene).Subset, choices, func(name string) {
					l.App.Edit("subset", func(s scene.Scene) {
						s.(*scene.Tiled).Subset = name
						watch.DropMoves(solverui.Setup(s))
					})
				})),
				l.App.FaultAt("subset"))
		},
	}
}

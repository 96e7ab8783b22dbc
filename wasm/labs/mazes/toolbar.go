//go:build js && wasm

package mazes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/search"
	"github.com/collapselab/collapselab/wasm/ui"
)

var viewTips = map[string]string{
	"grid":  "One search on the maze",
	"graph": "The same search on the grid, and on its nodes and edges",
	"race":  "Several searches side by side",
}

func (l *lab) viewsPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.Scene.View, l.app.Fault()} },
		Render: func() *vecty.HTML {
			return ui.El("div.views.maze", ui.Views(scene.MazeViews, l.Scene.View, viewTips, l.setView), l.app.FaultAt("stage"))
		},
	}
}

func (l *lab) legendPanel() ui.Panel {
	twoWay := func() bool { return slices.Contains(l.Scene.Methods(), search.TwoWay) }
	return ui.Panel{
		State: func() any { return twoWay() },
		Render: func() *vecty.HTML {
			pairs := []string{"visited", "Visited", "frontier", "Frontier", "taken", "Just taken", "parent", "To its parent", "route", "Path"}
			if twoWay() {
				pairs = slices.Insert(pairs, 2, "backward", "Visited from B")
			}
			return ui.Legend(pairs...)[0].Render()
		},
	}
}

// paints are the costs that the toolbar offers.
var paints = []int{maze.Wall, maze.Floor, 2, 3, 5, 9}

func (l *lab) toolsPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.pen },
		Render: func() *vecty.HTML {
			var tools, pots vecty.List
			for i, tool := range explore.Tools {
				name := fmt.Sprintf("%s (%s)", narrate.Capital(tool), strings.ToUpper(toolKeys[i]))
				tools = append(tools, ui.Button("button.icon.tool."+tool, name, func() { l.pick(tool, l.pen.Cost) }, ui.Attrs("aria-label", name), ui.Pressed(tool == l.pen.Tool)))
			}
			for _, cost := range paints {
				label, tip := strconv.Itoa(cost), fmt.Sprintf("Terrain that costs %d times as much as floor (T)", cost)
				if cost <= maze.Floor {
					label, tip = []string{"Wall", "Floor"}[cost], []string{"Wall (W)", "Floor, which erases (E)"}[cost]
				}
				pots = append(pots, ui.Button("button.pot", tip, func() { l.paintWith(cost) }, ui.Attrs("data-cost", strconv.Itoa(cost)), ui.Pressed(cost == l.pen.Cost),
					ui.Style("background", picture.Hex(search.CostColour(cost))), vecty.Text(label)))
			}
			var sizes []ui.Choice
			for _, size := range []int{1, 2, 3, 5, 9, scene.MaxBrush} {
				sizes = append(sizes, ui.Choice{Value: strconv.Itoa(size), Label: strconv.Itoa(size) + " wide"})
			}
			return ui.El("div.toolbar",
				ui.El("div", ui.Attrs("role", "group", "aria-label", "Tool"), tools,
					ui.El("label", ui.Text("span.unseen", "Width of the brush"), ui.SelectNumber("brush", l.pen.Size, sizes, func(size int) { l.pen.Size = size; l.app.Wake() }))),
				ui.El("div", ui.Attrs("role", "group", "aria-label", "Paint"), pots))
		},
	}
}

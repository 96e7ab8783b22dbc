//go:build js && wasm

package solverui

import (
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/wasm/ui"
)

var viewTips = map[paint.View]string{
	paint.Picture: "Each undecided cell shows a blend of its options",
	paint.Entropy: "How uncertain each undecided cell is: its Shannon entropy",
	paint.Options: "How many options each undecided cell has left",
	paint.Order:   "The step at which each cell was decided",
	paint.Trouble: "Where cells have run out of options so far",
}

// ViewsPanel has the tabs of the views, and the legend of the one shown.
func (l *Lab) ViewsPanel() ui.Panel {
	return ui.Panel{
		State: func() any {
			legend := l.legend()
			return [...]string{string(l.Scene.Solver().View), legend.Low, legend.High}
		},
		Render: func() *vecty.HTML {
			var tabs vecty.List
			for i, view := range paint.Views {
				tabs = append(tabs, ui.Button("button.tab", viewTips[view]+" ("+strconv.Itoa(i+1)+")", func() { l.setView(view) },
					ui.Pressed(view == l.Scene.Solver().View), ui.Attrs("data-view", string(view)), vecty.Text(ui.Capital(string(view)))))
			}
			return ui.El("div.views", ui.El("div.tabs", ui.Attrs("role", "group", "aria-label", "View"), tabs), ramp(l.legend()))
		},
	}
}

func (l *Lab) legend() paint.Legend {
	if l.report == nil {
		return paint.Legend{}
	}
	return l.report.Legend
}

func ramp(legend paint.Legend) *vecty.HTML {
	if legend.Ramp == nil {
		return nil
	}
	stops := make([]string, len(legend.Ramp))
	for i, colour := range legend.Ramp {
		stops[i] = picture.Hex(colour)
	}
	return ui.El("div.ramp",
		ui.Text("span", legend.Low),
		ui.El("i", ui.Style("background", "linear-gradient(to right,"+strings.Join(stops, ",")+")")),
		ui.Text("span", legend.High))
}

//go:build js && wasm

package solverui

import (
	"github.com/hexops/vecty"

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
func (s *Screen) ViewsPanel() ui.Panel {
	return ui.Panel{
		State: func() any {
			return [...]string{string(s.view), s.legend.Low, s.legend.High}
		},
		Render: func() *vecty.HTML {
			return ui.El("div.views", ui.Views(paint.Views, s.view, viewTips, s.look), ui.Ramp(s.legend))
		},
	}
}

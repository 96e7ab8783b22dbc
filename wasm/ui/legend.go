//go:build js && wasm

package ui

import (
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/paint"
)

// Legend makes a row of swatches, given as pairs of class and meaning.
func Legend(pairs ...string) []Panel {
	return []Panel{{Render: func() *vecty.HTML {
		var entries vecty.List
		for i := 0; i < len(pairs); i += 2 {
			entries = append(entries, Text("li."+pairs[i], pairs[i+1]))
		}
		return El("ul.legend", entries)
	}}}
}

// Ramp makes the legend of a scale of colours, or nothing if there is none.
func Ramp(legend paint.Legend) *vecty.HTML {
	if legend.Ramp == nil {
		return nil
	}
	stops := make([]string, len(legend.Ramp))
	for i, colour := range legend.Ramp {
		stops[i] = picture.Hex(colour)
	}
	return El("div.ramp",
		Text("span", legend.Low),
		El("i", Style("background", "linear-gradient(to right,"+strings.Join(stops, ",")+")")),
		Text("span", legend.High))
}

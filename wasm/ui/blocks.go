//go:build js && wasm

package ui

import (
	"fmt"
	"math/rand/v2"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
)

// Example makes a button of a gallery.
func Example(title, about, thumbnail string, chosen bool, open func()) *vecty.HTML {
	return Button("button.example", title+": "+about, open, Pressed(chosen), Attrs("data-title", title), El("img", Attrs("src", thumbnail, "alt", title)))
}

// About makes the line under a gallery.
func About(title, about string) *vecty.HTML {
	return El("p.about", Text("b", title+". "), vecty.Text(about))
}

// Views makes the tabs above the stage, which the keys 1, 2 and so on also pick.
func Views[V ~string](views []V, current V, tips map[V]string, pick func(view V)) *vecty.HTML {
	var tabs vecty.List
	for i, view := range views {
		tabs = append(tabs, Button("button.tab", fmt.Sprintf("%s (%d)", tips[view], i+1), func() { pick(view) },
			Pressed(view == current), Attrs("data-view", string(view)), vecty.Text(narrate.Capital(string(view)))))
	}
	return El("div.tabs", Attrs("role", "group", "aria-label", "View"), tabs)
}

// Code makes pseudocode, with a bit for each line that is lit.
func Code(lines []string, lit uint) *vecty.HTML {
	var list vecty.List
	for i, line := range lines {
		list = append(list, Text("li", line, Attrs("aria-current", []string{"false", "step"}[lit>>i&1])))
	}
	return El("ol.card.code", list)
}

// NewSeed returns a seed that is easy to read out to a class.
func NewSeed() int64 { return 1000 + rand.Int64N(9000) }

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

// Narration says what the last step did, perhaps with a picture beside it.
func (a *App) Narration(title string, s narrate.Sentence, beside *vecty.HTML) *vecty.HTML {
	live := "polite"
	if a.Player.Playing() {
		live = "off" // too fast to be read out
	}
	return El("section.told", Text("h2", title), El("p.card.narration."+string(s.Tone), Attrs("aria-live", live, "aria-atomic", "true"), beside, Text("b", s.Lead), vecty.Text(" "+s.Rest)))
}

// Warning is a line that shows whenever there is a text for it.
func Warning(text func() string) Panel {
	return Panel{
		State: func() any { return text() },
		Render: func() *vecty.HTML {
			if text() == "" {
				return El("span.empty")
			}
			return Text("p.fault.warning", text(), Attrs("role", "alert"))
		},
	}
}

// NewSeed returns a seed that is easy to read out to a class.
func NewSeed() int64 { return 1000 + rand.Int64N(9000) }

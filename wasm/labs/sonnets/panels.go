//go:build js && wasm

package sonnets

import (
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

// sourcePanel quotes the sentence that the phrase under the pointer comes from.
func (l *lab) sourcePanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.spot },
		Render: func() *vecty.HTML {
			if l.spot == nil {
				return ui.Section("Its source", ui.Text("p.card.quote.quiet", "Point at a word to see the sentence that its phrase comes from. Click it to pin it, or its line."))
			}
			q := l.spot.quote
			return ui.Section("Its source", ui.El("p.card.quote", vecty.Text(q.Before), ui.Text("mark", q.Phrase), vecty.Text(q.After)))
		},
	}
}

// wordPanel pins at the selected syllable.
func (l *lab) wordPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{l.spot, l.Selected(), l.Timeline, l.App.Fault()} },
		Render: func() *vecty.HTML {
			if l.Selected() < 0 {
				return ui.El("span.empty")
			}
			var toggles vecty.List
			if s := l.spot; s != nil {
				toggles = vecty.List{l.pinButton("word", "W", s.wordPins()), l.pinButton("line", "L", s.linePins())}
			}
			return ui.El("div", ui.El("div.controls.pinning", toggles,
				ui.El("input", ui.Attrs("name", "word", "placeholder", "or type a word", "aria-label", "A word to pin at this syllable"), ui.Prop("value", ""),
					ui.On("change", func(e *vecty.Event) { l.putWord(strings.TrimSpace(e.Target.Get("value").String())) }))),
				l.App.FaultAt("word"))
		},
	}
}

func (l *lab) pinButton(what, key string, pins []scene.Pin) *vecty.HTML {
	return ui.Button("button.tool.pin-"+what, "Keep this "+what+" when the rest is rerolled ("+key+")", func() { l.toggle(pins) }, ui.Pressed(studio.Pinned(l.Scene.Setup(), pins)), vecty.Text("Pin "+what))
}

func (l *lab) putWord(word string) {
	if l.Selected() < 0 || word == "" {
		return
	}
	l.App.Revise("word", func(d *scene.Document) error {
		return studio.PutWord(solverui.Setup(d.Scene), l.Board, l.Selected(), word)
	})
}

func (l *lab) pinsPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return [...]any{len(l.Scene.Setup().Pins), l.App.Fault()} },
		Render: func() *vecty.HTML {
			pins := len(l.Scene.Setup().Pins)
			return ui.El("section", ui.El("div.heading", ui.Text("h2", "Pins"),
				ui.Button("button.plain.unpin", "Take all pins out", func() { l.toggle(l.Scene.Setup().Pins) }, ui.Enabled(pins > 0), vecty.Text("Clear"))), ui.El("div.buttons",
				ui.Button("button.reroll", "A new seed for all that is not pinned (R)", l.Reseed, vecty.Text("Reroll the rest")),
				ui.Text("span.quiet.pinned", narrate.Count(pins, "word")+" pinned")), l.App.FaultAt("pins"))
		},
	}
}

// poemPanel has the poem as text, to read aloud or copy.
func (l *lab) poemPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.Pane().Report },
		Render: func() *vecty.HTML {
			return ui.Section("The poem", ui.Text("p.poem", l.poem().Print(l.poem().Lines(l.Now().Options))))
		},
	}
}

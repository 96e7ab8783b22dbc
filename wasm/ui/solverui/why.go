//go:build js && wasm

package solverui

import (
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/why"
	"github.com/collapselab/collapselab/wasm/ui"
)

// A long chain is told by its first and last few links.
const chainEnds = 4

type lostOption struct {
	option int
	loss   int // its index among the losses
}

// whyPanel lists the options that the selected cell has lost, and tells the chain of one.
func (l *Lab) whyPanel() ui.Panel {
	pager, paged, whole := &ui.Pager{Size: 24}, (*why.Inquiry)(nil), false
	return ui.Panel{
		State: func() any {
			in := l.insight
			return [...]any{in.selected, in.inquiry, in.option, len(in.losses), in.awaiting, in.paused, in.secret, *pager, whole}
		},
		Render: func() *vecty.HTML {
			in := l.insight
			note := func(text string) *vecty.HTML {
				return ui.El("section.why", ui.Text("h2", "Why"), ui.Text("p.quiet", text))
			}
			switch {
			case in.selected < 0 || in.secret:
				return ui.El("section.empty")
			case in.awaiting && in.chain == nil:
				return note("Looking back through the run…")
			case in.inquiry == nil:
				return note("Pause at the end of a step to see why options are gone.")
			case in.chain == nil && in.inquiry.Incomplete:
				return note("The step that removed them changed too much to be traced.")
			case in.chain == nil:
				return note("This cell has not lost any option yet.")
			}
			if paged != in.inquiry {
				pager.Page, paged, whole = 0, in.inquiry, false
			}
			var lost []lostOption
			for i, loss := range in.losses {
				for option := range loss.Gone.All() {
					lost = append(lost, lostOption{option, i})
				}
			}
			return ui.El("section.why", ui.Attrs("aria-busy", strconv.FormatBool(in.awaiting)),
				ui.El("div.heading", ui.Text("h2", "Gone, latest first"), l.App.Pager(pager, len(lost))),
				l.losses(in, ui.Window(pager, lost)),
				ui.Text("h2.reason", "Why "+l.Board.Options[in.option].Label+" is gone"),
				l.reasons(narrate.Chain(l.Board, *in.chain), whole, func() { whole = true; l.App.Wake() }))
		},
	}
}

func (l *Lab) losses(in *insight, lost []lostOption) *vecty.HTML {
	var groups vecty.List
	for len(lost) > 0 {
		index := lost[0].loss
		var buttons vecty.List
		for ; len(lost) > 0 && lost[0].loss == index; lost = lost[1:] {
			option := lost[0].option
			label, look := l.Board.Options[option].Label, l.Board.Options[option].Look
			if l.Board.Table != nil {
				look = nil
			}
			buttons = append(buttons, ui.Button("button.gone", "Why is "+label+" gone?", func() { l.focus.questioned = option; l.App.Wake() },
				ui.Pressed(option == in.option), ui.Attrs("data-option", label), l.Pane().Swatch(look, label)))
		}
		loss := in.losses[index]
		groups = append(groups, ui.El("div.loss", ui.El("div", buttons), ui.El("p", l.stepLink(loss.Step()), vecty.Text(", "+narrate.Loss(l.Board, loss)))))
	}
	return ui.El("div", groups)
}

// reasons makes a numbered list. Unless it is to be whole, a long one leaves out its middle.
func (l *Lab) reasons(reasons []narrate.Reason, whole bool, expand func()) *vecty.HTML {
	var items vecty.List
	for i := 0; i < len(reasons); i++ {
		r := reasons[i]
		if hidden := len(reasons) - 2*chainEnds; !whole && hidden > 1 && i == chainEnds {
			items = append(items, ui.El("li.more", ui.Button("button.jump", "Show them all", expand, vecty.Text(fmt.Sprintf("%d more…", hidden)))))
			i += hidden - 1
			continue
		}
		items = append(items, ui.El("li", ui.Attrs("value", fmt.Sprint(i+1)), vecty.Text(r.Text+" "), l.stepLink(r.Step)))
	}
	return ui.El("ol.reasons", items)
}

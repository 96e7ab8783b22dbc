//go:build js && wasm

package ui

import (
	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
)

// A notice stands above the stage. It is for news that belongs to no control, such as a dropped file's fault.
type notice struct {
	text  string
	fault bool
	// offers adds the other uses of the image that was opened.
	offers bool
}

// Report shows an error, if there is one.
func (a *App) Report(err error) {
	if err != nil {
		a.notice = notice{text: err.Error() + ".", fault: true}
		a.Wake()
	}
}

func (a *App) noticePanel() Panel {
	return Panel{
		State: func() any { return a.notice },
		Render: func() *vecty.HTML {
			if a.notice.text == "" {
				return El("div", Attrs("role", "alert"))
			}
			selector := "div.notice"
			if a.notice.fault {
				selector += ".bad"
			}
			var offers *vecty.HTML
			if a.notice.offers {
				offers = a.imageOffers()
			}
			return El("div", Attrs("role", "alert"), El(selector,
				Text("p", narrate.Capital(a.notice.text)), offers,
				IconButton("close", "Dismiss", true, func() { a.notice = notice{}; a.Wake() })))
		},
	}
}

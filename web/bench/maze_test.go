package bench

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/collapselab/collapselab/core/search"
	"github.com/collapselab/collapselab/web/tab"
)

// Goal: 16 ms from a move of the pointer to the picture, at 256 × 256. The goal stays in the far quarter, so most cells are searched.
func BenchmarkDraggingTheGoal(b *testing.B) {
	for _, method := range search.Methods {
		b.Run(string(method), func(b *testing.B) {
			p := open(b, fmt.Sprintf(`{"lab":"maze","width":256,"height":256,"algorithm":%q,"step":-1,"routes":[{"from":[21,235],"to":[235,21]}]}`, method))
			p.WaitText(".narration", "Found")
			left, top := p.Point("#stage", 0, 0)
			right, bottom := p.Point("#stage", 1, 1)
			pitch := min(right-left, bottom-top) / 256
			timeDrag(b, p, 120, func(move int) (x, y float64) {
				return (left+right)/2 + pitch*float64(107-move*7%100), (top+bottom)/2 + pitch*float64(move*3%100-107)
			})
			p.WaitText(".narration", "Found")
		})
	}
}

// timeDrag presses the mouse at place 0, and reports the time from each later move until the stage is drawn.
func timeDrag(b *testing.B, p *tab.Tab, moves int, place func(move int) (x, y float64)) {
	b.Helper()
	mouse := func(kind input.DispatchMouseEventType, move int) {
		x, y := place(move)
		tab.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1})
	}
	mouse(chromedp.MousePressed, 0)
	before := p.Fragment()
	tab.Eval[any](p, `(probe.times = [], addEventListener('pointermove', () => probe.time(() => {}).then((ms) => probe.times.push(ms)), true))`)
	for i := range moves {
		mouse(chromedp.MouseMoved, i+1)
		p.Until("the frame", func() (any, bool) { return i, tab.Eval[int](p, `probe.times.length`) > i })
	}
	report(b, tab.Eval[[]float64](p, `probe.times`))
	mouse(chromedp.MouseReleased, moves)
	p.Until("an edit", func() (any, bool) { return "none", p.Fragment() != before })
}

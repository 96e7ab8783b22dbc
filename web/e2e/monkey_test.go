package e2e

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/web/tab"
)

var (
	gestures   = flag.Int("gestures", 600, "how many random gestures to make")
	monkeySeed = flag.Uint64("monkey", 1, "the seed of the random gestures")
)

// pickControl returns the middle of a control in view, and whether it is a list, which the keys have to work.
const pickControl = `(() => {
	const scope = document.querySelector('dialog[open]') ?? document.querySelector(%q);
	const controls = [...scope.querySelectorAll('button, nav a, select, [type=checkbox], [type=range], .paper')]
		.filter((c) => c.offsetParent && !c.matches('.open button, .download, .save, button:has(+ [type=file])'));
	const control = controls[Math.floor(%v * controls.length)];
	if (!control) return [0, 0, 0];
	control.scrollIntoView({ block: 'nearest' });
	const box = control.getBoundingClientRect();
	if (control.matches('select')) control.focus();
	return [box.x + box.width * %v, box.y + box.height / 2, +control.matches('select')];
})()`

// The gestures do not wait for the page, so they also meet panels that are a frame behind the scene.
func TestRandomGesturesNeverBreakThePage(t *testing.T) {
	t.Run("anywhere", func(t *testing.T) { monkey(t, tab.Open(t, ""), "body", *gestures) })
	for _, lab := range []string{"tiled", "overlapping"} {
		t.Run("editing "+lab, func(t *testing.T) {
			p := tab.Open(t, tab.Link(t, `{"lab":"`+lab+`","width":12,"height":12}`, nil))
			p.Click("[data-bench=constrain]")
			monkey(t, p, ".left", *gestures/3)
		})
	}
	for _, lab := range []string{"hierarchy", "seating", "sonnet", "mesh"} {
		t.Run(lab, func(t *testing.T) { monkey(t, tab.Open(t, lab), "main", *gestures/3) })
	}
}

func monkey(t *testing.T, p *tab.Tab, scope string, gestures int) {
	t.Helper()
	random := rand.New(rand.NewPCG(*monkeySeed, 0))
	keys := []string{" ", "n", "n", "s", "t", "r", "2", "3", "5", "+", "0", kb.ArrowRight, kb.ArrowRight, kb.ArrowLeft, kb.Home, kb.End, kb.Escape, kb.Escape, kb.Enter}
	for i := 0; i < gestures && !t.Failed(); i++ {
		switch kind := random.IntN(20); {
		case kind < 9:
			if at := tab.Eval[[]float64](p, pickControl, scope, random.Float64(), 0.1+0.8*random.Float64()); at[2] == 0 {
				p.Do(chromedp.MouseClickXY(at[0], at[1]))
			} else {
				p.Press([]string{kb.ArrowUp, kb.ArrowDown}[random.IntN(2)])
				tab.Eval[any](p, `document.activeElement.blur()`)
			}
		case kind < 13:
			p.ClickAt("#stage", random.Float64(), random.Float64())
		case kind < 14:
			p.ClickAt("#scrubber", random.Float64(), 0.5)
		case kind < 15:
			p.Press([]string{"z", "y"}[random.IntN(2)], chromedp.ModifierCtrl)
		default:
			p.Press(keys[random.IntN(len(keys))])
		}
	}
	p.WaitText("h1", "Collapse Lab")
}

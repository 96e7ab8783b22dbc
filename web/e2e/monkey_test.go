package e2e

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/web/tab"
)

var (
	gestures   = flag.Int("gestures", 5000, "how many random gestures to make")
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

// watchHeap has Go's collector report, and keeps the megabytes that it last found in use.
const watchHeap = `{
	let Plain;
	globalThis.liveHeap = 0;
	Object.defineProperty(globalThis, 'Go', { set: (Go) => (Plain = Go), get: () => class extends Plain { env = { GODEBUG: 'gctrace=1' }; } });
	const { log } = console;
	console.log = (text) => text.replace(/^gc .*->(\d+) MB.*/gm, (_, live) => ((liveHeap = +live), '')).trim() && log(text);
}`

// The gestures do not wait for the page, so they also meet panels that are a frame behind the scene.
// They go twice through all labs in one page, and the second round may hardly add to its memory.
func TestRandomGesturesNeverBreakThePage(t *testing.T) {
	p, random := tab.New(t), rand.New(rand.NewPCG(*monkeySeed, 0))
	tab.Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: tab.Undrawn + watchHeap})
	p.Visit("")
	labs, megabytes := labsOf(p), []float64{}
	share := *gestures/2/(len(labs)+4) + 1
	// The page may still be writing its own address, so a visit can take several tries.
	visit := func(fragment, lab string) {
		p.Until("the lab "+lab, func() (any, bool) {
			p.Press(kb.Escape)
			return "another", tab.Eval[bool](p, `(async () => {
				if (document.documentElement.classList.contains('presenting')) document.querySelector('.present').click();
				const fragment = %q, wait = () => new Promise((resolve) => setTimeout(resolve, 60));
				for (location.hash = fragment; await wait(), document.querySelector('main[aria-busy=true]'); );
				return document.querySelector('nav [aria-current=page]').hash === %q;
			})()`, fragment, "#"+lab)
		})
	}
	for range 2 {
		for _, lab := range labs {
			visit(lab, lab)
			monkey(p, random, "main", share)
		}
		for _, lab := range []string{"tiled", "overlapping"} {
			visit(tab.Link(t, `{"lab":"`+lab+`","width":12,"height":12}`, nil), lab)
			p.Click("[data-bench=constrain]")
			monkey(p, random, ".left", share)
		}
		monkey(p, random, "body", 2*share)
		for _, lab := range labs { // so that none holds a larger scene than after the other round
			visit(lab, lab)
		}
		visit(tab.Link(t, `{"lab":"tiled","width":40,"height":40,"step":-1}`, nil), "tiled")
		tab.Eval[any](p, `liveHeap = 0`)
		p.Until("a collection", func() (any, bool) { p.Press("r"); return "none", tab.Eval[int](p, `liveHeap`) > 0 })
		megabytes = append(megabytes, tab.Eval[float64](p, `liveHeap`))
	}
	if t.Log(megabytes, "MB"); megabytes[1] > 1.3*megabytes[0] {
		t.Error("the memory keeps growing")
	}
}

func monkey(p *tab.Tab, random *rand.Rand, scope string, gestures int) {
	p.Helper()
	within := func(selector string) (x, y float64) {
		box := tab.Eval[[]float64](p, `Object.values(document.querySelector(%q).getBoundingClientRect().toJSON())`, selector)
		return box[0] + box[2]*random.Float64(), box[1] + box[3]*random.Float64()
	}
	keys := []string{" ", "n", "n", "s", "t", "r", "2", "3", "5", "+", "0", kb.ArrowRight, kb.ArrowRight, kb.ArrowLeft, kb.Home, kb.End, kb.Escape, kb.Escape, kb.Enter}
	for i := 0; i < gestures && !p.Failed(); i++ {
		switch kind := random.IntN(20); {
		case kind < 9:
			if at := tab.Eval[[]float64](p, pickControl, scope, random.Float64(), 0.1+0.8*random.Float64()); at[2] == 0 {
				p.Do(chromedp.MouseClickXY(at[0], at[1]))
			} else {
				p.Press([]string{kb.ArrowUp, kb.ArrowDown}[random.IntN(2)])
				tab.Eval[any](p, `document.activeElement.blur()`)
			}
		case kind < 12:
			p.Do(chromedp.MouseClickXY(within("#stage")))
		case kind < 13:
			x, y := within("#stage")
			p.DragXY(x, y, x+40, y+25)
		case kind < 14:
			p.Do(chromedp.MouseClickXY(within("#scrubber")))
		case kind < 15:
			p.Press([]string{"z", "y"}[random.IntN(2)], chromedp.ModifierCtrl)
		default:
			p.Press(keys[random.IntN(len(keys))])
		}
	}
	p.WaitText("h1", "Collapse Lab")
}

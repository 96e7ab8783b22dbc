package bench

import (
	"fmt"
	"testing"

	"github.com/collapselab/collapselab/web/tab"
)

// watch times the next event of a kind until an element appears.
const watch = `(probe.times = [], addEventListener(%q, () => {
	const start = performance.now();
	const before = document.querySelector(%[2]q)?.textContent;
	const observer = new MutationObserver(() => {
		const now = document.querySelector(%[2]q)?.textContent;
		if (!now || now === before) return;
		probe.times.push(performance.now() - start);
		observer.disconnect();
	});
	observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}, true))`

func waitForTimes(p *tab.Tab, count int) {
	p.Helper()
	p.Until("an answer", func() (any, bool) { return count, tab.Eval[int](p, `probe.times.length`) >= count })
}

// Goal: 100 ms from a click on a cell to its chain.
func BenchmarkWhyChainAt64(b *testing.B) {
	for _, model := range models {
		b.Run(model.name, func(b *testing.B) {
			p := open(b, `{`+model.fields+`,"width":64,"height":64,"step":-1}`)
			p.WaitText(".narration", "Finished")
			tab.Eval[any](p, watch, "pointerup", ".why .reasons")
			for i := range 30 {
				p.ClickCell(i*23%64, i*37%64, 64, 64)
				waitForTimes(p, i+1)
				p.Point(".why[aria-busy=false]", 0, 0)
			}
			report(b, tab.Eval[[]float64](p, `probe.times`))
		})
	}
}

// Goal: 2,000 ms from stopping at a contradiction to its shrunk causes. The first includes starting the worker.
func BenchmarkCausesAt64(b *testing.B) {
	for name, fields := range map[string]string{
		"tiles":  `"lab":"tiled","tileset":"trellis"`,
		"pixels": `"lab":"overlapping","sample":"reef","symmetry":2,"ground":true,"periodic":true`,
	} {
		b.Run(name, func(b *testing.B) {
			var times []float64
			for seed := 1; len(times) < 12; seed++ {
				p := open(b, fmt.Sprintf(`{%s,"width":64,"height":64,"seed":%d,"step":0}`, fields, seed))
				p.WaitText(".status", " of ")
				tab.Eval[any](p, watch, "keydown", ".causes .reasons")
				for i := 0; i < 4 && tab.Eval[bool](p, `document.querySelector('.landmark').ariaDisabled === 'false'`); i++ {
					p.Press("n")
					waitForTimes(p, i+1)
				}
				times = append(times, tab.Eval[[]float64](p, `probe.times`)...)
				p.Close()
			}
			report(b, times)
		})
	}
}

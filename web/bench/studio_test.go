package bench

import (
	"fmt"
	"slices"
	"testing"

	"github.com/collapselab/collapselab/web/tab"
)

// Goal: 50 ms, from a move of the pointer until the output has changed. A slow solve sweeps over the last picture, and ends at whole-ms.
func BenchmarkAStrokeAt48(b *testing.B) {
	for _, c := range []struct{ name, fields, bench, canvas string }{
		{"small-sample", `"lab":"overlapping","sample":"maze","symmetry":2`, "edit", ".paper"},
		{"sample", `"lab":"overlapping","sample":"rooms"`, "edit", ".paper"},
		{"map", `"lab":"tiled","example":"coast"`, "edit", ".paper"},
		{"tile", `"lab":"tiled","tileset":"island"`, "edit", ".paper"},
		{"pins", `"lab":"tiled","tileset":"island"`, "constrain", "#stage"},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := open(b, `{`+c.fields+`,"width":48,"height":48,"step":-1}`)
			p.WaitText(".narration", "Finished")
			p.Click("[data-bench=" + c.bench + "]")
			left, top := p.Point(c.canvas, 0, 0)
			right, bottom := p.Point(c.canvas, 1, 1)
			tab.Eval[any](p, `document.querySelectorAll('[name=pencil]').forEach((input) => probe.slide(input, '#ff00ff'))`)
			// A snake that never crosses itself, in a new colour, so that every move is an edit.
			tab.Eval[any](p, `(probe.wholes = [], addEventListener('pointermove', () => (probe.moved = performance.now()), true))`)
			timeDrag(b, p, 23, func(move int) (x, y float64) {
				if move > 1 {
					tab.Eval[any](p, `new Promise((rest) => setTimeout(rest, 500)).then(() => probe.wholes.push(probe.last - probe.moved))`)
				}
				column, row := move%6, move/6
				if row%2 == 1 {
					column = 5 - column
				}
				return left + (right-left)*(0.21+0.12*float64(column)), top + (bottom-top)*(0.2+0.2*float64(row))
			})
			wholes := tab.Eval[[]float64](p, `probe.wholes`)
			var patterns float64
			_, _ = fmt.Sscan(tab.Eval[string](p, `document.querySelector('.drawing .heading span')?.textContent ?? ''`), &patterns)
			b.ReportMetric(patterns, "options-at-end")
			b.ReportMetric(slices.Sorted(slices.Values(wholes))[len(wholes)/2], "median-whole-ms")
		})
	}
}

// Goal: 1,000 ms.
func BenchmarkAConnectedDungeonAt64(b *testing.B) {
	report(b, tab.Eval[[]float64](open(b, ""), `(async () => {
		const lab = await (await import('./collapselab.js')).load();
		const walkable = 'floor chest fountain wall corner door side-door corridor turn fork stairs'.split(' ');
		const times = [];
		for (let seed = 1; seed <= 20; seed++) {
			const start = performance.now();
			const { status } = await lab.run({ lab: 'tiled', tileset: 'dungeon', width: 64, height: 64, seed, border: 'rock', connect: { walkable } });
			if (status !== 'solved') throw new Error(status);
			times.push(performance.now() - start);
		}
		return times;
	})()`))
}

package bench

import (
	"math"
	"testing"

	"github.com/collapselab/collapselab/web/tab"
)

// Goal: 50 ms, from a move of the pointer until the output is solved again and drawn.
func BenchmarkAStrokeAt48(b *testing.B) {
	for _, c := range []struct{ name, fields, bench, canvas string }{
		{"sample", `"lab":"overlapping","sample":"rooms"`, "edit", ".paper"},
		{"map", `"lab":"tiled","example":"coast"`, "edit", ".paper"},
		{"tile", `"lab":"tiled","tileset":"island"`, "edit", ".paper"},
		{"pins", `"lab":"tiled","tileset":"island"`, "constrain", "#stage"},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := open(b, `{`+c.fields+`,"width":48,"height":48,"step":-1}`)
			p.WaitText(".narration", "Finished")
			p.Click("[data-bench=" + c.bench + "]")
			left, top := p.Point(c.canvas, 0.25, 0.25)
			right, bottom := p.Point(c.canvas, 0.75, 0.75)
			// Round a ring, by more than a square each move, so that every move is an edit.
			timeDrag(b, p, func(move int) (x, y float64) {
				sin, cos := math.Sincos(float64(move) * 0.5)
				return (left + right + cos*(right-left)) / 2, (top + bottom + sin*(bottom-top)) / 2
			})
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

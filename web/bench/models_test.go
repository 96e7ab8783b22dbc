package bench

import (
	"testing"

	"github.com/collapselab/collapselab/web/tab"
)

// Goals: 200 ms for the world, 1,000 ms for the wedding and 2,000 ms for the sonnet. Each run starts from the scene, and a sonnet's from the book.
func BenchmarkTheOtherModels(b *testing.B) {
	for _, c := range []struct{ name, scene string }{
		{"world-64", `{ lab: 'hierarchy', width: 64, height: 64 }`},
		{"wedding-150", `{ lab: 'seating', guests, tables: Array(19).fill(8), rules: Array.from({ length: 60 }, (_, i) => {
			const first = ((i * 37 + seed * 11) % 140) & ~7, near = guests.slice(first + i % 4), far = guests[(first + 48 + i) % 150];
			return [
				{ kind: 'together', guests: near.slice(0, 4) }, { kind: 'beside', guests: near.slice(0, 2) }, { kind: 'at', guests: [near[0]], table: first / 8 },
				{ kind: 'apart', guests: [near[0], far] }, { kind: 'far', guests: [near[0], guests[(first + 96) % 144]], distance: 1 }, { kind: 'not-beside', guests: [near[0], far] },
			][i % 6];
		}) }`},
		{"sonnet", `{ lab: 'sonnet' }`},
	} {
		b.Run(c.name, func(b *testing.B) {
			report(b, tab.Eval[[]float64](open(b, ""), `(async () => {
				const lab = await (await import('./collapselab.js')).load();
				const guests = Array.from({ length: 150 }, (_, i) => 'guest ' + i), times = [];
				for (let seed = 1; seed <= 20; seed++) {
					const start = performance.now();
					const { status } = await lab.run({ ...%s, seed });
					if (status !== 'solved') throw new Error(status);
					times.push(performance.now() - start);
				}
				return times;
			})()`, c.scene))
		})
	}
}

// Package bench measures the built site in Chromium. Each benchmark runs once and reports its own figures.
package bench

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/collapselab/collapselab/web/tab"
)

func TestMain(m *testing.M) { tab.Main(m) }

// probe runs before the page. It notes when the stage is drawn, keeps the WebAssembly's memory, and lists long tasks.
const probe = `
globalThis.probe = { draws: 0, longTasks: [] };
const { drawImage } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.drawImage = function (...args) {
	drawImage.apply(this, args);
	probe.draws++;
	probe.last = performance.now();
	probe.first ??= performance.now();
	probe.drawn?.();
};
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
	const made = await instantiate(...args);
	probe.memory = made.instance.exports.mem;
	return made;
};
new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' });

probe.frame = () => new Promise(requestAnimationFrame);
// The time from an action until the stage has been drawn and its pixels can be read.
probe.time = async (action) => {
	const drawn = new Promise((resolve) => (probe.drawn = resolve));
	const start = performance.now();
	action();
	await drawn;
	(await createImageBitmap(document.querySelector('#stage'))).close();
	return performance.now() - start;
};
probe.slide = (slider, notch) => {
	slider.value = notch;
	slider.dispatchEvent(new Event('input'));
};`

// timeFrames lists the time in each of the page's callbacks for a frame.
const timeFrames = `{
	const request = requestAnimationFrame;
	probe.frames = [];
	probe.frame = () => new Promise(request);
	globalThis.requestAnimationFrame = (draw) => request((time) => { const start = performance.now(); draw(time); probe.frames.push(performance.now() - start); });
}`

func open(b *testing.B, json string) *tab.Tab {
	b.Helper()
	p, fragment := tab.New(b), ""
	if json != "" {
		fragment = tab.Link(b, json, nil)
	}
	tab.Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probe})
	p.Visit(fragment)
	b.ReportMetric(0, "ns/op")
	return p
}

func report(b *testing.B, milliseconds []float64) {
	slices.Sort(milliseconds)
	b.ReportMetric(milliseconds[len(milliseconds)/2], "median-ms")
	b.ReportMetric(milliseconds[len(milliseconds)*95/100], "p95-ms")
	b.ReportMetric(slices.Max(milliseconds), "worst-ms")
}

// Goals: a first picture within 1,000 ms, and a download under 2.5 MB.
func BenchmarkOpening(b *testing.B) {
	var times []float64
	for range 5 {
		p := open(b, "")
		times = append(times, tab.Eval[float64](p, `probe.first`))
		b.ReportMetric(tab.Eval[float64](p, `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`)/1e6, "download-MB")
		p.Close()
	}
	report(b, times)
}

// Goal: 16 ms.
func BenchmarkWeightChangeAt32(b *testing.B) {
	for _, tileset := range []string{"island", "knots", "circuit"} {
		b.Run(tileset, func(b *testing.B) {
			p := open(b, fmt.Sprintf(`{"lab":"tiled","tileset":%q,"width":32,"height":32,"step":-1}`, tileset))
			p.WaitText(".narration", "Finished")
			p.WaitText(".dials", "%")
			report(b, tab.Eval[[]float64](p, `(async () => {
				const times = [];
				for (let i = 0; i < 120; i++) {
					await probe.frame();
					await probe.frame();
					times.push(await probe.time(() => probe.slide(document.querySelector('.dial input'), 30 + (i %% 40))));
				}
				return times;
			})()`))
			p.WaitText(".narration", "Finished")
		})
	}
}

var models = []struct{ name, fields string }{
	{"tiles", `"lab":"tiled","tileset":"island"`},
	{"pixels", `"lab":"overlapping","sample":"flowers","symmetry":2,"ground":true,"periodic":true`},
}

// Goal: no task over 50 ms, which is when the browser calls one long.
func BenchmarkPlayingAt128(b *testing.B) {
	for _, model := range models {
		b.Run(model.name, func(b *testing.B) {
			p := open(b, `{`+model.fields+`,"width":128,"height":128,"step":0}`)
			p.WaitText(".left", "Output wraps")
			tab.Eval[any](p, `probe.frame().then(probe.frame).then(() => new Promise(setTimeout)).then(() => { probe.longTasks = []; probe.draws = 0 })`)
			p.Press(" ")
			tab.Eval[any](p, `new Promise((done) => setInterval(() => document.querySelector('.narration.done') && done(), 200))`)
			long := tab.Eval[[]float64](p, `probe.longTasks`)
			b.ReportMetric(float64(len(long)), "tasks-over-50ms")
			b.ReportMetric(tab.Eval[float64](p, `probe.draws`), "frames")
		})
	}
}

// Goal: 100 ms.
func BenchmarkSeekingAt64(b *testing.B) {
	for _, model := range models {
		b.Run(model.name, func(b *testing.B) {
			p := open(b, `{`+model.fields+`,"width":64,"height":64,"step":-1}`)
			p.WaitText(".narration", "Finished")
			tab.Eval[any](p, `(probe.times = [], addEventListener('pointerdown', () => probe.time(() => {}).then((ms) => probe.times.push(ms)), true))`)
			const seeks = 60
			for i := range seeks {
				share := (float64(i*37%seeks) + 0.5) / seeks
				p.ClickAt("#scrubber", share, 0.5)
				p.Until("the seek", func() (any, bool) { return i, tab.Eval[int](p, `probe.times.length`) > i })
			}
			report(b, tab.Eval[[]float64](p, `probe.times`))
		})
	}
}

// Goal: the same memory after 1,000 more re-solves.
func BenchmarkMemory(b *testing.B) {
	p := open(b, `{"lab":"tiled","width":32,"height":32,"step":-1}`)
	p.WaitText(".dials", "%")
	for _, phase := range []struct {
		name   string
		solves int
	}{{"warm", 200}, {"after-1000", 1000}} {
		tab.Eval[any](p, `(async () => {
			for (let i = 0; i < %d; i++) {
				await probe.frame();
				await probe.time(() => probe.slide(document.querySelector('.dial input'), 30 + (i %% 40)));
				if (i %% 20 === 19) document.querySelector('.dial input').dispatchEvent(new Event('change'));
			}
		})()`, phase.solves)
		tab.Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
		b.ReportMetric(tab.Eval[float64](p, `probe.memory.buffer.byteLength`)/1e6, phase.name+"-wasm-MB")
		b.ReportMetric(tab.Call(p, runtime.GetHeapUsage, cdp.Empty{}).UsedSize/1e6, phase.name+"-js-MB")
	}
}

// The script API, at a usual size and at ten times the cells.
func BenchmarkScript(b *testing.B) {
	for _, model := range models {
		for _, size := range []int{48, 152} {
			b.Run(fmt.Sprintf("%s/%d", model.name, size), func(b *testing.B) {
				report(b, tab.Eval[[]float64](open(b, `{"lab":"tiled","step":0}`), `(async () => {
					const lab = await (await import('./collapselab.js')).load();
					const times = [];
					for (let seed = 0; seed < 20; seed++) {
						const start = performance.now();
						await lab.run({ %s, width: %d, height: %[2]d, seed });
						times.push(performance.now() - start);
					}
					return times;
				})()`, model.fields, size))
			})
		}
	}
}

// Goal: the time per cell within 1.5 times, from the smallest size to the largest.
func BenchmarkScriptScaling(b *testing.B) {
	for _, size := range []int{128, 1024} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			times := tab.Eval[[]float64](open(b, `{"lab":"tiled","step":0}`), `(async () => {
				const lab = await (await import('./collapselab.js')).load();
				const times = [];
				for (let seed = 0; seed < 3 + 2048 / %d; seed++) {
					const start = performance.now();
					await lab.run({ lab: 'tiled', tileset: 'knots', width: %[1]d, height: %[1]d, seed });
					times.push(performance.now() - start);
				}
				return times.sort((a, b) => a - b);
			})()`, size)
			b.ReportMetric(1e6*times[len(times)/2]/float64(size*size), "ns/cell")
		})
	}
}

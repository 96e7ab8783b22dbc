package bench

import (
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"

	"github.com/collapselab/collapselab/web/tab"
)

// Goal: 30 ms. The first chunks also make the patches that they lie on.
func BenchmarkAChunk(b *testing.B) {
	report(b, tab.Eval[[]float64](open(b, ""), `(async () => {
		const lab = await (await import('./collapselab.js')).load(), times = [];
		for (let i = 0; i < 400; i++) {
			const start = performance.now();
			await lab.run({ lab: 'city', seed: 77, chunks: [[i %% 20, Math.floor(i / 20)]] });
			times.push(performance.now() - start);
		}
		return times;
	})()`))
}

// fly has the player race along above the roofs, and counts the chunks that are asked for.
func fly(b *testing.B) *tab.Tab {
	b.Helper()
	p := open(b, `{"lab":"city","camera":{"y":32,"yaw":70,"mode":"fly"}}`)
	p.WaitText(".where", "Chunk")
	tab.Eval[any](p, `{
		const { postMessage } = Worker.prototype;
		probe.chunks = 0;
		Worker.prototype.postMessage = function (message) { probe.chunks++; postMessage.call(this, message); };
	}`)
	for _, code := range []string{"ShiftLeft", "KeyW"} {
		tab.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Code: code, Key: "Unidentified"})
	}
	return p
}

// Goal: 4 ms. It is the processor time of the page's callback for a frame. Software takes a second or two to draw one, so then most have new chunks.
func BenchmarkACityFrame(b *testing.B) {
	for _, way := range []struct {
		name, script string
		frames       int
	}{{"undrawn", tab.Undrawn, 2400}, {"software", "", 80}} {
		b.Run(way.name, func(b *testing.B) {
			p := fly(b)
			tab.Eval[any](p, "%s", way.script+timeFrames)
			wait := func(from, to int) {
				for frames := from; frames <= to; frames += 5 {
					p.Until("frames", func() (any, bool) { return frames, tab.Eval[int](p, `probe.frames.length`) >= frames })
				}
			}
			wait(5, 20)
			var clock, cpu []float64
			for _, span := range p.Trace("FireAnimationFrame", func() { wait(25, way.frames) }) {
				if span.CPU > 0 {
					clock, cpu = append(clock, span.Clock/1000), append(cpu, span.CPU/1000)
				}
			}
			report(b, cpu)
			slices.Sort(clock)
			b.ReportMetric(clock[len(clock)*95/100], "p95-by-the-clock-ms")
			b.ReportMetric(slices.Max(clock), "worst-by-the-clock-ms")
		})
	}
}

// Goal: level. To get so far, the page's clock runs ten times as fast and no triangle is drawn.
func BenchmarkALongFlight(b *testing.B) {
	p := fly(b)
	tab.Eval[any](p, tab.Undrawn+`{
		const now = performance.now.bind(performance);
		performance.now = () => 10 * now();
	}`)
	for chunks := 500; chunks <= 6000; chunks += 500 {
		tab.Eval[any](p, `(async () => { while (probe.chunks < %d) await probe.frame(); })()`, chunks)
		if name := strconv.Itoa(chunks); chunks%2000 == 0 {
			tab.Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
			b.ReportMetric(tab.Eval[float64](p, `probe.memory.buffer.byteLength`)/1e6, name+"-wasm-MB")
			b.ReportMetric(tab.Call(p, runtime.GetHeapUsage, cdp.Empty{}).UsedSize/1e6, name+"-js-MB")
		}
	}
}

package bench

import (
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

// Goal: 4 ms. It is the time in the page's callback for a frame. Software draws a frame or two a second, so nearly each has new chunks in view.
func BenchmarkACityFrame(b *testing.B) {
	p := fly(b)
	tab.Eval[any](p, `{
		const request = requestAnimationFrame;
		probe.frames = [];
		globalThis.requestAnimationFrame = (draw) => request((time) => { const start = performance.now(); draw(time); probe.frames.push(performance.now() - start); });
	}`)
	for frames := 10; frames <= 120; frames += 10 {
		p.Until("frames", func() (any, bool) { return frames, tab.Eval[int](p, `probe.frames.length`) >= frames })
	}
	report(b, tab.Eval[[]float64](p, `probe.frames.slice(20)`))
}

// Goal: level. To get so far, the page's clock runs ten times as fast and no triangle is drawn.
func BenchmarkAFlightOf2000Chunks(b *testing.B) {
	p := fly(b)
	tab.Eval[any](p, `{
		const now = performance.now.bind(performance);
		performance.now = () => 10 * now();
		WebGL2RenderingContext.prototype.drawElementsInstanced = WebGL2RenderingContext.prototype.drawArrays = () => {};
	}`)
	for chunks := 100; chunks <= 4000; chunks += 100 {
		p.Until("chunks", func() (any, bool) { return chunks, tab.Eval[int](p, `probe.chunks`) >= chunks })
		if name := map[int]string{2000: "warm", 4000: "after-2000"}[chunks]; name != "" {
			tab.Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
			b.ReportMetric(tab.Eval[float64](p, `probe.memory.buffer.byteLength`)/1e6, name+"-wasm-MB")
			b.ReportMetric(tab.Call(p, runtime.GetHeapUsage, cdp.Empty{}).UsedSize/1e6, name+"-js-MB")
		}
	}
}

package bench

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

// Goal: 16 ms from a move of the pointer to the picture, with 32 balls at 1280 × 720.
func BenchmarkDraggingABall(b *testing.B) {
	for _, look := range []struct{ name, fields string }{
		{"threshold", `"mode":"threshold"`},
		{"glow", `"mode":"glow"`},
		{"rgb", `"mode":"rgb"`},
		{"lit", `"kernel":"gaussian","radius":58,"mode":"lit","antialias":true`},
	} {
		for _, window := range []int64{1440, 2000} { // only the wider one has room for every pixel
			b.Run(fmt.Sprint(look.name, "/", window), func(b *testing.B) {
				p := open(b, fmt.Sprintf(`{"lab":"metaballs","width":1280,"height":720,"count":32,"seed":7,%s}`, look.fields))
				p.Do(chromedp.EmulateViewport(window, 900))
				p.Stage()
				field, _, err := p.WaitScene("").Scene.(*scene.Metaballs).Field()
				p.Check(err)
				left, top := p.Point("#stage", 0, 0)
				right, bottom := p.Point("#stage", 1, 1)
				pitch := min((right-left)/1280, (bottom-top)/720)
				x, y := (left+right)/2+pitch*(field.Balls[0].X-640), (top+bottom)/2+pitch*(field.Balls[0].Y-360)
				timeDrag(b, p, 120, func(move int) (float64, float64) {
					return x + 60*math.Sin(float64(move)/5), y + 60*(math.Cos(float64(move)/5)-1)
				})
				p.WaitText(".ball", " of 32")
			})
		}
	}
}

// Goal: 16 ms from the start of a frame to the picture.
func BenchmarkFluidOf1000(b *testing.B) {
	p := open(b, `{"lab":"metaballs","width":640,"height":480,"kernel":"finite","radius":10,"count":1000,"motion":"fluid","mode":"lit","antialias":true}`)
	report(b, tab.Eval[[]float64](p, `new Promise((done) => {
		const times = [], request = requestAnimationFrame;
		globalThis.requestAnimationFrame = (callback) => request((now) => {
			const draws = probe.draws, timed = probe.time(() => callback(now));
			if (probe.draws > draws) timed.then((ms) => times.push(ms) === 300 && done(times));
		});
	})`))
}

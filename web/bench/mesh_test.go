package bench

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"testing"

	"github.com/collapselab/collapselab/web/site"
	"github.com/collapselab/collapselab/web/tab"
)

var model = flag.String("model", "", "an OBJ, STL or GLB to race on, in place of a knot of 70,000 triangles")

// Goals: a recording within 5 calls, any level 10 times as fast as a call, and at most twice the time per triangle at ten times the size.
func BenchmarkBesideMeshoptimizer(b *testing.B) {
	folder := b.TempDir()
	race, err := site.Compile("../..", "./web/bench/lodrace")
	if err == nil {
		err = site.Site{"lodrace.wasm": race, "wasm_exec.js": tab.Site[tab.Site.Path("wasm_exec.js")]}.Write(folder)
	}
	if err != nil {
		b.Fatal(err)
	}
	node := exec.Command("node", "meshopt.mjs", folder, *model)
	node.Stderr = os.Stderr
	output, err := node.Output()
	var figures map[string]float64
	if err != nil || json.Unmarshal(output, &figures) != nil {
		b.Fatalf("%v: %s", err, output)
	}
	b.ReportMetric(0, "ns/op")
	for name, figure := range figures {
		b.ReportMetric(figure, name)
	}
}

// Goal: 16 ms. It is the time in the page's callback for the frame after a move.
func BenchmarkTheTriangleSlider(b *testing.B) {
	p := open(b, `{"lab":"mesh","mesh":"block"}`)
	p.Point(".curves[data-methods='4']", 0, 0)
	report(b, tab.Eval[[]float64](p, timeFrames+`(async () => {
		for (let i = 0; i < 100; i++) {
			probe.slide(document.querySelector('.triangles [type=range]'), (37 * i) %% 101);
			await probe.frame();
		}
		return probe.frames;
	})()`))
}

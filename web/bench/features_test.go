package bench

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/collapselab/collapselab/core/format/obj"
	builtin "github.com/collapselab/collapselab/core/mesh/models"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

// A feature makes a scene at a size, which is 1 or 10. Their seeds and inputs are none that the code was tuned on.
type feature struct {
	name, export string
	scene        func(size int) (fields string, files scene.Files)
}

func square(side int, fields string) func(int) (string, scene.Files) {
	return func(size int) (string, scene.Files) {
		return fmt.Sprintf(`%s,"width":%d,"height":%[2]d,"seed":8642`, fields, map[int]int{1: side, 10: side * 316 / 100}[size]), nil
	}
}

func listOf(count int, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return "[" + strings.Join(items, ",") + "]"
}

func exampleMap() []byte {
	random, rows := rand.New(rand.NewPCG(8642, 0)), slices.Repeat([]byte(strings.Repeat("a", 24)+"\n"), 24)
	for i := range 24 * 24 {
		rows[i/24*25+i%24] += byte((i/24/5 + i%24/7 + random.IntN(2)) % 5)
	}
	return rows
}

func knot(size int) (string, scene.Files) {
	return `"lab":"mesh","mesh":"a.obj"`, scene.Files{"a.obj": obj.Write(builtin.Knot(170*size, 29))}
}

var features = []feature{
	{"Pixels: 40² and 126² cells", "", square(40, `"lab":"overlapping","sample":"reef","periodic":true`)},
	{"Tiles: 30² and 94²", "", square(30, `"lab":"tiled","tileset":"circuit"`)},
	{"Tiles from a map: 30² and 94²", "", func(size int) (string, scene.Files) {
		fields, _ := square(30, `"lab":"tiled","example":"a.txt"`)(size)
		return fields, scene.Files{"a.txt": exampleMap()}
	}},
	{"Worlds: 36² and 113²", "", square(36, `"lab":"hierarchy"`)},
	{"Seating: 56 and 560 guests", "", func(size int) (string, scene.Files) {
		return fmt.Sprintf(`"lab":"seating","seed":8642,"guests":%s,"tables":%s,"rules":%s`, listOf(56*size, func(i int) string { return fmt.Sprintf(`"g%d"`, i) }), listOf(8*size, func(int) string { return "8" }),
			listOf(14*size, func(i int) string {
				return fmt.Sprintf(`{"kind":%q,"guests":["g%d","g%d"]}`, []string{"together", "apart"}[i%2], 4*i, 4*i+1)
			})), nil
	}},
	{"Sonnets: 4 and 40 lines", "", func(size int) (string, scene.Files) {
		form := ""
		for line := range 4 * size {
			form += fmt.Sprintf("x/ x/ x/ x/ %c\n", 'A'+line/2)
		}
		return fmt.Sprintf(`"lab":"sonnet","seed":8642,"form":%q`, form), nil
	}},
	{"City: 9 and 90 chunks", "", func(size int) (string, scene.Files) {
		return `"lab":"city","seed":8642,"view":"x-ray","chunks":` + listOf(9*size, func(i int) string { return fmt.Sprintf("[%d,%d]", i/3, i%3) }), nil
	}},
	{"Compare: two of 30² and 94²", "", func(size int) (string, scene.Files) {
		side, _ := square(30, `"lab":"tiled","tileset":"knots"`)(size)
		return fmt.Sprintf(`"lab":"compare","scenes":[{%s},{%[1]s,"heuristic":"scanline"}]`, side), nil
	}},
	{"Experiment: 6 and 60 seeds", "", func(size int) (string, scene.Files) { return fmt.Sprintf(`"lab":"experiment","seeds":%d`, 6*size), nil }},
	{"Metaballs: 20 and 200, lit", "", func(size int) (string, scene.Files) {
		return fmt.Sprintf(`"lab":"metaballs","seed":8642,"count":%d,"mode":"lit"`, 20*size), nil
	}},
	{"Maze: 101² and 319²", "", square(101, `"lab":"maze","map":"caves"`)},
	{"Mesh: 9,860 and 98,600 triangles", "", knot},
	{"PNG of tiles: 30² and 94²", "png", square(30, `"lab":"tiled","tileset":"circuit"`)},
	{"GIF of pixels: 40² and 126²", "gif", square(40, `"lab":"overlapping","sample":"reef","periodic":true`)},
	{"Tiled map: 30² and 94²", "tmx", square(30, `"lab":"tiled","tileset":"circuit"`)},
	{"GLB of levels: 9,860 and 98,600", "glb", knot},
}

// settle defines probe.settled, which does something and waits until the page has no frame or worker left to wait for.
// It gives the time until the last of those, and the longest task.
const settle = tab.Undrawn + `{
	let last, waiting = 0;
	const request = requestAnimationFrame, { postMessage } = Worker.prototype;
	globalThis.requestAnimationFrame = (draw) => request((time) => { draw(time); last = performance.now(); });
	Worker.prototype.postMessage = function (message) {
		const answered = ({ data }) => { if (!('progress' in data)) { waiting--; last = performance.now(); this.removeEventListener('message', answered); } };
		waiting++;
		this.addEventListener('message', answered);
		postMessage.call(this, message);
	};
	probe.settled = async (action) => {
		const start = (last = performance.now());
		probe.longTasks = [];
		action();
		while (waiting > 0 || performance.now() - last < 1000) await new Promise((resolve) => setTimeout(resolve, 50));
		return [last - start, Math.max(0, ...probe.longTasks)];
	};
}`

// Each feature through the Go package, the script API and the page: the median of three, or in the page, from its link to its end.
func BenchmarkFeatures(b *testing.B) {
	for _, f := range features {
		for _, size := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/%d", f.name, size), func(b *testing.B) {
				fields, files := f.scene(size)
				s, err := scene.Parse([]byte("{" + fields + "}"))
				var times []float64
				for i := 0; i < 3 && err == nil; i++ {
					start := time.Now()
					if f.export == "" {
						_, err = s.Run(files)
					} else {
						_, err = s.Export(files, f.export, scene.ExportOptions{})
					}
					times = append(times, time.Since(start).Seconds()*1000)
				}
				p := open(b, `{"lab":"maze","step":0}`)
				p.Check(err)
				b.ReportMetric(slices.Sorted(slices.Values(times))[1], "go-ms")
				encoded, _ := json.Marshal(files)
				b.ReportMetric(tab.Eval[float64](p, `(async () => {
					const lab = await (await import('./collapselab.js')).load(), times = [], format = %q;
					const files = Object.fromEntries(Object.entries(%s ?? {}).map(([name, data]) => [name, Uint8Array.fromBase64(data)]));
					for (let i = 0; i < 3; i++) {
						const start = performance.now();
						await (format ? lab.export({%s}, files, format) : lab.run({%[3]s}, files));
						times.push(performance.now() - start);
					}
					return times.sort((a, b) => a - b)[1];
				})()`, f.export, encoded, fields), "script-ms")
				onThePage(p, b, f, s, files)
			})
		}
	}
}

func onThePage(p *tab.Tab, b *testing.B, f feature, s scene.Scene, files scene.Files) {
	b.Helper()
	if head := scene.HeadOf(s); head.Lab != "mesh" {
		head.Step = new(scene.End)
	}
	tab.Eval[any](p, "%s", settle)
	d := scene.Document{Scene: s, Files: files}
	action := fmt.Sprintf(`location.hash = %q`, d.Link())
	if files.Size() > scene.Bulky { // which no address would hold
		action = `{
			const dataTransfer = new DataTransfer();
			dataTransfer.items.add(probe.file);
			dispatchEvent(new DragEvent('drop', { dataTransfer }));
		}`
		tab.Eval[any](p, `void (probe.file = new File([%q], 'a.obj'))`, files["a.obj"])
	}
	figures := tab.Eval[[]float64](p, `probe.settled(() => %s)`, action)
	if f.export != "" {
		p.Click("button.export")
		p.Point(".download", 0, 0)
		figures = tab.Eval[[]float64](p, `probe.settled(() => {
			const list = document.querySelector('[name=format]');
			list.value = [...list.options].find((option) => option.text.includes(%q)).value;
			list.dispatchEvent(new Event('change'));
			document.querySelector('.download').click();
		})`, strings.ToUpper(f.export))
	}
	if trouble := p.Text(".notice.bad") + p.Text(".fault"); trouble != "" {
		b.Fatal(trouble)
	}
	b.ReportMetric(figures[0], "page-ms")
	b.ReportMetric(figures[1], "longest-task-ms")
}

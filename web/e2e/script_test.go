package e2e

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

// script uses every method, given load, and returns what it saw as JSON.
const script = `async (load) => {
	const lab = await load();
	const files = { 'm.txt': new TextEncoder().encode('aab\nabb\nbba\n') };
	const scene = { lab: 'tiled', example: 'm.txt', width: 6, height: 5, seed: 7, changes: [{ step: 9, weights: { a: 40 } }] };
	const fault = (promise) => promise.then(() => 'no error', (error) => error instanceof Error && error.message);
	const faults = await Promise.all([
		fault(lab.run({ ...scene, weights: { a: NaN } }, files)),
		fault(lab.run(scene, { 'm.txt': 'aab' })),
		fault(lab.export(scene, files, 'bmp')),
		fault(lab.link({ lab: 'tiled', subset: 'None' })),
		fault(lab.open('v1.x')),
		fault(lab.run()),
	]);
	const opened = await lab.open(await lab.link(scene, files));
	const { pixels } = await lab.run({ lab: 'overlapping', width: 8, height: 8 });
	if ((await lab.run({ lab: 'sonnet', form: 'limerick' })).lines.length !== 5) throw new Error('no limerick');
	return JSON.stringify({
		faults,
		verdict: (await lab.check({ ...scene, lesson: { title: 'T', task: { kind: 'finish', question: 'Q' } } }, files)).correct,
		tiles: (await lab.run(opened.scene, opened.files)).tiles,
		pixels: pixels instanceof Uint8Array && pixels.length,
		png: String.fromCharCode(...(await lab.export(scene, files, 'png')).subarray(1, 4)),
	});
}`

func checkScript(t *testing.T, output string) {
	t.Helper()
	var got struct {
		Faults, Tiles []string
		Pixels        int
		Verdict       bool
		PNG           string
	}
	if err := json.Unmarshal([]byte(output), &got); err != nil {
		t.Fatalf("%v in %s", err, output)
	}
	for i, fault := range []string{"weights: expected a finite number", "m.txt is not a Uint8Array", `format: "bmp"`, `subset: "None"`, "damaged", "lab:"} {
		if !strings.Contains(got.Faults[i], fault) {
			t.Errorf("got the error %q, want %q", got.Faults[i], fault)
		}
	}
	s, _ := scene.Parse([]byte(`{"lab":"tiled","example":"m.txt","width":6,"height":5,"seed":7,"changes":[{"step":9,"weights":{"a":40}}]}`))
	result, err := s.Run(scene.Files{"m.txt": []byte("aab\nabb\nbba\n")})
	if err != nil {
		t.Fatal(err)
	}
	for i, tile := range result.(scene.TiledResult).Tiles {
		if got.Tiles[i] != *tile {
			t.Fatalf("tile %d is %s, and %s natively", i, got.Tiles[i], *tile)
		}
	}
	if got.Pixels != 4*8*8 || got.PNG != "PNG" || !got.Verdict {
		t.Errorf("got %d bytes of pixels and a %q file, with the verdict %v", got.Pixels, got.PNG, got.Verdict)
	}
}

func TestTheScriptAPIWorksInAPage(t *testing.T) {
	checkScript(t, tab.Eval[string](tab.Open(t, ""), `import('./collapselab.js').then(({ load }) => (%s)(load))`, script))
}

func TestTheSiteInstallsWithNPMAndWorksInNode(t *testing.T) {
	dist, project := filepath.Join(t.TempDir(), "dist"), onDisk(t, scene.Files{
		"package.json": []byte(`{"type":"module"}`),
		"main.js":      []byte(`import { load } from 'collapselab'; console.log(await (` + script + `)(load)); if ('document' in globalThis) throw 'a document is left';`),
	})
	if err := tab.Site.Write(dist); err != nil {
		t.Fatal(err)
	}
	run := func(program string, args ...string) string {
		command := exec.Command(program, args...)
		command.Dir = project
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", program, err, output)
		}
		return string(output)
	}
	run("npm", "install", "--install-links", "--offline", "--no-audit", "--no-fund", dist)
	checkScript(t, run("node", "main.js"))
}

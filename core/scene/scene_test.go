package scene

import (
	"bytes"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/square"
)

var (
	dot, _ = picture.PNG(square.New(2))
	files  = Files{
		"chess.txt":   []byte("ab\nba"),
		"colours.txt": []byte("abcacba\nbcabacb\nabcacba"), // neighbours differ
		"stripes.txt": []byte("k = #000000\nw = #ffffff\nkkww\nkkww"),
		"Edge.xml":    []byte(`<set><tiles><tile name="t" symmetry="T"/></tiles><neighbors><neighbor left="t" right="t"/></neighbors></set>`),
		"Edge/t.png":  dot,
		"broken.png":  dot[:40],
	}
)

func parse(t testing.TB, json string) Scene {
	t.Helper()
	s, err := Parse([]byte(json))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func run(t testing.TB, json string) any {
	t.Helper()
	result, err := parse(t, json).Run(files)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEveryLabRunsOnItsDefaults(t *testing.T) {
	if r := run(t, `{"lab":"overlapping"}`).(OverlappingResult); r.Status != "solved" || len(r.Pixels) != 4*48*48 {
		t.Errorf("overlapping: %+v", r.Outcome)
	}
	if r := run(t, `{"lab":"tiled"}`).(TiledResult); r.Status != "solved" || len(r.Tiles) != 24*24 || slices.Contains(r.Tiles, nil) {
		t.Errorf("tiled: %+v", r.Outcome)
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	for json, fault := range map[string]string{
		`{}`:                          `lab: "" is unknown; use one of "city", "compare", "experiment", "hierarchy", "maze"`,
		`[]`:                          "expected an object, not array",
		`{"lab":7}`:                   "lab: expected text, not number",
		`{"lab":"tiled",`:             "not valid JSON",
		`{"lab":"tiled","n":3}`:       `unknown field "n"`,
		`{"lab":"tiled","width":2.5}`: "width: expected a whole number, not number 2.5",
		`{"lab":"tiled","seed":9007199254740993}`:                                   "seed: 9007199254740993 is out of range",
		`{"lab":"overlapping","weights":{"#123456":2}}`:                             `unknown colour "#123456"`,
		`{"lab":"overlapping","ground":true,"periodic":true,"periodicInput":false}`: "the sample must wrap too",
		`{"lab":"tiled","pins":[{"x":24,"y":0,"tile":"sea"}]}`:                      "pins[0]: (24, 0) is outside the 24 × 24 cells",
		`{"lab":"tiled","pins":[{"tile":"cape 4"}]}`:                                `pins[0]: these rules have no tile "cape 4"`,
		`{"lab":"tiled","changes":[{"move":{"tile":"cape"}}]}`:                      `changes[0].move: "cape" has several variants`,
		`{"lab":"tiled","lesson":{"task":{"kind":"essay"}}}`:                        `lesson.task.kind: "essay" is unknown`,
		`{"lab":"compare","scenes":[{"lab":"tiled"}]}`:                              "scenes: give exactly two",
		`{"lab":"compare","scenes":[{"lab":"tiled"},null]}`:                         `lab: "" is unknown`,
		`{"lab":"compare","scenes":[{"lab":"compare"}]}`:                            `lab: "compare" is unknown`,
		`{"lab":"compare","scenes":[{"lab":"tiled"},{"lab":"tiled","width":0}]}`:    "scenes[1]: width: 0",
		`{"lab":"compare","tick":0}`:                                                "no slow motion",
		`{"lab":"experiment","scene":{"lab":"tiled","step":3}}`:                     "belong to the outer scene",
		`{"lab":"experiment","scene":{"lab":"tiled","seed":9007199254740990}}`:      "seed: 9007199254741089",
		`{"lab":"tiled","lesson":{"start":5}}`:                                      "lesson.start: expected an object",
		`{"lab":"tiled","lesson":{"start":{"lab":"tiled","lesson":{}}}}`:            "a lesson of its own",
		`{"lab":"experiment","seeds":1001}`:                                         "seeds: there are 1001",
		`{"lab":"experiment","sizes":[9,9]}`:                                        "rising order",
		`{"lab":"experiment","strategies":[{"heuristic":"mrv"}]}`:                   `recovery: "" is unknown`,
		`{"lab":"tiled","height":0}`:                                                "height: 0 is out of range",
		`{"lab":"tiled","step":-2}`:                                                 "step: -2",
		`{"lab":"tiled","recovery":"pray"}`:                                         `recovery: "pray" is unknown`,
		`{"lab":"tiled","view":"x-ray"}`:                                            `view: "x-ray" is unknown`,
		`{"lab":"tiled","tileset":"a.xml"}`:                                         `tileset: "a.xml" is neither among the files nor a built-in`,
		`{"lab":"tiled","tileset":"island","example":"coast"}`:                      "not from both",
		`{"lab":"tiled","weights":{"lava":1}}`:                                      `weights: unknown tile "lava"`,
		`{"lab":"tiled","weights":{"sea":"NaN"}}`:                                   "weights: expected a finite number",
		`{"lab":"tiled","weights":{"sea":null}}`:                                    `weights: "sea" has null`,
		`{"lab":"tiled","changes":[{"step":1,"weights":{"sea":-1}}]}`:               `changes[0].weights: "sea" has -1`,
		`{"lab":"tiled","changes":[{"step":5},{"step":4}]}`:                         "changes[1].step: 4 is too early",
		`{"lab":"tiled","changes":[{"stop":5}]}`:                                    `unknown field "stop"`,
		`{"lab":"tiled","changes":[` + strings.Repeat("{},", 20_000) + `{}]}`:       "changes: 20001 is past the limit",
		`{"lab":"overlapping","n":7}`:                                               "n: 7 is out of range",
		`{"lab":"overlapping","symmetry":0}`:                                        "symmetry: 0 is out of range",
		`{"lab":"overlapping","sample":"broken.png"}`:                               "broken.png: the image is damaged",
		`{"lab":"overlapping","sample":"chess.txt","periodicInput":false}`:          "does not fit in a sample of 2 × 2",
		`{"lab":"overlapping","width":2048,"height":2048}`:                          "past the memory budget",
	} {
		s, err := Parse([]byte(json))
		if err == nil {
			_, err = s.Run(files)
		}
		if err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%.80s: got %v, want %q", json, err, fault)
		}
	}
}

func TestRulesThatContradictAtOnceAreUnsatisfiableUnderEveryRecovery(t *testing.T) {
	for _, recovery := range Recoveries {
		r := run(t, `{"lab":"tiled","tileset":"Edge.xml","recovery":"`+recovery+`"}`).(TiledResult)
		if r.Status != "unsatisfiable" || r.Stats.Observations != 0 || !strings.Contains(r.Reason, "before any choice") {
			t.Errorf("%s: %+v", recovery, r.Outcome)
		}
	}
}

func TestAnOddChessboardIsProvedImpossible(t *testing.T) {
	if r := run(t, `{"lab":"overlapping","sample":"chess.txt","n":2,"width":31,"periodic":true}`).(OverlappingResult); r.Status != "unsatisfiable" {
		t.Fatalf("%+v", r.Outcome)
	}
}

func TestStoppingReportsTheEmptyCell(t *testing.T) {
	r := run(t, `{"lab":"tiled","example":"colours.txt","heuristic":"random","recovery":"none"}`).(TiledResult)
	if c := r.Contradiction; r.Status != "gave-up" || r.Stats.Contradictions != 1 || c == nil || r.Tiles[c.Y*24+c.X] != nil {
		t.Fatalf("%+v", r.Outcome)
	}
}

func TestAnExportIsTheResultAtAScale(t *testing.T) {
	const json, scale = `{"lab":"overlapping","width":20,"height":12}`, 3
	data, err := parse(t, json).Export(files, "png", ExportOptions{Scale: scale})
	if err != nil {
		t.Fatal(err)
	}
	img, _ := picture.Decode(data)
	pixels := run(t, json).(OverlappingResult).Pixels
	for i := range 20 * 12 * scale * scale {
		x, y := i%(20*scale), i/(20*scale)
		if !bytes.Equal(img.Pix[4*i:][:4], pixels[4*(y/scale*20+x/scale):][:4]) {
			t.Fatalf("pixel (%d, %d) differs", x, y)
		}
	}

	data, _ = parse(t, `{"lab":"tiled","width":3,"height":2}`).Export(files, "png", ExportOptions{})
	if config, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || config.Width != 3*16 || config.Height != 2*16 {
		t.Errorf("tiles of 16 pixels export as %+v, %v", config, err)
	}
	if _, err := parse(t, `{"lab":"tiled"}`).Export(files, "png", ExportOptions{Scale: 22}); err == nil || !strings.Contains(err.Error(), "use up to 21") {
		t.Errorf("a huge scale gives %v", err)
	}
}

func TestWeightsNameColoursAndPatternsByTheirPixels(t *testing.T) {
	whites := func(weights string) int {
		r := run(t, `{"lab":"overlapping","sample":"stripes.txt","n":2,"symmetry":1,"width":400,"height":2,"weights":`+weights+`}`).(OverlappingResult)
		return bytes.Count(r.Pixels, []byte{255, 255, 255}) // alpha alone gives one 255 in a row
	}
	if plain, byColour, byPattern := whites(`{}`), whites(`{"#ffffff":5}`), whites(`{"ffffff ffffff/ffffff ffffff":20}`); byColour < plain*3/2 || byPattern < plain*3/2 {
		t.Fatalf("white is %d as learned, %d by colour and %d by pattern", plain, byColour, byPattern)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(`{"lab":"tiled","example":"coast","changes":[{"step":3,"weights":{"Sea":2}}],"step":-1}`))
	f.Add(Document{Scene: NewOverlapping(), Files: Files{"a": {1}}}.Save())
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := Load(data)
		if err != nil {
			return
		}
		if again, err := Open(d.Link()); err != nil || !reflect.DeepEqual(Marshal(again.Scene), Marshal(d.Scene)) {
			t.Fatalf("%s does not survive a link: %v", Marshal(d.Scene), err)
		}
	})
}

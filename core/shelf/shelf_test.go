package shelf

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/square"
)

var (
	image, _ = picture.PNG(square.New(4))
	tiles    = []byte(`<set><tiles><tile name="dot"/></tiles><neighbors><neighbor left="dot" right="dot"/></neighbors></set>`)
	list     = []byte(`<samples><overlapping name="Moss" N="2" size="9"/><simpletiled name="Dots" periodic="True"/></samples>`)
)

func zipped(files scene.Files) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, data := range files {
		entry, _ := w.Create(name)
		_, _ = entry.Write(data)
	}
	_ = w.Close()
	return out.Bytes()
}

func describe(d scene.Document, err error) string {
	if err != nil {
		return err.Error()
	}
	return string(scene.Marshal(d.Scene)) + " " + strings.Join(slices.Sorted(maps.Keys(d.Files)), " ")
}

var maze, routes = []byte("height 1\nwidth 2\nmap\n.."), []byte("0 a.map 2 1 0 0 1 0 1")

func TestAMapAndItsRoutesMayArriveInEitherOrder(t *testing.T) {
	for _, batches := range [][]scene.Files{{{"a.map": maze}, {"a.scen": routes}}, {{"a.scen": routes}, {"a.map": maze}}} {
		var s Shelf
		_, _ = s.Add(batches[0], nil)
		if got := describe(s.Add(batches[1], nil)); got != `{"lab":"maze","map":"a.map","scenario":"a.scen"} a.map a.scen` {
			t.Errorf("got %s", got)
		}
	}
}

func TestWhatOpens(t *testing.T) {
	for name, c := range map[string]struct {
		shown scene.Scene
		files scene.Files
		want  string
	}{
		"a sample":           {nil, scene.Files{"a.PNG": image}, `"sample":"a.PNG","width":64} a.PNG`},
		"an example image":   {exampleScene("town"), scene.Files{"a.png": image}, `{"example":"a.png"`},
		"an image as a maze": {scene.NewMaze(), scene.Files{"a.png": image}, `{"lab":"maze","map":"a.png"} a.png`},
		"a maze":             {nil, scene.Files{"a.map": maze, "a.png": image}, `{"lab":"maze","map":"a.map"} a.map`},
		"routes":             {nil, scene.Files{"a.map": maze, "b.map": maze, "s/b-even-1.scen": routes}, `"map":"b.map","scenario":"s/b-even-1.scen"}`},
		"routes alone":       {nil, scene.Files{"a.map.scen": routes}, `map: "a.map" is neither among the files`},
		"a text map":         {nil, scene.Files{"a.csv": []byte("a,b\nb,a")}, `{"example":"a.csv"`},
		"loose files":        {nil, scene.Files{"Dots.xml": tiles, "Dot.png": image, "spare.png": image}, `"tileset":"Dots.xml"} Dots.xml dot.png`},
		"a folder":           {nil, scene.Files{"art/Dots.xml": tiles, "art/Dots/dot.png": image}, `} art/Dots.xml art/Dots/dot.png`},
		"a zip":              {nil, scene.Files{"a.zip": zipped(scene.Files{"Dots.xml": tiles, `Dots\dot.png`: image, "__MACOSX/._Dots.xml": {0}})}, `} Dots.xml Dots/dot.png`},
		"a bare scene":       {nil, scene.Files{"s.json": []byte(`{"lab":"overlapping","sample":"a.png"}`), "a.png": image}, `"sample":"a.png"} a.png`},
		"a broken tileset":   {nil, scene.Files{"Dots.xml": tiles[:20], "dot.png": image}, "Dots.xml: XML syntax error on line 1"},
		"a missing image":    {nil, scene.Files{"Dots.xml": tiles}, "Dots.xml: the image Dots/dot.png is missing"},
		"a broken zip":       {nil, scene.Files{"a.zip": {1, 2}}, "a.zip: the zip is damaged"},
		"a huge zip":         {nil, scene.Files{"a.zip": zipped(scene.Files{"a.png": make([]byte, MaxBytes+1)})}, "more than the limit of 64 MB"},
		"nothing":            {nil, scene.Files{}, "nothing here to open"},
	} {
		if got := describe(new(Shelf).Add(c.files, c.shown)); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAListOfPresetsOpensEachWithItsOwnFiles(t *testing.T) {
	var s Shelf
	first := describe(s.Add(scene.Files{
		"wfc/samples.xml": list, "wfc/notes.json": []byte("[]"), "wfc/samples/Moss.png": image, "wfc/tilesets/Dots.xml": tiles, "wfc/tilesets/Dots/dot.png": image,
	}, nil))
	if want := `{"height":9,"lab":"overlapping","n":2,"sample":"wfc/samples/Moss.png","width":9} wfc/samples/Moss.png`; first != want {
		t.Errorf("the first is %s", first)
	}
	if second := describe(s.Open(1)); second != `{"lab":"tiled","periodic":true,"tileset":"wfc/tilesets/Dots.xml"} wfc/tilesets/Dots.xml wfc/tilesets/Dots/dot.png` {
		t.Errorf("the second is %s", second)
	}
}

func TestFilesMayArriveInEitherOrder(t *testing.T) {
	for _, batches := range [][]scene.Files{
		{{"Dots.xml": tiles}, {"Dots/dot.png": image}},
		{{"Dots/dot.png": image}, {"Dots.xml": tiles}},
	} {
		var s Shelf
		_, _ = s.Add(batches[0], nil)
		if got := describe(s.Add(batches[1], nil)); got != `{"lab":"tiled","tileset":"Dots.xml"} Dots.xml Dots/dot.png` {
			t.Errorf("got %s", got)
		}
	}
}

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

func TestWhatOpens(t *testing.T) {
	for name, c := range map[string]struct {
		lab   string
		files scene.Files
		want  string
	}{
		"a sample":         {"overlapping", scene.Files{"a.PNG": image}, `"sample":"a.PNG","width":64} a.PNG`},
		"an example image": {"tiled", scene.Files{"a.png": image}, `{"example":"a.png"`},
		"a text map":       {"overlapping", scene.Files{"a.csv": []byte("a,b\nb,a")}, `{"example":"a.csv"`},
		"loose files":      {"overlapping", scene.Files{"Dots.xml": tiles, "Dot.png": image, "spare.png": image}, `"tileset":"Dots.xml"} Dots.xml dot.png`},
		"a folder":         {"tiled", scene.Files{"art/Dots.xml": tiles, "art/Dots/dot.png": image}, `} art/Dots.xml art/Dots/dot.png`},
		"a zip":            {"tiled", scene.Files{"a.zip": zipped(scene.Files{"Dots.xml": tiles, `Dots\dot.png`: image, "__MACOSX/._Dots.xml": {0}})}, `} Dots.xml Dots/dot.png`},
		"a bare scene":     {"tiled", scene.Files{"s.json": []byte(`{"lab":"overlapping","sample":"a.png"}`), "a.png": image}, `"sample":"a.png"} a.png`},
		"a broken tileset": {"tiled", scene.Files{"Dots.xml": tiles[:20], "dot.png": image}, "Dots.xml: XML syntax error on line 1"},
		"a missing image":  {"tiled", scene.Files{"Dots.xml": tiles}, "Dots.xml: the image Dots/dot.png is missing"},
		"a broken zip":     {"tiled", scene.Files{"a.zip": {1, 2}}, "a.zip: the zip is damaged"},
		"a huge zip":       {"tiled", scene.Files{"a.zip": zipped(scene.Files{"a.png": make([]byte, MaxBytes+1)})}, "more than the limit of 64 MB"},
		"nothing":          {"tiled", scene.Files{}, "nothing here to open"},
	} {
		if got := describe(new(Shelf).Add(c.files, c.lab)); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAListOfPresetsOpensEachWithItsOwnFiles(t *testing.T) {
	var s Shelf
	first := describe(s.Add(scene.Files{
		"wfc/samples.xml": list, "wfc/notes.json": []byte("[]"), "wfc/samples/Moss.png": image, "wfc/tilesets/Dots.xml": tiles, "wfc/tilesets/Dots/dot.png": image,
	}, "tiled"))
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
		_, _ = s.Add(batches[0], "tiled")
		if got := describe(s.Add(batches[1], "tiled")); got != `{"lab":"tiled","tileset":"Dots.xml"} Dots.xml Dots/dot.png` {
			t.Errorf("got %s", got)
		}
	}
}

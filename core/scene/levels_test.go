package scene

import (
	"bytes"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/format/archive"
	"github.com/collapselab/collapselab/core/model"
)

func exportZip(t *testing.T, s Scene, files Files, format string, options ExportOptions) Files {
	t.Helper()
	data, err := s.Export(files, format, options)
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := archive.Unzip(data, func(string) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	return unpacked
}

// rulesOf returns all that decides a run and its picture.
func rulesOf(t *testing.T, s *Tiled, files Files) (rules []any) {
	t.Helper()
	b, problem, err := Prepare(s, files)
	if err != nil {
		t.Fatal(err)
	}
	for i, neighbours := range b.AllNeighbours() {
		rules = append(rules, b.Options[i].Name, b.Options[i].Look.Pix, neighbours, problem.Weights[i])
	}
	return rules
}

func TestExportThenImportGivesTheSameRules(t *testing.T) {
	for _, fields := range []string{
		`"tileset":"island","weights":{"sea":0.125}`, `"tileset":"knots"`, `"tileset":"circuit"`, `"tileset":"village"`,
		`"tileset":"dungeon","subset":"rooms"`, `"example":"coast"`,
	} {
		parsed, _ := Parse([]byte(`{"lab":"tiled","width":4,"height":3,` + fields + `}`))
		s := parsed.(*Tiled)
		for format, name := range map[string]string{"tmx": "map.tmx", "tileset": s.Stem() + ".xml"} {
			back := NewTiled()
			if back.Tileset = name; !reflect.DeepEqual(rulesOf(t, back, exportZip(t, s, Files{}, format, ExportOptions{})), rulesOf(t, s, Files{})) {
				t.Errorf("%s comes back changed from %s", fields, format)
			}
		}
	}
}

func TestAPairDrawnInTiledJoinsTheRules(t *testing.T) {
	s := NewTiled()
	s.Tileset, s.Width, s.Height, s.Border = "dungeon", 2, 1, "rock"
	files := exportZip(t, s, Files{}, "tmx", ExportOptions{})
	rockMayTouchFloor := func() bool {
		m, err := Tiles{Tileset: "map.tmx"}.Model(files)
		return err == nil && m.Neighbours(0)[1].Meets(m.Named("floor"))
	}
	before := rockMayTouchFloor()
	if files["map.tmx"] = bytes.Replace(files["map.tmx"], []byte("\n1,1\n"), []byte("\n1,2\n"), 1); before || !rockMayTouchFloor() {
		t.Error("rock beside floor was not learned")
	}
}

func TestAZipOfSeedsHasEachOnesOwnFileOrItsFailure(t *testing.T) {
	s := NewTiled()
	s.Tileset, s.Width, s.Height, s.Seed, s.Recovery = "trellis", 16, 16, 5, "none"
	files, failed := exportZip(t, s, Files{}, "csv", ExportOptions{Seeds: 20}), 0
	for ; s.Seed < 25; s.Seed++ {
		alone, err := s.Export(Files{}, "csv", ExportOptions{})
		if err != nil && bytes.Contains(files[fmt.Sprintf("seed %d failed.txt", s.Seed)], []byte("Contradiction")) {
			failed++
		} else if err != nil || !bytes.Equal(alone, files[fmt.Sprintf("seed %d.csv", s.Seed)]) {
			t.Errorf("seed %d differs: %v", s.Seed, err)
		}
	}
	if len(files) != 20 || failed == 0 || failed == 20 {
		t.Errorf("%d failed of %v", failed, slices.Sorted(maps.Keys(files)))
	}
}

func TestNamesStayTextInExports(t *testing.T) {
	s, files := NewTiled(), Files{"m.csv": []byte("@a<&b,../c\n../c,@a<&b\n")}
	s.Example, s.Width, s.Height, s.Pins = "m.csv", 2, 1, []Pin{{Tile: "../c"}}
	if table, err := s.Export(files, "csv", ExportOptions{}); string(table) != "../c 0,'@a<&b 0\n" {
		t.Errorf("%q, %v", table, err)
	}
	if _, err := s.Export(files, "tileset", ExportOptions{}); err == nil || !strings.Contains(err.Error(), "tile's name") {
		t.Errorf("a name became a path: %v", err)
	}
	m, err := Tiles{Tileset: "map.tmx"}.Model(exportZip(t, s, files, "tmx", ExportOptions{}))
	if err != nil || !slices.ContainsFunc(m.Dials, func(d model.Dial) bool { return d.Name == "@a<&b" }) {
		t.Errorf("the name did not come back: %v", err)
	}
}

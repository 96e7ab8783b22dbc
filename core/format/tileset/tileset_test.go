package tileset

import (
	"errors"
	"image"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/square"
)

const clean = `<set>
  <tiles>
    <tile name="open sea" weight="0.5"/>
    <tile name="bend" symmetry="L"/>
  </tiles>
  <neighbors>
    <neighbor left="open sea" right="bend 3"/>
  </neighbors>
  <subsets><subset name="Calm"><tile name="open sea"/></subset></subsets>
</set>`

func images(name string) (*image.NRGBA, error) {
	switch name {
	case "lost.png", "bend 2.png":
		return nil, errors.New(name + " is missing")
	case "big.png":
		return square.New(5), nil
	default:
		return square.New(2), nil
	}
}

func TestATilesetReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := &tiled.Set{
		Tiles: []tiled.Tile{
			{Name: "open sea", Symmetry: 'X', Weight: 0.5, Looks: []*image.NRGBA{square.New(2)}},
			{Name: "bend", Symmetry: 'L', Weight: 1, Looks: tiled.Symmetry('L').Looks(square.New(2))},
		},
		Rules:   []tiled.Rule{{Left: tiled.Pose{Tile: 0}, Right: tiled.Pose{Tile: 1, K: 3}}},
		Subsets: []tiled.Subset{{Name: "Calm", Tiles: []int{0}}},
	}
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + clean)
	for _, saved := range []string{
		clean, wide, "\ufeff<!-- mine -->" + strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.NewReplacer(`"L"`, `"l"`, "<tile ", "<Tile ", "weight", "Weight", "neighbor", "neighbour", "bend 3", " bend  3 ").Replace(clean),
	} {
		if got, err := Read([]byte(saved), images); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q reads as %+v, %v", saved, got, err)
		}
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	for _, c := range []struct{ from, to, fault string }{
		{"bend 3", "band 3", `line 7: unknown tile "band"`},
		{"bend 3", "bend 8", `line 7: "bend" has no variant 8`},
		{`right="bend 3"`, "", "line 7: a rule has no right tile"},
		{"0.5", "0,5", `line 3: the weight of "open sea" is "0,5"`},
		{"0.5", "-1", "line 3: the weight"},
		{"0.5", "NaN", "line 3: the weight"},
		{`name="bend"`, `name="open sea"`, "line 4: there are two tiles"},
		{`<tile name="open sea"/>`, `<tile name="lake"/>`, `line 9: unknown tile "lake"`},
		{"</tiles>", "", "line 10"},
		{"<tiles>", "<tiles>" + strings.Repeat("<a/>", 150_000), "past the limit for XML"},
		{"bend", "lost", "lost.png is missing"},
		{"bend", "big", "big.png is 5 × 5 pixels, not 2 × 2"},
		{"<set>", `<set unique="TRUE">`, "bend 2.png is missing"},
		{"<set>", `<set unique="perhaps">`, "neither True nor False"},
	} {
		if _, err := Read([]byte(strings.ReplaceAll(clean, c.from, c.to)), images); err == nil || !strings.Contains(err.Error(), c.fault) {
			t.Errorf("with %.40s: got %v, want %q", c.to, err, c.fault)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(clean))
	f.Fuzz(func(t *testing.T, data []byte) {
		if set, err := Read(data, images); err == nil {
			if _, err := set.Model(""); err != nil {
				t.Fatal(err)
			}
		}
	})
}

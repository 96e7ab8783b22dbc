package scene

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/format/link"
)

func TestLinksAndFilesKeepEverything(t *testing.T) {
	want := Document{Files: files, Scene: parse(t, `{"lab":"tiled","tileset":"Edge.xml","width":5,"height":6,"periodic":true,"seed":-9007199254740991,
		"heuristic":"mrv","recovery":"repair","weights":{"t":1e-300},"changes":[{"step":4,"weights":{"t":0}}],"step":0,"view":"order"}`)}
	if got, err := Open("https://example.org/#" + want.Link()); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the link opens as %+v, %v", got, err)
	}
	if got, err := Load(append([]byte("\ufeff"), want.Save()...)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the file opens as %+v, %v", got, err)
	}
}

func TestLinksToBuiltInExamplesAreShort(t *testing.T) {
	for _, preset := range examples.Presets {
		s := parse(t, preset.Scene).(Collapse)
		m, err := s.Source().Model(files)
		if err != nil {
			t.Fatal(err)
		}
		edited := s.Setup()
		edited.Seed, edited.Recovery, edited.View, HeadOf(s).Step = 4127, "backtrack", "entropy", new(412)
		edited.Changes = []Change{{Step: 300, Weights: Weights{m.Dials[len(m.Dials)-1].Name: 2.51}}}
		if fragment := (Document{Scene: s}).Link(); len(fragment) >= 120 {
			t.Errorf("%s takes %d characters", preset.Title, len(fragment))
		}
	}
}

func TestAnotherSolverVersionIsPointedOut(t *testing.T) {
	d, err := Open(link.Encode(link.Contents{Scene: []byte(`{"lab":"tiled","seed":5}`), Solver: SolverVersion + 1}))
	if err != nil || d.Scene.(*Tiled).Seed != 5 || !strings.Contains(d.Notice, "the picture may differ") {
		t.Fatalf("got %+v, %v", d, err)
	}
}

func TestLargeFilesAreLeftOutOfTheAddress(t *testing.T) {
	noise := make([]byte, MaxLinkLength)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	var linker Linker
	fragment, key := linker.Link(Document{Scene: NewTiled(), Files: Files{"a": noise}})
	d, err := Open(fragment)
	if stashed, ok := errors.AsType[StashedError](err); !ok || stashed.Key != key || len(fragment) > 120 || !reflect.DeepEqual(d.Scene, Scene(NewTiled())) {
		t.Fatalf("%s opens as %+v, %v", fragment, d, err)
	}
	if _, other := linker.Link(Document{Scene: NewTiled(), Files: Files{"a": noise[1:]}}); other == key || other == "" {
		t.Errorf("other files have the key %q", other)
	}
	if _, key := linker.Link(Document{Scene: NewTiled(), Files: files}); key != "" {
		t.Error("small files are left out")
	}
}

package scene

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/experiment"
	"github.com/collapselab/collapselab/core/format/picture"
)

func TestCausesPinnedAloneContradictBeforeAnyChoice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := NewTiled()
		s.Tileset, s.Recovery, s.Heuristic = rapid.SampledFrom([]string{"trellis", "village", "circuit"}).Draw(t, "tileset"), "none", "random"
		s.Seed = rapid.Int64Range(0, 1e9).Draw(t, "seed")
		pinned := func(pins []Pin) TiledResult {
			s.Pins = pins
			result, err := s.Run(files)
			if err != nil {
				t.Fatal(err)
			}
			return result.(TiledResult)
		}
		stopped := pinned(nil)
		if stopped.Status == "solved" {
			return
		}
		causes := stopped.Contradiction.Causes
		if r := pinned(causes); r.Status != "unsatisfiable" || r.Stats.Observations > 0 {
			t.Fatalf("%v alone give %+v", causes, r.Outcome)
		}
		i := rapid.IntRange(0, len(causes)-1).Draw(t, "dropped")
		if r := pinned(slices.Delete(slices.Clone(causes), i, i+1)); r.Status == "unsatisfiable" {
			t.Fatalf("cause %d of %v can be dropped", i, causes)
		}
	})
}

func TestPinsHoldAndAreNoObservations(t *testing.T) {
	r := run(t, `{"lab":"tiled","width":2,"height":1,"pins":[{"x":0,"y":0,"tile":"cape"},{"x":0,"y":0,"tile":"cape 1"},{"x":1,"y":0,"tile":"boat"}],"weights":{"boat":0}}`).(TiledResult)
	if r.Status != "unsatisfiable" || !strings.Contains(r.Reason, "The pins") {
		t.Errorf("a boat beside a cape: %+v", r.Outcome)
	}
	r = run(t, `{"lab":"tiled","width":2,"height":1,"pins":[{"x":0,"y":0,"tile":"sea 0"},{"x":1,"y":0,"tile":"boat"}],"weights":{"boat":0}}`).(TiledResult)
	if r.Status != "solved" || r.Stats.Observations != 0 || *r.Tiles[1] != "boat 0" {
		t.Errorf("a boat at sea: %+v", r.Outcome)
	}
}

func TestMovesAreMadeUnlessTheyNoLongerFit(t *testing.T) {
	r := run(t, `{"lab":"tiled","example":"coast","width":9,"height":1,"changes":[
		{"step":0,"move":{"x":0,"y":0,"tile":"Sea"}}, {"step":1,"move":{"x":8,"y":0,"tile":"Mountain"}}, {"step":2,"move":{"x":1,"y":0,"tile":"Mountain"}}]}`).(TiledResult)
	if *r.Tiles[0] != "Sea 0" || *r.Tiles[8] != "Mountain 0" || *r.Tiles[1] == "Mountain 0" {
		t.Fatalf("the row starts %s, %s and ends %s", *r.Tiles[0], *r.Tiles[1], *r.Tiles[8])
	}
}

func TestAGIFRunsFromTheStartToThePicture(t *testing.T) {
	for _, json := range []string{`{"lab":"tiled","width":12,"height":10}`, `{"lab":"compare","scenes":[{"lab":"tiled","width":4,"height":5},{"lab":"tiled","width":5,"height":5}]}`} {
		data, err := parse(t, json).Export(files, "gif", ExportOptions{})
		if err != nil {
			t.Fatal(err)
		}
		run, err := gif.DecodeAll(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		data, _ = parse(t, json).Export(files, "png", ExportOptions{})
		want, _ := picture.Decode(data)
		shown := image.NewNRGBA(want.Rect)
		for _, frame := range run.Image {
			draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Src)
		}
		for i := 0; i < len(want.Pix); i += 4 {
			if want.Pix[i+3] == 255 && !bytes.Equal(shown.Pix[i:i+4], want.Pix[i:i+4]) {
				t.Fatalf("%s: pixel %d of the last frame differs", json, i/4)
			}
		}
		if len(run.Image) < 15 || run.Image[0].At(8, 8) == shown.At(8, 8) {
			t.Errorf("%s: %d frames", json, len(run.Image))
		}
	}
}

func TestAComparisonRunsEachSceneAsItWouldAlone(t *testing.T) {
	a, b := `{"lab":"tiled","tileset":"trellis","recovery":"restart","width":9}`, `{"lab":"overlapping","width":9}`
	s := parse(t, fmt.Sprintf(`{"lab":"compare","scenes":[%s,%s]}`, a, b))
	opened, err := Open(Document{Scene: s}.Link())
	if err != nil {
		t.Fatal(err)
	}
	got, _ := opened.Scene.Run(files)
	if want := (CompareResult{[]Outcome{run(t, a).(TiledResult).Outcome, run(t, b).(OverlappingResult).Outcome}}); !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

func TestAnExperimentIsItsRunsHoweverItIsSplit(t *testing.T) {
	s := parse(t, `{"lab":"experiment","sizes":[8,12],"seeds":30,"scene":{"lab":"tiled","tileset":"trellis","seed":40}}`).(*Experiment)
	whole, _ := s.Run(files)
	runs := whole.(ExperimentResult).Runs
	var gathered []experiment.Run
	for _, batch := range slices.Backward(s.Batches()) {
		part, _ := batch.Run(files)
		gathered = append(gathered, part.(ExperimentResult).Runs...)
	}
	if !reflect.DeepEqual(ExperimentResult{gathered, experiment.Summarise(gathered)}, whole) || len(runs) != 2*2*30 {
		t.Fatalf("%d runs in batches and %d whole differ", len(gathered), len(runs))
	}

	data, _ := s.Export(files, "csv", ExportOptions{})
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for i, r := range runs {
		alone, _ := s.Trial(r.Strategy, r.Size, r.Seed).Run(files)
		if o := alone.(TiledResult); o.Status != r.Status || o.Stats.Stats != r.Stats || rows[i+1][4] != o.Status || rows[i+1][3] != fmt.Sprint(r.Seed) {
			t.Fatalf("%+v is %+v alone, and %v as a row", r, o.Outcome, rows[i+1])
		}
	}
}

package examples_test

import (
	"cmp"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

func parse(t *testing.T, preset examples.Preset) scene.Collapse {
	t.Helper()
	s, err := scene.Parse([]byte(preset.Scene))
	if err != nil {
		t.Fatalf("%s: %v", preset.Title, err)
	}
	return s.(scene.Collapse)
}

func start(t *testing.T, s scene.Collapse) *wfc.Solver {
	t.Helper()
	_, problem, err := scene.Prepare(s, scene.Files{})
	if err != nil {
		t.Fatal(err)
	}
	return wfc.New(problem)
}

func solve(t *testing.T, s scene.Collapse, seed int64) wfc.Stats {
	t.Helper()
	s.Setup().Seed = seed
	solver := start(t, s)
	if status := solver.Run(); status != wfc.Solved {
		t.Errorf("seed %d: %v", seed, status)
	}
	return solver.Stats()
}

// exampleOf returns the kind and name of what a scene shows, such as "samples/rooms".
func exampleOf(s scene.Collapse) string {
	switch lab := scene.HeadOf(s).Lab; {
	case lab == "overlapping":
		return "samples/" + s.Source().Name()
	case lab == "seating" || lab == "sonnet":
		return lab
	case lab == "tiled" && s.Source().(scene.Tiles).Example != "":
		return "maps/" + s.Source().Name()
	default:
		return "tilesets/" + s.Source().Name()
	}
}

// drawings returns the paths of the text grids, without their extension.
func drawings(t *testing.T) (paths []string) {
	t.Helper()
	for _, folder := range []string{"samples", "maps"} {
		files, err := os.ReadDir(folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			paths = append(paths, folder+"/"+strings.TrimSuffix(file.Name(), ".txt"))
		}
	}
	return paths
}

func TestPresetsSolve(t *testing.T) {
	for _, preset := range examples.Presets {
		s := parse(t, preset)
		t.Run(exampleOf(s), func(t *testing.T) {
			for _, seed := range []int64{s.Setup().Seed, 101, 102, 103} {
				solve(t, s, seed)
			}
		})
	}
}

func TestEveryExampleHasOnePreset(t *testing.T) {
	want := append(drawings(t), "seating", "sonnet")
	for _, name := range examples.TilesetNames() {
		want = append(want, "tilesets/"+name)
	}
	var got []string
	for _, preset := range examples.Presets {
		got = append(got, exampleOf(parse(t, preset)))
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("the presets show %v, but the examples are %v", got, want)
	}
}

func TestLabsOpenOnFlowersAndIsland(t *testing.T) {
	first := map[string]string{}
	for _, preset := range examples.Presets {
		s := parse(t, preset)
		lab := scene.HeadOf(s).Lab
		first[lab] = cmp.Or(first[lab], exampleOf(s))
	}
	if first["overlapping"] != "samples/flowers" || first["tiled"] != "tilesets/island" {
		t.Errorf("the labs open on %v", first)
	}
}

func TestPresetsThatPromiseContradictionsHaveThem(t *testing.T) {
	const seeds, several = 15, 3
	promises := map[string]int{}
	for _, preset := range examples.Presets {
		if !strings.Contains(preset.About, "contradictions") {
			continue
		}
		s := parse(t, preset)
		kind, _, _ := strings.Cut(exampleOf(s), "/")
		promises[kind]++
		t.Run(exampleOf(s), func(t *testing.T) {
			solver, firstBacktrack := start(t, s), 0
			for solver.Status() == wfc.Running {
				if solver.Step(); solver.Event().Action == wfc.Backtracked {
					firstBacktrack = cmp.Or(firstBacktrack, solver.Stats().Steps())
				}
			}
			if steps := solver.Stats().Steps(); firstBacktrack == 0 || firstBacktrack > steps/2 {
				t.Errorf("the preset's seed first backtracks at step %d of %d, want the first half", firstBacktrack, steps)
			}
			troubled, total := 0, 0
			for seed := range int64(seeds) {
				contradictions := solve(t, s, seed).Contradictions
				troubled, total = troubled+min(contradictions, 1), total+contradictions
			}
			if troubled <= seeds/2 || total < several*seeds {
				t.Errorf("%d of %d seeds have contradictions, %d in all; want most, with several each", troubled, seeds, total)
			}
		})
	}
	if promises["samples"] < 2 || promises["tilesets"] < 2 {
		t.Errorf("contradictions are promised by %v, want two samples and two tilesets", promises)
	}
}

func TestSymbolsHaveDistinctColours(t *testing.T) {
	for _, path := range drawings(t) {
		data, err := os.ReadFile(path + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		drawn, err := textmap.Read(data)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		colours := map[color.NRGBA]bool{}
		for _, kind := range drawn.Kinds {
			colours[kind.Colour] = true
		}
		if symbols := strings.Count(string(data), " = "); len(colours) != symbols {
			t.Errorf("%s has %d symbols in its legend, but %d colours", path, symbols, len(colours))
		}
	}
}

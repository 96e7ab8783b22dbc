package studio

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/sonnet"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

func finished(t rapid.TB, s scene.Collapse) (*model.Board, *wfc.Solver) {
	t.Helper()
	b, problem, err := scene.Prepare(s, scene.Files{})
	if err != nil {
		t.Fatal(err)
	}
	solver := wfc.New(problem)
	if solver.Run() != wfc.Solved {
		t.Fatalf("the run ends as %v", solver.Status())
	}
	return b, solver
}

func smallWorld(seed int64) *scene.Hierarchy {
	s := scene.NewHierarchy()
	s.Width, s.Height, s.Seed = 28, 24, seed
	return s
}

func cameFrom(pin scene.Pin, node string) bool {
	return slices.Contains(strings.Split(pin.Tile[:len(pin.Tile)-2], "/"), node)
}

func TestPaintedNodesHoldAndTheRestMakesWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := smallWorld(rapid.Int64Range(1, 1000).Draw(t, "seed"))
		b, solver := finished(t, s)
		for range 2 {
			node := rapid.SampledFrom([]string{"world", "sea", "land", "forest", "town", "castle", "village", "grass", "peak"}).Draw(t, "node")
			at := image.Pt(rapid.IntRange(5, 22).Draw(t, "x"), rapid.IntRange(5, 18).Draw(t, "y"))
			before := pictureOf(b, solver)
			stroke, _ := Brush{Sow, node, 5}.Begin(b, solver, s.Constraints, s.Seed+1+int64(len(node)))
			stroke.Points = []image.Point{at}
			stroke.Apply(&s.Solving)
			b, solver = finished(t, s)
			after, changed := pictureOf(b, solver), 0
			for i := range after {
				if after[i] != before[i] {
					changed++
				}
			}
			if middle := after[b.Cell(at)]; !cameFrom(middle, node) || changed > len(after)/4 {
				t.Fatalf("painting %s left %s there, and changed %d cells", node, middle.Tile, changed)
			}
		}
	})
}

func TestPaintingAnAncestorOpensCellsAgain(t *testing.T) {
	s, at := smallWorld(3), image.Pt(14, 12)
	b, solver := finished(t, s)
	for _, node := range []string{"peak", "land"} {
		stroke, _ := Brush{Sow, node, 9}.Begin(b, solver, s.Constraints, s.Seed+1+int64(len(node)))
		stroke.Points = []image.Point{at}
		stroke.Apply(&s.Solving)
		b, solver = finished(t, s)
	}
	if peaks := b.Shares(b.Uses(solver)); b.Uses(solver)[b.Named("peak").First()] > 45 || !slices.Equal(s.Locked.Tiles, []string{"land"}) {
		t.Errorf("the paint is %v, with the shares %v", s.Locked.Tiles, peaks)
	}
}

func TestRedoingEveryForestLeavesTheRestAlone(t *testing.T) {
	s := smallWorld(93)
	b, solver := finished(t, s)
	before, changed := pictureOf(b, solver), 0
	Redo(&s.Solving, b, solver, "forest", 5)
	for i, pin := range pictureOf(finished(t, s)) {
		if pin == before[i] {
			continue
		}
		if changed++; !cameFrom(pin, "forest") || !cameFrom(before[i], "forest") {
			t.Errorf("%v became %s", before[i], pin.Tile)
		}
	}
	if changed < 10 {
		t.Errorf("only %d cells changed", changed)
	}
}

func TestAPinnedLineOutlastsARerollAndPinningChangesNothing(t *testing.T) {
	s := scene.NewSonnet()
	s.Form = "couplets"
	b, solver := finished(t, s)
	poem := b.Subject.(*sonnet.Poem)
	before := poem.Lines(solver.Options)
	TogglePins(&s.Solving, WordPins(poem.Words(solver.Options, 2), 2), b, solver)
	if _, solver = finished(t, s); !slices.Equal(poem.Lines(solver.Options), before) {
		t.Errorf("pinning gave %q", poem.Lines(solver.Options))
	}
	s.Seed, s.Held = 2, nil
	_, solver = finished(t, s)
	if after := poem.Lines(solver.Options); after[2] != before[2] || after[0] == before[0] {
		t.Errorf("%q became %q", before, after)
	}
}

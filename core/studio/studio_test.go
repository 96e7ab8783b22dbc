package studio

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/wfc"
)

var red = color.NRGBA{255, 0, 0, 255}

func count(img *image.NRGBA, c color.NRGBA) int {
	return bytes.Count(img.Pix, []byte{c.R, c.G, c.B, c.A})
}

func TestALineCrossesTheSeamAndAFillStopsAtIt(t *testing.T) {
	blank := Draw(image.NewNRGBA(image.Rect(0, 0, 6, 4)), true, color.NRGBA{1, 2, 3, 255}, []image.Point{{}})
	walled := Draw(blank, false, red, []image.Point{{2, -2}, {2, 1}})
	if count(walled, red) != 4 || count(blank, red) != 0 {
		t.Fatalf("the wall has %d pixels", count(walled, red))
	}
	if filled := Draw(walled, true, red, []image.Point{{0, 0}}); count(filled, red) != 12 {
		t.Errorf("the fill left %d pixels", count(filled, red))
	}
}

func TestANoisySampleGetsAdviceAndReducesToItsOwnColours(t *testing.T) {
	clean, _ := examples.Sample("rooms")
	noisy := Resize(clean, clean.Rect.Size())
	for i := 0; i < len(noisy.Pix); i += 4 {
		noisy.Pix[i] ^= byte(i / 4 % 3)
	}
	reduced := Reduce(noisy, 16)
	if Advice(clean) != "" || !strings.Contains(Advice(noisy), "look the same") || Advice(reduced) != "" || len(Palette(reduced)) != len(Palette(clean)) {
		t.Errorf("%q, %q, %q", Advice(clean), Advice(noisy), Advice(reduced))
	}
}

func TestARedrawnMapKeepsItsNamesAndDropsVanishedWeights(t *testing.T) {
	s := scene.NewTiled()
	s.Example, s.Weights = "m.txt", scene.Weights{"Deep sea": 2, "#": 3, "x": 4}
	d := scene.Document{Scene: s, Files: scene.Files{"m.txt": []byte("S = Deep sea\nSS#\n~=x\n1,.")}}
	drawn := Draw(watch.Drawing(s, d.Files), false, red, []image.Point{{2, 1}})
	if err := Redraw(&d, drawn); err != nil {
		t.Fatal(err)
	}
	if err := s.Check(d.Files); err != nil || len(s.Weights) != 2 || !bytes.Equal(watch.Drawing(s, d.Files).Pix, drawn.Pix) {
		t.Errorf("%v, %v in\n%s", s.Weights, err, d.Files["m.txt"])
	}
}

func TestABuiltInTilesetBecomesTheUsersOwnUnchanged(t *testing.T) {
	s := scene.NewTiled()
	before, _ := s.Export(scene.Files{}, "png", scene.ExportOptions{})
	set, _ := s.Set(scene.Files{})
	d := scene.Document{Scene: s}
	if err := Retile(&d, set); err != nil {
		t.Fatal(err)
	}
	if after, err := s.Export(d.Files, "png", scene.ExportOptions{}); err != nil || !bytes.Equal(before, after) {
		t.Errorf("the picture changed: %v", err)
	}
}

// paint applies a stroke to a scene's finished picture, and returns that and the new one.
func paint(t *testing.T, s scene.Collapse, b Brush, points ...image.Point) (before, after func(x, y int) string) {
	t.Helper()
	var stroke *Stroke
	solve := func() func(x, y int) string {
		board, problem, err := scene.Prepare(s, scene.Files{})
		if err != nil {
			t.Fatal(err)
		}
		solver := wfc.New(problem)
		solver.Run()
		if stroke, err = b.Begin(board, solver, s.Setup().Constraints, s.Setup().Seed+1); err != nil || solver.Status() != wfc.Solved {
			t.Fatal(solver.Status(), err)
		}
		return func(x, y int) string { return board.NameAt(solver.Options, image.Pt(x, y)) }
	}
	before = solve()
	stroke.Points = points
	stroke.Apply(s.Setup())
	return before, solve()
}

func changes(before, after func(x, y int) string, box image.Rectangle) (inside, outside int) {
	for i := range 24 * 24 {
		if at := image.Pt(i%24, i/24); before(at.X, at.Y) != after(at.X, at.Y) && at.In(box) {
			inside++
		} else if before(at.X, at.Y) != after(at.X, at.Y) {
			outside++
		}
	}
	return inside, outside
}

func TestRegrowingChangesOnlyItsRegionAndALockOutlastsTheSeed(t *testing.T) {
	box, middle := image.Rect(5, 5, 20, 20), image.Pt(12, 12)
	for _, s := range []scene.Collapse{scene.NewTiled(), scene.NewOverlapping()} {
		setup := s.Setup()
		setup.Width, setup.Height = 24, 24
		before, after := paint(t, s, Brush{Tool: Regrow, Size: 15}, middle)
		if inside, outside := changes(before, after, box); inside == 0 || outside > 0 {
			t.Errorf("regrowing changed %d inside and %d outside", inside, outside)
		}
		before, after = paint(t, s, Brush{Tool: Lock, Size: 15}, middle)
		if inside, outside := changes(before, after, box); inside+outside > 0 {
			t.Error("locking changed the picture")
		}
		setup.Seed, setup.Held = 77, nil
		after, _ = paint(t, s, Brush{Tool: Erase, Size: 15}, middle)
		if inside, outside := changes(before, after, box); inside > 0 || outside == 0 || setup.Any() {
			t.Errorf("the seed changed %d inside and %d outside, and erasing left %v", inside, outside, setup.Summary())
		}
	}
}

func TestAStrokeOfPinsHasNoGapAndForbiddingReplacesIt(t *testing.T) {
	s := scene.NewTiled()
	_, pinned := paint(t, s, Brush{Pin, "sea", 1}, image.Pt(2, 3), image.Pt(9, 3))
	_, banned := paint(t, s, Brush{Forbid, "sea", 1}, image.Pt(2, 3), image.Pt(9, 3))
	for x := 2; x <= 9; x++ {
		if pinned(x, 3) != "sea 0" || banned(x, 3) == "sea 0" {
			t.Errorf("column %d has %s, then %s", x, pinned(x, 3), banned(x, 3))
		}
	}
}

func TestARenamedOrCopiedTileKeepsItsConstraints(t *testing.T) {
	s, _ := scene.Parse([]byte(`{"lab":"tiled","tileset":"dungeon","weights":{"wall":2},"pins":[{"x":3,"y":3,"tile":"wall 2"}],"counts":[{"tile":"wall","min":1}],
		"locked":{"tiles":["wall 0"],"rows":[[1]]},"connect":{"walkable":["wall"]}}`))
	d := scene.Document{Scene: s}
	set, _ := s.(*scene.Tiled).Set(d.Files)
	set = set.Clone()
	if err := cmp.Or(Rename(&d, set, 4, "edge"), Copy(&d, set, 4), s.Check(d.Files)); err != nil {
		t.Fatal(err)
	}
	if json := string(scene.Marshal(s)); strings.Contains(json, "wall") || strings.Count(json, "edge") != 6 || !strings.Contains(json, `"edge-2"`) {
		t.Error(json)
	}
}

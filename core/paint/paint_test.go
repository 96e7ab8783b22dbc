package paint_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

func frameAt(t rapid.TB, json string, view paint.View, step int) paint.Frame {
	s, err := scene.Parse([]byte(json))
	if err != nil {
		t.Fatal(err)
	}
	board, problem, err := scene.Prepare(s.(scene.Collapse), scene.Files{"m.txt": []byte("r = #ff0000\nb = #0000ff\nrrrb\nrrbb\nrrrr\nbrrr")})
	if err != nil {
		t.Fatal(err)
	}
	m := timeline.At(problem, step)
	return paint.Frame{Board: board, View: view, Wave: m, Past: m}
}

func TestRepaintingWhatChangedEqualsPaintingAfresh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		json := rapid.SampledFrom([]string{`{"lab":"tiled","width":9,"height":7}`, `{"lab":"overlapping","sample":"m.txt","n":2,"width":9,"height":7}`}).Draw(t, "scene")
		first := frameAt(t, json, paint.Picture, 0)
		var kept paint.Painter
		var copied *image.NRGBA
		window, pitch, view := image.Rect(1, 2, 9, 7), rapid.IntRange(1, 40).Draw(t, "pitch"), rapid.SampledFrom(paint.Views).Draw(t, "view")
		for range 4 {
			f := frameAt(t, json, view, rapid.IntRange(0, 50).Draw(t, "step"))
			f.Board, f.Wave = first.Board, sameWeights{f.Wave, first.Wave}
			changed := kept.Paint(f, window, pitch)
			if copied == nil {
				copied = image.NewNRGBA(kept.Image.Rect)
			}
			for y := changed.Min.Y; y < changed.Max.Y; y++ {
				copy(copied.Pix[copied.PixOffset(changed.Min.X, y):], kept.Image.Pix[copied.PixOffset(changed.Min.X, y):][:4*changed.Dx()])
			}
			var fresh paint.Painter
			if fresh.Paint(f, window, pitch); !bytes.Equal(copied.Pix, fresh.Image.Pix) {
				t.Fatal("the parts that were said to change do not add up to the picture")
			}
		}
	})
}

// sameWeights keeps a painter from starting afresh for each new run.
type sameWeights struct {
	paint.Wave
	first paint.Wave
}

func (s sameWeights) Weights() *wfc.Weights { return s.first.Weights() }

func TestAnUndecidedCellIsAFaintBlendWithAGap(t *testing.T) {
	img := paint.Whole(frameAt(t, `{"lab":"tiled","example":"m.txt","width":2,"height":2}`, paint.Picture, 0), 8)
	if middle, edge := img.NRGBAAt(3, 3), img.NRGBAAt(7, 3); middle != (color.NRGBA{191, 0, 64, 140}) || edge.A != 0 {
		t.Fatalf("twelve parts red and four blue give %v, with %v at the edge", middle, edge)
	}
}

func TestEachViewShowsSomethingElse(t *testing.T) {
	seen := map[string]paint.View{}
	for _, view := range paint.Views {
		pixels := string(paint.Whole(frameAt(t, `{"lab":"tiled","example":"m.txt"}`, view, 100), 4).Pix)
		if other, same := seen[pixels]; same {
			t.Errorf("%s looks like %s", view, other)
		}
		seen[pixels] = view
	}
}

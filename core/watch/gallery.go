package watch

import (
	"cmp"
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

// A tileset's thumbnail is a small picture made with it.
const (
	thumbnailTiles = 9
	thumbnailPitch = 8
)

// An Example is a built-in preset, ready to open.
type Example struct {
	examples.Preset
	Scene scene.Collapse
}

// Examples returns the built-in presets of a lab.
func Examples(lab string) (list []Example) {
	for _, preset := range examples.Presets {
		if s := must(scene.Parse([]byte(preset.Scene))); scene.HeadOf(s).Lab == lab {
			list = append(list, Example{preset, s.(scene.Collapse)})
		}
	}
	return list
}

// Thumbnail returns a small picture of the example.
func (e Example) Thumbnail() *image.NRGBA {
	if drawn := Drawing(e.Scene, nil); drawn != nil {
		return drawn
	}
	small := scene.Clone(e.Scene).(scene.Collapse)
	small.Solver().Width, small.Solver().Height, small.Solver().Periodic = thumbnailTiles, thumbnailTiles, false
	board := must(small.Solver().Board(must(small.Source().Model(scene.Files{}))))
	solver := wfc.New(must(small.Solver().Problem(board)))
	solver.Run()
	var p paint.Painter
	p.Paint(paint.Frame{Board: board, View: paint.Picture, Wave: solver}, image.Rect(0, 0, thumbnailTiles, thumbnailTiles), thumbnailPitch)
	return p.Image
}

// Drawing returns the sample or example map that a valid scene learns from, or nil if it has a tileset.
func Drawing(s scene.Collapse, files scene.Files) *image.NRGBA {
	switch source := s.Source().(type) {
	case scene.Patterns:
		return must(source.Image(files))
	case scene.Tiles:
		if source.Example != "" {
			return must(source.Map(files)).Image()
		}
	}
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// SourceName returns the name of the sample, tileset or map that a scene's rules come from.
func SourceName(s scene.Collapse) string {
	if tiles, tiled := s.Source().(scene.Tiles); tiled {
		return cmp.Or(tiles.Example, tiles.Tileset, scene.DefaultTileset)
	}
	return s.Source().(scene.Patterns).Sample
}

// Among returns which example a scene takes its rules from, or -1.
func Among(list []Example, s scene.Collapse, files scene.Files) int {
	if _, own := files.Find(SourceName(s)); own {
		return -1
	}
	return slices.IndexFunc(list, func(e Example) bool { return SourceName(e.Scene) == SourceName(s) })
}

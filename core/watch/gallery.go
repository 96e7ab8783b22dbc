package watch

import (
	"image"
	"slices"
	"sync"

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
func Examples(lab string) []Example { return byLab()[lab] }

var byLab = sync.OnceValue(func() map[string][]Example {
	lists := map[string][]Example{}
	for _, preset := range examples.Presets {
		s := must(scene.Parse([]byte(preset.Scene)))
		lab := scene.HeadOf(s).Lab
		lists[lab] = append(lists[lab], Example{preset, s.(scene.Collapse)})
	}
	return lists
})

// Thumbnail returns a small picture of the example.
func (e Example) Thumbnail() *image.NRGBA {
	if drawn := Drawing(e.Scene, nil); drawn != nil {
		return drawn
	}
	small := scene.Clone(e.Scene).(scene.Collapse)
	small.Setup().Width, small.Setup().Height, small.Setup().Periodic = thumbnailTiles, thumbnailTiles, false
	board, problem, err := scene.Prepare(small, scene.Files{})
	solver := wfc.New(must(problem, err))
	solver.Run()
	var p paint.Painter
	p.Paint(paint.Frame{Board: board, View: paint.Picture, Wave: solver}, image.Rect(0, 0, thumbnailTiles, thumbnailTiles), thumbnailPitch)
	return p.Image
}

// Among returns which example a scene takes its rules from, or -1.
func Among(list []Example, s scene.Collapse, files scene.Files) int {
	if _, own := files.Find(s.Source().Name()); own {
		return -1
	}
	return slices.IndexFunc(list, func(e Example) bool { return e.Scene.Source().Name() == s.Source().Name() })
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

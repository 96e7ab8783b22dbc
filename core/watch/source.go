package watch

import (
	"image"

	"github.com/collapselab/collapselab/core/scene"
)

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

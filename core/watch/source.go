package watch

import (
	"cmp"
	"image"

	"github.com/collapselab/collapselab/core/scene"
)

// SourceName returns the name of the sample, tileset or map that a scene's rules come from.
func SourceName(s scene.Collapse) string {
	if tiles, tiled := s.Source().(scene.Tiles); tiled {
		return cmp.Or(tiles.Example, tiles.Tileset, scene.DefaultTileset)
	}
	return s.Source().(scene.Patterns).Sample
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

package studio

import (
	"slices"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/hierarchy"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
)

// Reshape edits a copy of a scene's hierarchy, and drops the weights and paint of what is no longer in it.
func Reshape(s *scene.Hierarchy, files scene.Files, from hierarchy.Hierarchy, edit func(hierarchy.Hierarchy) hierarchy.Hierarchy) error {
	s.Metas = edit(from.Clone())
	m, err := s.Model(files)
	if err != nil {
		return err
	}
	watch.KeepWeights(&s.Solving, func(name string) bool {
		return slices.ContainsFunc(m.Dials, func(d model.Dial) bool { return d.Name == name })
	})
	s.Locked = scene.LayerOf(without(s.Locked.Pins(), func(pin scene.Pin) bool { return m.Named(pin.Tile).First() < 0 }))
	return nil
}

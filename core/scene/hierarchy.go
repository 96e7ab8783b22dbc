package scene

import (
	"cmp"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/hierarchy"
)

// Hierarchy is a scene whose cells resolve through meta-tiles.
type Hierarchy struct {
	Head
	Lineage
	Solving
}

// Lineage is the fields that decide the model of a hierarchy.
type Lineage struct {
	Tileset string `json:"tileset"`
	// Metas are those of the built-in kingdom unless they are given.
	Metas hierarchy.Hierarchy `json:"metas,omitempty"`
}

// HierarchyResult is what running a Hierarchy gives.
type HierarchyResult struct {
	TiledResult
	// Paths has the way from the root to each cell's tile, with / between the nodes.
	Paths []*string `json:"paths"`
}

// NewHierarchy returns the default scene.
func NewHierarchy() *Hierarchy {
	return &Hierarchy{Head{Lab: "hierarchy"}, Lineage{Tileset: "kingdom"}, newSolving(48)}
}

// Name implements [Source].
func (l Lineage) Name() string { return cmp.Or(l.Tileset, DefaultTileset) }

// Model implements [Source].
func (l Lineage) Model(files Finder) (*model.Model, error) {
	tiles, err := Tiles{Tileset: l.Tileset}.Model(files)
	if err != nil {
		return nil, err
	}
	if l.Metas == nil {
		l.Metas = examples.Kingdom()
	}
	return l.Metas.Model(tiles)
}

// Source implements [Collapse].
func (s *Hierarchy) Source() Source { return s.Lineage }

// Check implements [Scene].
func (s *Hierarchy) Check(files Finder) error { return check(s, files) }

// Export implements [Scene].
func (s *Hierarchy) Export(files Finder, format string, options ExportOptions) ([]byte, error) {
	return exportOne(s, files, format, options)
}

// Run implements [Scene], with a [HierarchyResult].
func (s *Hierarchy) Run(files Finder) (any, error) {
	board, solver, err := solve(s, files)
	if err != nil {
		return nil, err
	}
	world := board.Subject.(*hierarchy.World)
	tiles := namesOf(solver, func(option int) *string { return &world.Tiles.Options[world.Leaves[option]].Name })
	return HierarchyResult{TiledResult{outcome(board, solver), tiles}, namesOf(solver, func(option int) *string { return &board.Options[option].Name })}, nil
}

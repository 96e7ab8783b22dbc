package scene

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path"
	"strings"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/format/tileset"
	"github.com/collapselab/collapselab/core/format/tmx"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/learned"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/wfc"
)

// DefaultTileset is used when a scene names neither a tileset nor an example.
const DefaultTileset = "island"

// Tiled is a scene whose rules come from a tileset, or are learned from an example map.
type Tiled struct {
	Head
	Tiles
	Solving
}

// Tiles are the fields that decide the tiled model.
type Tiles struct {
	Tileset string `json:"tileset"`
	Example string `json:"example"`
	Subset  string `json:"subset"`
}

// TiledResult is what running a Tiled scene gives.
type TiledResult struct {
	Outcome
	// Tiles holds "name k" row by row, and nil where a cell is not decided.
	Tiles []*string `json:"tiles"`
}

// NewTiled returns the default scene.
func NewTiled() *Tiled {
	return &Tiled{Head: Head{Lab: "tiled"}, Solving: newSolving(24)}
}

// Set returns the tileset. Its images lie in the folder that has its name, or else beside it.
func (t Tiles) Set(files Finder) (*tiled.Set, error) {
	own := strings.TrimSuffix(t.Tileset, path.Ext(t.Tileset))
	folders := []string{own, path.Dir(t.Tileset), ""}
	decoded := map[*byte]*image.NRGBA{} // many names can lead to one file
	images := func(name string) (*image.NRGBA, error) {
		for i, folder := range folders {
			data, found := files.Find(path.Join(folder, name))
			if !found || len(data) == 0 {
				continue
			}
			folders[0], folders[i] = folder, folders[0] // the next is likely there too, and a miss is slow
			var err error
			if decoded[&data[0]] == nil {
				if decoded[&data[0]], err = picture.Decode(data); err != nil {
					return nil, fmt.Errorf("%s: %w", path.Join(folder, name), err)
				}
			}
			return decoded[&data[0]], nil
		}
		return nil, fmt.Errorf("the image %s is missing; open the XML together with its images", path.Join(own, name))
	}
	read := func(data []byte) (*tiled.Set, error) {
		if hasExtension(t.Tileset, tmx.Extension) {
			return tmx.Read(data, t.Tileset, files.Find)
		}
		return tileset.Read(data, images)
	}
	return source("tileset", cmp.Or(t.Tileset, DefaultTileset), files, read, examples.Tileset)
}

// Map returns the example.
func (t Tiles) Map(files Finder) (*learned.Map, error) {
	read := func(data []byte) (*learned.Map, error) {
		if hasExtension(t.Example, textmap.Extensions...) {
			return textmap.Read(data)
		}
		img, err := picture.Decode(data)
		if err != nil {
			return nil, err
		}
		return learned.FromImage(img)
	}
	return source("example", t.Example, files, read, examples.Map)
}

// AsSet returns the tileset, or the rules of the example as one.
func (t Tiles) AsSet(files Finder) (*tiled.Set, error) {
	if t.Example == "" {
		return t.Set(files)
	}
	m, err := t.Model(files)
	if err != nil {
		return nil, err
	}
	return tiled.Of(m), nil
}

// Name implements [Source].
func (t Tiles) Name() string { return cmp.Or(t.Example, t.Tileset, DefaultTileset) }

// Model implements [Source].
func (t Tiles) Model(files Finder) (*model.Model, error) {
	if t.Example == "" {
		set, err := t.Set(files)
		if err != nil {
			return nil, err
		}
		return set.Model(t.Subset)
	}
	if t.Tileset != "" || t.Subset != "" {
		return nil, errors.New("example: rules come from an example or from a tileset and its subset, not from both")
	}
	example, err := t.Map(files)
	if err != nil {
		return nil, err
	}
	return learned.Learn(example), nil
}

// Source implements [Collapse].
func (s *Tiled) Source() Source { return s.Tiles }

// Check implements [Scene].
func (s *Tiled) Check(files Finder) error { return check(s, files) }

// Export implements [Scene].
func (s *Tiled) Export(files Finder, format string, options ExportOptions) ([]byte, error) {
	return exportOne(s, files, format, options)
}

// Run implements [Scene], with a [TiledResult].
func (s *Tiled) Run(files Finder) (any, error) {
	board, solver, err := solve(s, files)
	if err != nil {
		return nil, err
	}
	return TiledResult{outcome(board, solver), namesOf(solver, func(option int) *string { return &board.Options[option].Name })}, nil
}

// namesOf returns a name for each cell, and nil where it is not decided.
func namesOf(s *wfc.Solver, name func(option int) *string) []*string {
	names := make([]*string, s.Problem().Graph.Cells())
	for cell := range names {
		if options := s.Options(cell); options.Count() == 1 {
			names[cell] = name(options.First())
		}
	}
	return names
}

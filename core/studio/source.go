package studio

import (
	"fmt"
	"image"
	"image/color"
	"path"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/format/tileset"
	"github.com/collapselab/collapselab/core/model/learned"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/square"
	"github.com/collapselab/collapselab/core/watch"
)

// Redraw gives a scene another sample or example map. Weights go with the colours that vanish.
func Redraw(d *scene.Document, img *image.NRGBA) (err error) {
	name := path.Base(d.Scene.(scene.Collapse).Source().Name())
	name = strings.TrimSuffix(name, path.Ext(name))
	var data []byte
	var names []string
	switch s := d.Scene.(type) {
	case *scene.Overlapping:
		for _, swatch := range Palette(img) {
			names = append(names, picture.Hex(swatch.Colour))
		}
		name += ".png"
		s.Sample = name
		data, err = picture.PNG(img)
	case *scene.Tiled:
		example, err := renamed(s, d.Files, img)
		if err != nil {
			return err
		}
		for _, kind := range example.Kinds {
			names = append(names, kind.Name)
		}
		name += ".txt"
		s.Example, data = name, textmap.Write(example)
	}
	d.Files = scene.Files{name: data}
	watch.KeepWeights(d.Scene.(scene.Collapse).Setup(), func(name string) bool { return slices.Contains(names, name) })
	return err
}

// renamed reads a drawing as a map whose tiles have the names that their colours had.
func renamed(s *scene.Tiled, files scene.Files, img *image.NRGBA) (*learned.Map, error) {
	before, err := s.Map(files)
	if err != nil {
		return nil, err
	}
	example, err := learned.FromImage(img)
	if err != nil {
		return nil, err
	}
	for i, kind := range example.Kinds {
		if old := slices.IndexFunc(before.Kinds, func(k learned.Kind) bool { return k.Colour == kind.Colour }); old >= 0 {
			example.Kinds[i] = before.Kinds[old]
		}
	}
	return example, nil
}

// Retile gives a scene a tileset of its own.
func Retile(d *scene.Document, set *tiled.Set) (err error) {
	if variants := len(set.Poses()); variants < 1 || variants > tiled.MaxEdited {
		return fmt.Errorf("the editor takes 1 to %d tile variants, and these would be %d", tiled.MaxEdited, variants)
	}
	s := d.Scene.(*scene.Tiled)
	stem := s.Stem()
	if s.Tileset, s.Example = stem+".xml", ""; !slices.Contains(set.SubsetNames(), s.Subset) {
		s.Subset = ""
	}
	watch.KeepWeights(&s.Solving, func(name string) bool {
		return slices.ContainsFunc(set.Tiles, func(t tiled.Tile) bool { return t.Name == name })
	})
	d.Files, err = tileset.Files(set, stem)
	return err
}

// NewTileset returns a scene for a set, which is named after a file.
func NewTileset(name string, set *tiled.Set) (scene.Document, error) {
	s := scene.NewTiled()
	s.Tileset, s.Step = name, new(scene.End)
	d := scene.Document{Scene: s}
	err := Retile(&d, set)
	return d, err
}

// Blank returns a set of one plain tile that may touch itself.
func Blank(size int) *tiled.Set {
	look := Draw(square.New(size), true, color.NRGBA{111, 187, 99, 255}, []image.Point{{}})
	return &tiled.Set{Tiles: []tiled.Tile{{Name: "tile1", Symmetry: 'X', Weight: 1, Looks: []*image.NRGBA{look}}}, Rules: []tiled.Rule{{}}}
}

// Rename gives a tile another name, in a set and in all that its scene says about it.
func Rename(d *scene.Document, set *tiled.Set, tile int, name string) error {
	d.Scene.(*scene.Tiled).Rename(set.Tiles[tile].Name, name)
	set.Tiles[tile].Name = name
	return Retile(d, set)
}

// Copy adds a copy of a tile, which is walkable if the tile is.
func Copy(d *scene.Document, set *tiled.Set, tile int) error {
	set.Duplicate(tile)
	if s := d.Scene.(*scene.Tiled); s.Connect != nil && slices.Contains(s.Connect.Walkable, set.Tiles[tile].Name) {
		ToggleWalkable(&s.Solving, set.Tiles[len(set.Tiles)-1].Name)
	}
	return Retile(d, set)
}

// Weigh puts a tile's weight into the set, in place of any that a slider has set.
func Weigh(d *scene.Document, set *tiled.Set, tile int, weight float64) error {
	s := d.Scene.(*scene.Tiled)
	shares := s.Shares
	watch.KeepWeights(&s.Solving, func(name string) bool { return name != set.Tiles[tile].Name })
	set.Tiles[tile].Weight, s.Shares = weight, shares
	return Retile(d, set)
}

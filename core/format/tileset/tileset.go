// Package tileset reads and writes the tileset XML of the reference implementation, mxgmn/WaveFunctionCollapse.
// What it adds, the reference ignores: turns and sockets on a tile, and stacks beside the neighbors.
package tileset

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/format/xmltree"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/tiled"
)

// The limits on tile images: the side of one, and the pixels of all variants together.
const (
	MaxTileSize = 512
	MaxPixels   = 16 << 20
)

// Root is the name of a tileset's root element.
const Root = "set"

// Images returns the image with a file name such as "corner.png".
type Images func(name string) (*image.NRGBA, error)

type reader struct {
	set    tiled.Set
	byName map[string]int
}

// Read reads a tileset and its images.
func Read(data []byte, images Images) (*tiled.Set, error) {
	root, err := xmltree.Parse(data)
	if err != nil {
		return nil, err
	}
	if root.Name != Root {
		return nil, root.Errorf("a tileset starts with <set>, not <%s>", root.Name)
	}
	r := reader{byName: map[string]int{}}
	for _, part := range []func(*xmltree.Element) error{r.tiles, r.rules, r.subsets} {
		if err := part(root); err != nil {
			return nil, err
		}
	}
	unique, err := root.Bool("unique", false)
	if err != nil {
		return nil, err
	}
	return &r.set, r.looks(images, unique)
}

func (r *reader) tiles(root *xmltree.Element) error {
	variants := 0
	for _, e := range root.Find("tiles", "tile") {
		tile := tiled.Tile{Name: e.Attrs["name"], Symmetry: 'X', Weight: 1}
		if tile.Name == "" {
			return e.Errorf("a tile has no name")
		}
		if _, taken := r.byName[tile.Name]; taken {
			return e.Errorf("there are two tiles named %q", tile.Name)
		}
		if letter := strings.ToUpper(e.Attrs["symmetry"]); letter != "" {
			tile.Symmetry = tiled.Symmetry(letter[0])
		}
		if text := e.Attrs["weight"]; text != "" {
			var err error
			if tile.Weight, err = strconv.ParseFloat(text, 64); err != nil || !(tile.Weight >= 0) || math.IsInf(tile.Weight, 1) {
				return e.Errorf("the weight of %q is %q; write a number of 0 or more, such as 0.5", tile.Name, text)
			}
		}
		turns, err := e.Bool("turns", true)
		if err != nil {
			return err
		}
		if tile.Upright = !turns; tile.Upright {
			tile.Symmetry = 'X'
		}
		if tile.Sockets, err = tiled.ParseSockets(e.Attrs["sockets"]); err != nil {
			return e.Errorf("%q: %w", tile.Name, err)
		}
		if variants += tile.Symmetry.Variants(); variants > model.MaxOptions {
			return e.Errorf("there are more than %d tile variants", model.MaxOptions)
		}
		r.byName[tile.Name] = len(r.set.Tiles)
		r.set.Tiles = append(r.set.Tiles, tile)
	}
	if variants == 0 {
		return errors.New("it has no <tile> inside <tiles>")
	}
	return nil
}

func (r *reader) rules(root *xmltree.Element) error {
	for _, e := range slices.Concat(root.Find("neighbors", "neighbor"), root.Find("neighbours", "neighbour"), root.Find("stacks", "stack")) {
		sides, down := [2]string{"left", "right"}, e.Name == "stack"
		if down {
			sides = [2]string{"above", "below"}
		}
		left, err := r.pose(e, sides[0])
		if err != nil {
			return err
		}
		right, err := r.pose(e, sides[1])
		if err != nil {
			return err
		}
		r.set.Rules = append(r.set.Rules, tiled.Rule{Left: left, Right: right, Down: down})
	}
	// The editor writes <stacks> even while it has no rule yet.
	if len(r.set.Rules) == 0 && len(root.Find("stacks")) == 0 {
		return errors.New("it has no <neighbor> inside <neighbors>, so no tile may touch another")
	}
	return nil
}

// pose reads "name" or "name k".
func (r *reader) pose(e *xmltree.Element, side string) (tiled.Pose, error) {
	name := e.Attrs[side]
	if name == "" {
		return tiled.Pose{}, e.Errorf("a rule has no %s tile", side)
	}
	k := 0
	if _, whole := r.byName[name]; !whole {
		space := strings.LastIndexAny(name, " \t")
		if number, err := strconv.Atoi(name[space+1:]); space > 0 && err == nil {
			name, k = strings.TrimSpace(name[:space]), number
		}
	}
	if k < 0 || k > 7 {
		return tiled.Pose{}, e.Errorf("%q has no variant %d; use 0 to 7", name, k)
	}
	tile, err := r.tile(e, name)
	return tiled.Pose{Tile: tile, K: k}, err
}

func (r *reader) tile(e *xmltree.Element, name string) (int, error) {
	tile, known := r.byName[name]
	if !known {
		return 0, e.Errorf("unknown tile %q; it is not listed in <tiles>", name)
	}
	return tile, nil
}

func (r *reader) subsets(root *xmltree.Element) error {
	for _, group := range root.Find("subsets", "subset") {
		subset := tiled.Subset{Name: group.Attrs["name"]}
		if subset.Name == "" {
			return group.Errorf("a subset has no name")
		}
		for _, e := range group.Find("tile") {
			tile, err := r.tile(e, e.Attrs["name"])
			if err != nil {
				return err
			}
			subset.Tiles = append(subset.Tiles, tile)
		}
		r.set.Subsets = append(r.set.Subsets, subset)
	}
	return nil
}

// looks loads one image per tile, or with unique, one per variant.
func (r *reader) looks(images Images, unique bool) error {
	size, variants := 0, 0
	for _, tile := range r.set.Tiles {
		variants += tile.Symmetry.Variants()
	}
	for i := range r.set.Tiles {
		tile := &r.set.Tiles[i]
		for k := 0; len(tile.Looks) < tile.Symmetry.Variants(); k++ {
			name := tile.Name + ".png"
			if unique {
				name = fmt.Sprintf("%s %d.png", tile.Name, k)
			}
			look, err := images(name)
			if err != nil {
				return err
			}
			if size == 0 {
				size = min(look.Rect.Dx(), MaxTileSize)
			}
			if got := look.Rect.Size(); got != image.Pt(size, size) {
				return fmt.Errorf("%s is %d × %d pixels, not %d × %[4]d; tiles are squares of one size, up to %d pixels", name, got.X, got.Y, size, MaxTileSize)
			}
			if size*size > MaxPixels/variants {
				return fmt.Errorf("the tile variants have more than %d million pixels together; use smaller images", MaxPixels>>20)
			}
			if unique {
				tile.Looks = append(tile.Looks, look)
			} else {
				tile.Looks = tile.Symmetry.Looks(look)
			}
		}
	}
	return nil
}

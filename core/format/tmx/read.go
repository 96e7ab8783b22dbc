package tmx

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/tileset"
	"github.com/collapselab/collapselab/core/format/xmltree"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/square"
)

// maxParts is the most tilesets or tile layers that a map may have.
const maxParts = 64

// The bits of a tile's number that flip it. The fourth is for hexagons, and is ignored.
const (
	flipBits = 0xE0000000
	idBits   = 0x0FFFFFFF
)

type reader struct {
	file        string
	find        Finder
	width, size int
	sheets      []*sheet
	layers      [][]uint32
	external    map[string]*xmltree.Element
	images      map[*xmltree.Element]*image.NRGBA
	pixels      int
}

// Read learns a tileset from a map, whose name says where its other files lie.
func Read(data []byte, name string, find Finder) (*tiled.Set, error) {
	root, err := xmltree.Parse(data)
	if err != nil {
		return nil, err
	}
	r := &reader{file: name, find: find, width: number(root, "width"), size: number(root, "tilewidth"), external: map[string]*xmltree.Element{}, images: map[*xmltree.Element]*image.NRGBA{}}
	if err := r.check(root); err != nil {
		return nil, err
	}
	if err := r.readParts(root); err != nil {
		return nil, err
	}
	if rules := property(root, rulesProperty); rules != "" && len(r.sheets) == 1 && len(r.layers) == 1 {
		return r.restore(rules)
	}
	return r.learn()
}

func (r *reader) check(root *xmltree.Element) error {
	switch orientation := root.Attrs["orientation"]; {
	case root.Name != "map":
		return root.Errorf("a Tiled map starts with <map>, not <%s>", root.Name)
	case orientation != "" && !strings.EqualFold(orientation, "orthogonal"):
		return root.Errorf("the orientation %q is not supported; use an orthogonal map", orientation)
	case root.Attrs["infinite"] == "1":
		return root.Errorf("an infinite map is not supported; switch Infinite off in the map's properties")
	case r.size != number(root, "tileheight") || r.size < 1 || r.size > tileset.MaxTileSize:
		return root.Errorf("tiles of %d × %d pixels are not supported; use squares of up to %d", r.size, number(root, "tileheight"), tileset.MaxTileSize)
	default:
		return nil
	}
}

func (r *reader) readParts(root *xmltree.Element) error {
	shown, err := layers(root)
	switch height := number(root, "height"); {
	case err != nil:
		return err
	case len(shown) == 0:
		return errors.New("it has no visible tile layer")
	case max(len(shown), len(root.Find("tileset"))) > maxParts:
		return fmt.Errorf("it is past the limit of %d layers or tilesets", maxParts)
	case r.width < 1 || height < 1 || r.width > MaxCells/height/len(shown):
		return root.Errorf("%d × %d tiles in %d layers is out of range; use 1 to %d million in all", r.width, height, len(shown), MaxCells>>20)
	}
	for _, e := range shown {
		numbers, err := numbersOf(e, r.width*number(root, "height"))
		if err != nil {
			return err
		}
		r.layers = append(r.layers, numbers)
	}
	for _, e := range root.Find("tileset") {
		s, err := r.readSheet(e)
		if err != nil {
			return err
		}
		r.sheets = append(r.sheets, s)
	}
	return nil
}

// restore returns the set of a map that Write made, with any pairs and weights that have been added in Tiled.
func (r *reader) restore(rules string) (*tiled.Set, error) {
	own, ids := r.sheets[0], map[string]int{}
	for id, tile := range own.tiles {
		name := property(tile, imageProperty)
		ids[name] = max(ids[name], id+1)
	}
	s, err := tileset.Read([]byte(rules), func(name string) (*image.NRGBA, error) { return r.look(own, ids[name]-1) })
	if err != nil {
		return nil, fmt.Errorf("its property %s does not fit its tileset (%w); remove the property to learn from the map alone", rulesProperty, err)
	}
	_, images := tileset.Write(s)
	poses := map[uint32]tiled.Pose{}
	for _, file := range images {
		tile, id := &s.Tiles[file.Pose.Tile], ids[file.Name]-1
		if file.Pose.K == 0 {
			tile.Weight = own.weight(id)
		}
		poses[uint32(own.first+id)] = file.Pose
		for k := 1; k < len(flips) && !tile.Upright && len(images) == len(s.Tiles); k++ {
			poses[uint32(own.first+id)|flips[k]] = tiled.Pose{Tile: file.Pose.Tile, K: k}
		}
	}
	cells := make([]tiled.Pose, len(r.layers[0]))
	for i, number := range r.layers[0] {
		var known bool
		if cells[i], known = poses[number&(flipBits|idBits)]; !known {
			cells[i].Tile = -1
		}
	}
	s.Learn(cells, r.width)
	return s, nil
}

// learn makes an upright tile of each different stack of layers. Its weight is how often it occurs, times its probabilities.
func (r *reader) learn() (*tiled.Set, error) {
	s, kinds, cells := &tiled.Set{}, map[string]int{}, make([]tiled.Pose, len(r.layers[0]))
	var shares []float64
	var stack []byte
	drawn := 0
	for i := range cells {
		stack = stack[:0]
		for _, layer := range r.layers {
			if layer[i]&idBits != 0 {
				stack = binary.BigEndian.AppendUint32(stack, layer[i]&(flipBits|idBits))
			}
		}
		kind, known := kinds[string(stack)]
		if !known {
			kind, drawn = len(s.Tiles), drawn+max(len(stack)/4, 1)*r.size*r.size
			if kind == tiled.MaxEdited || drawn > tileset.MaxPixels {
				return nil, fmt.Errorf("it has more than %d different tiles or stacks of them; hide some layers", kind)
			}
			tile, err := r.flatten(stack)
			if err != nil {
				return nil, err
			}
			shares, tile.Weight = append(shares, tile.Weight), 0
			kinds[string(stack)], s.Tiles = kind, append(s.Tiles, tile)
		}
		cells[i].Tile = kind
		s.Tiles[kind].Weight += shares[kind]
	}
	s.Learn(cells, r.width)
	return s, nil
}

func (r *reader) flatten(stack []byte) (tiled.Tile, error) {
	tile := tiled.UprightTile("", 1, square.New(r.size))
	var names []string
	for ; len(stack) > 0; stack = stack[4:] {
		number := binary.BigEndian.Uint32(stack)
		gid, k := int(number&idBits), slices.Index(flips[:], number&flipBits)
		var from *sheet
		for _, s := range r.sheets {
			if s.first <= gid && (from == nil || s.first > from.first) {
				from = s
			}
		}
		if from == nil {
			return tile, fmt.Errorf("tile %d belongs to none of its tilesets", gid)
		}
		look, err := r.look(from, gid-from.first)
		if err != nil {
			return tile, err
		}
		for range k % 4 {
			look = square.Turn(look)
		}
		if k >= 4 {
			look = square.Mirror(look)
		}
		if names == nil {
			tile.Looks[0] = look
		} else {
			draw.Draw(tile.Looks[0], look.Rect, look, image.Point{}, draw.Over)
		}
		weight := from.weight(gid - from.first)
		e := from.tile(gid - from.first)
		name := fmt.Sprintf("%.32s-%d%s", cmp.Or(e.Attrs["type"], e.Attrs["class"], "tile"), gid, [8]string{"", "vd", "hv", "hd", "h", "hvd", "v", "d"}[k])
		tile.Weight, names = min(tile.Weight*weight, 1e300), append(names, name)
	}
	tile.Name = cmp.Or(strings.Join(names, "+"), "empty")
	return tile, nil
}

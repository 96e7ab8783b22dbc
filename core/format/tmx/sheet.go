package tmx

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/xmltree"
	"github.com/collapselab/collapselab/core/model/tiled"
)

// A Finder looks up a file.
type Finder func(name string) (data []byte, found bool)

// near finds a file that another one names: by its path, or else in the same folder, where a drop of loose files leaves it.
func (find Finder) near(origin, source string) (name string, data []byte, err error) {
	source = strings.ReplaceAll(source, `\`, "/")
	for _, name := range []string{path.Join(path.Dir(origin), source), path.Join(path.Dir(origin), path.Base(source)), path.Base(source)} {
		if data, found := find(name); found {
			return name, data, nil
		}
	}
	return "", nil, fmt.Errorf("%s is missing; open the map together with its tilesets and images", source)
}

// A sheet is one of a map's tilesets. Its images are read when a tile needs them.
type sheet struct {
	*xmltree.Element
	file  string
	first int
	tiles map[int]*xmltree.Element
	// images has the sheet's own at -1, or else each tile's.
	images map[int]*xmltree.Element
}

func number(e *xmltree.Element, name string) int {
	value, _ := strconv.ParseInt(e.Attrs[name], 10, 32) // what is absent or no number counts as 0
	return int(value)
}

func property(e *xmltree.Element, name string) string {
	for _, p := range e.Find("properties", "property") {
		if p.Attrs["name"] == name {
			return cmp.Or(p.Attrs["value"], string(p.Text))
		}
	}
	return ""
}

func (r *reader) readSheet(e *xmltree.Element) (*sheet, error) {
	s := &sheet{Element: e, file: r.file, first: number(e, "firstgid"), tiles: map[int]*xmltree.Element{}, images: map[int]*xmltree.Element{}}
	if source := e.Attrs["source"]; source != "" {
		if ending := strings.ToLower(path.Ext(source)); ending == ".json" || ending == ".tsj" {
			return nil, e.Errorf("%s is a JSON tileset, which is not supported; save it as TSX", source)
		}
		name, data, err := r.find.near(r.file, source)
		if err != nil {
			return nil, err
		}
		if r.external[name] == nil {
			if r.external[name], err = xmltree.Parse(data); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		s.Element, s.file = r.external[name], name
	}
	for _, tile := range s.Find("tile") {
		s.tiles[number(tile, "id")] = tile
		for _, img := range tile.Find("image") {
			s.images[number(tile, "id")] = img
		}
	}
	for _, img := range s.Find("image") {
		s.images[-1] = img
	}
	return s, nil
}

func (s *sheet) tile(id int) *xmltree.Element { return cmp.Or(s.tiles[id], &xmltree.Element{}) }

// weight returns a tile's probability, which Tiled leaves out if it is 1.
func (s *sheet) weight(id int) float64 {
	weight, err := strconv.ParseFloat(s.tile(id).Attrs["probability"], 64)
	if err != nil || !(weight >= 0) || math.IsInf(weight, 1) {
		return 1
	}
	return weight
}

func (r *reader) look(s *sheet, id int) (*image.NRGBA, error) {
	layout, place := tiled.Layout{Size: r.size, Margin: number(s.Element, "margin"), Spacing: number(s.Element, "spacing")}, id
	source, size := s.images[-1], image.Pt(number(s.Element, "tilewidth"), number(s.Element, "tileheight"))
	if source == nil {
		source, layout, place = s.images[id], tiled.Layout{Size: r.size}, 0
	}
	if source == nil || source.Attrs["source"] == "" {
		return nil, fmt.Errorf("tile %d of the tileset %q has no image file; embedded images are not supported", id, s.Attrs["name"])
	}
	img, err := r.image(s, source)
	if err != nil {
		return nil, err
	}
	if s.images[-1] == nil {
		size = img.Rect.Size()
	}
	if size != image.Pt(r.size, r.size) {
		return nil, fmt.Errorf("the tileset %q has tiles of %d × %d pixels on a grid of %d, which is not supported; hide the layers that use it", s.Attrs["name"], size.X, size.Y, r.size)
	}
	if err := layout.Check(img); err != nil {
		return nil, err
	}
	if grid := layout.Grid(img); place < 0 || place >= grid.X*grid.Y {
		return nil, fmt.Errorf("the tileset %q has no tile %d", s.Attrs["name"], id)
	}
	return layout.Tile(img, place), nil
}

func (r *reader) image(s *sheet, e *xmltree.Element) (*image.NRGBA, error) {
	if img := r.images[e]; img != nil {
		return img, nil
	}
	name, data, err := r.find.near(s.file, e.Attrs["source"])
	if err != nil {
		return nil, err
	}
	img, err := picture.DecodeUpTo(data, tiled.MaxSheetSide)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if r.pixels += len(img.Pix) / 4; r.pixels > 2*tiled.MaxSheetSide*tiled.MaxSheetSide {
		return nil, fmt.Errorf("with %s the images are past the limit of %d million pixels", name, 2*tiled.MaxSheetSide*tiled.MaxSheetSide>>20)
	}
	if key, err := picture.ParseHex("#" + strings.TrimPrefix(e.Attrs["trans"], "#")); err == nil {
		for i := 0; i < len(img.Pix); i += 4 {
			if [3]byte(img.Pix[i:]) == [3]byte{key.R, key.G, key.B} {
				clear(img.Pix[i : i+4])
			}
		}
	}
	r.images[e] = img
	return img, nil
}

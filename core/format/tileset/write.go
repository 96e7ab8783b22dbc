package tileset

import (
	"fmt"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/xmltree"
	"github.com/collapselab/collapselab/core/model/tiled"
)

// An Image is a file that a tileset's XML needs.
type Image struct {
	Name string
	Pose tiled.Pose
}

// Write returns a set's XML and lists its images: one for each tile, or if any has looks of its own, one for each variant.
func Write(s *tiled.Set) (text []byte, images []Image) {
	unique := slices.ContainsFunc(s.Tiles, tiled.Tile.OwnLooks)
	add := func(format string, values ...any) { text = fmt.Appendf(text, format+"\n", values...) }
	add(`<set unique="%s">`+"\n\t<tiles>", map[bool]string{true: "True", false: "False"}[unique])
	for i, tile := range s.Tiles {
		more := ""
		if tile.Upright {
			more = ` turns="False"`
		}
		if tile.Sockets[0] != "" {
			more += ` sockets="` + xmltree.Escape(strings.Join(tile.Sockets[:], " ")) + `"`
		}
		add("\t\t"+`<tile name="%s" symmetry="%s" weight="%v"%s/>`, xmltree.Escape(tile.Name), xmltree.Escape(string(rune(tile.Symmetry))), tile.Weight, more)
		for k := 0; unique && k < len(tile.Looks); k++ {
			images = append(images, Image{fmt.Sprintf("%s %d.png", tile.Name, k), tiled.Pose{Tile: i, K: k}})
		}
		if !unique {
			images = append(images, Image{tile.Name + ".png", tiled.Pose{Tile: i}})
		}
	}
	add("\t</tiles>")
	pose := func(p tiled.Pose) string { return fmt.Sprint(xmltree.Escape(s.Tiles[p.Tile].Name), " ", p.K) }
	for i, list := range [][2]string{{"neighbors", `<neighbor left="%s" right="%s"/>`}, {"stacks", `<stack above="%s" below="%s"/>`}} {
		add("\t<%s>", list[0])
		for _, rule := range s.Rules {
			if rule.Down == (i == 1) {
				add("\t\t"+list[1], pose(rule.Left), pose(rule.Right))
			}
		}
		add("\t</%s>", list[0])
	}
	add("\t<subsets>")
	for _, subset := range s.Subsets {
		add("\t\t"+`<subset name="%s">`, xmltree.Escape(subset.Name))
		for _, tile := range subset.Tiles {
			add("\t\t\t"+`<tile name="%s"/>`, xmltree.Escape(s.Tiles[tile].Name))
		}
		add("\t\t</subset>")
	}
	add("\t</subsets>\n</set>")
	return text, images
}

// CheckName reports a name that would not do for a file, or would be read as another tile's variant.
func CheckName(s *tiled.Set, tile int) error {
	name := s.Tiles[tile].Name
	if name == "" || name != strings.TrimSpace(name) || name[0] == '.' || strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) }) {
		return fmt.Errorf(`%q will not do as a tile's name, which is also a file's; leave out / \ : * ? " < > | and a dot at the start`, name)
	}
	for i, other := range s.Tiles {
		rest, extends := strings.CutPrefix(name, other.Name+" ")
		if i != tile && (strings.EqualFold(name, other.Name) || extends && len(rest) == 1 && rest >= "0" && rest <= "7") {
			return fmt.Errorf("the name %q cannot be told from the tile %q; choose another", name, other.Name)
		}
	}
	return nil
}

// Files returns a set as name.xml, with its images in the folder name.
func Files(s *tiled.Set, name string) (files map[string][]byte, err error) {
	for tile := range s.Tiles {
		if err := CheckName(s, tile); err != nil {
			return nil, err
		}
	}
	text, images := Write(s)
	files = map[string][]byte{name + ".xml": text}
	for _, img := range images {
		if files[name+"/"+img.Name], err = picture.PNG(s.Look(img.Pose)); err != nil {
			return nil, err
		}
	}
	return files, nil
}

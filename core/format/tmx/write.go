// Package tmx writes and reads the maps of the editor Tiled.
package tmx

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/tileset"
	"github.com/collapselab/collapselab/core/format/xmltree"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/square"
)

// The endings of a map and of an external tileset.
const (
	Extension    = ".tmx"
	SetExtension = ".tsx"
)

// SheetName is the image that a written map names.
const SheetName = "tiles.png"

// The properties that carry what a map cannot say: all rules as a tileset XML, and each tile's file in it.
const (
	rulesProperty = "wfc-rules"
	imageProperty = "wfc-image"
)

// flips has the bits of a tile's number that make each pose: turned K mod 4 times counter-clockwise, then mirrored if K is 4 or more.
var flips = [8]uint32{0, 0x60000000, 0xC0000000, 0xA0000000, 0x80000000, 0xE0000000, 0x40000000, 0x20000000}

// Write returns a map of plain poses, row by row, and the PNG of its tiles.
func Write(s *tiled.Set, cells []tiled.Pose, width int) (text, sheet []byte, err error) {
	rules, images := tileset.Write(s)
	size, columns, height := s.Tiles[0].Looks[0].Rect.Dx(), int(math.Ceil(math.Sqrt(float64(len(images))))), len(cells)/width
	img := image.NewNRGBA(image.Rect(0, 0, columns*size, (len(images)+columns-1)/columns*size))
	text = fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%d" tileheight="%[3]d" infinite="0" nextlayerid="2" nextobjectid="1">
 <properties>
  <property name="%s">%s</property>
 </properties>
 <tileset firstgid="1" name="tiles" tilewidth="%[3]d" tileheight="%[3]d" tilecount="%[6]d" columns="%d">
  <image source="%s" width="%d" height="%d"/>
`, width, height, size, rulesProperty, xmltree.Escape(string(rules)), columns*img.Rect.Dy()/size, columns, SheetName, img.Rect.Dx(), img.Rect.Dy())
	numbers := map[tiled.Pose]uint32{}
	for i, file := range images {
		tile := s.Tiles[file.Pose.Tile]
		square.Paste(img, image.Pt(i%columns, i/columns).Mul(size), s.Look(file.Pose))
		numbers[file.Pose] = uint32(i + 1)
		text = fmt.Appendf(text, `  <tile id="%d" type="%s" probability="%v"><properties><property name="%s" value="%s"/></properties></tile>`+"\n",
			i, xmltree.Escape(tile.Name), tile.Weight, imageProperty, xmltree.Escape(file.Name))
	}
	text = fmt.Appendf(text, ` </tileset>
 <layer id="1" name="Tiles" width="%d" height="%d" opacity="1" visible="1">
  <data encoding="csv">`, width, height)
	for i, pose := range cells {
		number, own := numbers[pose]
		if !own {
			number = numbers[tiled.Pose{Tile: pose.Tile}] | flips[pose.K]
		}
		if i > 0 {
			text = append(text, ',')
		}
		if i%width == 0 {
			text = append(text, '\n')
		}
		text = strconv.AppendUint(text, uint64(number), 10)
	}
	sheet, err = picture.PNG(img)
	return append(text, "\n</data>\n </layer>\n</map>\n"...), sheet, err
}

package tmx

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/format/xmltree"
)

// MaxCells is the most that the layers of a map may have together.
const MaxCells = 4 << 20

// layers returns the tile layers that show, from the bottom up. Objects and images say nothing about tiles.
func layers(parent *xmltree.Element) (found []*xmltree.Element, err error) {
	for _, e := range parent.Children {
		if e.Name != "layer" && e.Name != "group" || e.Attrs["visible"] == "0" {
			continue
		}
		if strings.Trim(e.Attrs["offsetx"]+e.Attrs["offsety"], "0.") != "" {
			return nil, e.Errorf("the layer %q has an offset, which is not supported; set it to 0, or hide the layer", e.Attrs["name"])
		}
		inner := []*xmltree.Element{e}
		if e.Name == "group" {
			if inner, err = layers(e); err != nil {
				return nil, err
			}
		}
		found = append(found, inner...)
	}
	return found, nil
}

// numbersOf returns a layer's tiles, with their flip bits.
func numbersOf(layer *xmltree.Element, cells int) (numbers []uint32, err error) {
	data := layer.Find("data")
	if len(data) == 0 {
		return nil, layer.Errorf("the layer %q has no <data>", layer.Attrs["name"])
	}
	var fields []byte
	switch encoding := data[0].Attrs["encoding"]; strings.ToLower(encoding) {
	case "":
		for _, tile := range data[0].Find("tile") {
			fields = append(fields, " 0"+tile.Attrs["gid"]...)
		}
	case "csv":
		fields = data[0].Text
	case "base64":
		numbers, err = unpack(data[0], cells)
	default:
		err = fmt.Errorf("the encoding %q is not supported; save it as CSV or Base64", encoding)
	}
	for field := range strings.FieldsSeq(strings.ReplaceAll(string(fields), ",", " ")) {
		number, fault := strconv.ParseUint(field, 10, 32)
		if numbers = append(numbers, uint32(number)); fault != nil {
			err = fmt.Errorf("%.40q is not a tile's number", field)
		}
		if err != nil || len(numbers) > cells {
			break
		}
	}
	if err == nil && len(numbers) != cells {
		err = fmt.Errorf("it does not have the map's %d tiles", cells)
	}
	if err != nil {
		return nil, data[0].Errorf("the layer %q: %w", layer.Attrs["name"], err)
	}
	return numbers, nil
}

func unpack(data *xmltree.Element, cells int) (numbers []uint32, err error) {
	stream := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.ReplaceAll(strings.ReplaceAll(string(data.Text), " ", ""), "\t", "")))
	switch compression := data.Attrs["compression"]; strings.ToLower(compression) {
	case "":
	case "zlib":
		stream, err = zlib.NewReader(stream)
	case "gzip":
		stream, err = gzip.NewReader(stream)
	default:
		return nil, fmt.Errorf("the compression %q is not supported; save it as CSV, zlib or gzip", compression)
	}
	var raw []byte
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(stream, 4*int64(cells+1)))
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	numbers = make([]uint32, len(raw)/4)
	for i := range numbers {
		numbers[i] = binary.LittleEndian.Uint32(raw[4*i:])
	}
	return numbers, nil
}

// Package stl reads STL, as text or binary.
package stl

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/collapselab/collapselab/core/format/text"
	"github.com/collapselab/collapselab/core/mesh"
)

// The sizes of the parts of a binary file.
const header, facet = 84, 50

// Read leaves out the file's normals, which are only those of its triangles.
func Read(data []byte) (*mesh.Mesh, error) {
	// A binary file may begin with "solid" too, but its count of triangles has a zero byte, and of text only UTF-16 has one.
	utf16 := bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff})
	if len(data) >= header && data[header-1] == 0 && !utf16 {
		return readBinary(data)
	}
	return readText(text.Decode(data))
}

func readBinary(data []byte) (*mesh.Mesh, error) {
	count, present := int(binary.LittleEndian.Uint32(data[header-4:])), (len(data)-header)/facet
	if count == 0 { // which exporters leave that write as they go
		count = present
	}
	switch {
	case count > present:
		return nil, fmt.Errorf("the file is cut short in triangle %d of the %d that its header promises", present+1, count)
	case count > mesh.MaxTriangles:
		return nil, mesh.ErrTooLarge
	}
	m := &mesh.Mesh{Positions: make([][3]float32, 3*count), Indices: make([]uint32, 3*count)}
	for v := range m.Positions {
		numbers := data[header+v/3*facet+12*(1+v%3):]
		for axis := range 3 {
			m.Positions[v][axis] = math.Float32frombits(binary.LittleEndian.Uint32(numbers[4*axis:]))
		}
		m.Indices[v] = uint32(v)
	}
	return m, m.Check()
}

func readText(source string) (*mesh.Mesh, error) {
	var m mesh.Mesh
	var words []string
	var ring []uint32
	number := 0
	for line := range strings.Lines(source) {
		number++
		if words = text.AppendWords(words[:0], line); len(words) == 0 {
			continue
		}
		switch strings.ToLower(words[0]) {
		case "vertex":
			position, err := text.Numbers(words[1:], 3)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
			ring, m.Positions = append(ring, uint32(len(m.Positions))), append(m.Positions, position)
		case "endloop":
			if len(ring) < 3 || len(ring) > 4 {
				return nil, fmt.Errorf("line %d: a facet needs 3 vertices, and this has %d", number, len(ring))
			}
			m.AddPolygon(ring)
			ring = ring[:0]
		}
		if len(m.Positions) > 3*mesh.MaxTriangles {
			return nil, mesh.ErrTooLarge
		}
	}
	switch {
	case len(ring) > 0:
		return nil, fmt.Errorf("line %d: the file is cut short within a facet", number)
	case len(m.Indices) == 0:
		return nil, errors.New("there are no facets, so this is empty or is not STL")
	default:
		return &m, nil
	}
}

// Package obj reads and writes Wavefront OBJ.
package obj

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/format/text"
	"github.com/collapselab/collapselab/core/mesh"
)

// mostCorners bounds the work of cutting one face into triangles.
const mostCorners = 4096

type reader struct {
	positions, uvs, normals [][3]float32
	// A vertex is a position, a UV and a normal, each counted from 1. Those of a position are a list that starts at its entry in latest.
	vertices []vertex
	latest   []int32
	made     mesh.Mesh
	face     []uint32
	budget   int // of work on polygons
}

type vertex struct {
	parts   [3]int32
	earlier int32
}

// Read takes the faces of all objects as one mesh. It leaves out materials, lines and points.
func Read(data []byte) (*mesh.Mesh, error) {
	r := reader{budget: 4_000_000 + 8*len(data)}
	var words []string
	number := 0
	for line := range strings.Lines(text.Decode(data)) {
		number++
		line, _, _ = strings.Cut(line, "#")
		line, goesOn := strings.CutSuffix(strings.TrimSpace(line), `\`)
		if words = text.AppendWords(words, line); goesOn || len(words) == 0 {
			continue
		}
		if err := r.statement(strings.ToLower(words[0]), words[1:]); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		words = words[:0]
	}
	if len(r.made.Indices) == 0 {
		return nil, errors.New(`there are no faces, which are lines like "f 1 2 3"; export the model as triangles or polygons`)
	}
	r.attach()
	return &r.made, nil
}

func (r *reader) statement(keyword string, words []string) error {
	add := func(list *[][3]float32, least int) error {
		numbers, err := text.Numbers(words, least)
		*list = append(*list, numbers)
		return err
	}
	switch keyword {
	case "v":
		r.latest = append(r.latest, 0)
		return add(&r.positions, 3)
	case "vt":
		return add(&r.uvs, 1)
	case "vn":
		_ = add(&r.normals, 3) // exporters write nan for the normal of a face without area, and none is as good
	case "f":
		return r.polygon(words)
	}
	return nil
}

func (r *reader) polygon(words []string) error {
	if len(words) < 3 || len(words) > mostCorners {
		return fmt.Errorf("a face needs from 3 to %d corners, and this has %d", mostCorners, len(words))
	}
	r.face = r.face[:0]
	for _, word := range words {
		var parts [3]int32
		rest := word
		for i, count := range [...]int{len(r.positions), len(r.uvs), len(r.normals)} {
			var part string
			if part, rest, _ = strings.Cut(rest, "/"); i > 0 && (part == "" || count == 0) {
				continue
			}
			index, err := strconv.Atoi(part)
			if err != nil {
				return fmt.Errorf("%.40q is not a corner like 7, 7/2 or 7/2/5", word)
			}
			if index < 0 {
				index += count + 1
			}
			if index < 1 || index > count {
				return fmt.Errorf("the face uses %s %s, and there are %d so far, counted from 1", [...]string{"vertex", "UV", "normal"}[i], part, count)
			}
			parts[i] = int32(index)
		}
		r.face = append(r.face, r.vertex(parts))
	}
	if r.budget -= r.made.AddPolygon(r.face); r.budget < 0 {
		return errors.New("the faces up to here have too many hollow corners to be cut up quickly; export the model as triangles")
	}
	if r.made.Triangles() > mesh.MaxTriangles {
		return mesh.ErrTooLarge
	}
	return nil
}

// vertex finds or makes one. It looks only at a position's latest few, since one too many does no harm.
func (r *reader) vertex(parts [3]int32) uint32 {
	latest := &r.latest[parts[0]-1]
	for v, looked := *latest, 0; v > 0 && looked < 8; v, looked = r.vertices[v-1].earlier, looked+1 {
		if r.vertices[v-1].parts == parts {
			return uint32(v - 1)
		}
	}
	r.vertices, r.made.Positions = append(r.vertices, vertex{parts, *latest}), append(r.made.Positions, r.positions[parts[0]-1])
	*latest = int32(len(r.vertices))
	return uint32(*latest - 1)
}

// attach gives all vertices UVs and normals, if any has them.
func (r *reader) attach() {
	var used [3]int32
	for _, v := range r.vertices {
		used[1], used[2] = cmp.Or(used[1], v.parts[1]), cmp.Or(used[2], v.parts[2])
	}
	if used[1] > 0 {
		r.made.UVs = make([][2]float32, len(r.vertices))
	}
	if used[2] > 0 {
		r.made.Normals = make([][3]float32, len(r.vertices))
	}
	for i, v := range r.vertices {
		if v.parts[1] > 0 {
			uv := r.uvs[v.parts[1]-1]
			r.made.UVs[i] = [2]float32{uv[0], 1 - uv[1]}
		}
		if v.parts[2] > 0 {
			r.made.Normals[i] = r.normals[v.parts[2]-1]
		}
	}
}

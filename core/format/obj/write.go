package obj

import (
	"strconv"

	"github.com/collapselab/collapselab/core/mesh"
)

// Write stores each position once, so that the surface stays joined across seams.
func Write(m *mesh.Mesh) []byte {
	out := []byte("# Made with Collapse Lab\n")
	line := func(keyword string, numbers ...float32) {
		out = append(out, keyword...)
		for _, x := range numbers {
			out = strconv.AppendFloat(append(out, ' '), float64(x), 'f', -1, 32)
		}
		out = append(out, '\n')
	}
	bare := m.Bare()
	for _, p := range bare.Positions {
		line("v", p[:]...)
	}
	for _, uv := range m.UVs {
		line("vt", uv[0], 1-uv[1])
	}
	for _, n := range m.Normals {
		line("vn", n[:]...)
	}
	for i, v := range m.Indices {
		if i%3 == 0 {
			out = append(out, 'f')
		}
		out = strconv.AppendInt(append(out, ' '), int64(bare.Indices[i])+1, 10)
		if len(m.UVs) > 0 {
			out = strconv.AppendInt(append(out, '/'), int64(v)+1, 10)
		} else if len(m.Normals) > 0 {
			out = append(out, '/')
		}
		if len(m.Normals) > 0 {
			out = strconv.AppendInt(append(out, '/'), int64(v)+1, 10)
		}
		if i%3 == 2 {
			out = append(out, '\n')
		}
	}
	return out
}

// Package mesh holds triangles.
package mesh

// A Mesh is triangles over shared vertices. Normals and Colours are empty, or have one for each position.
type Mesh struct {
	Positions, Normals [][3]float32
	// Colours are sRGB. The fourth byte is for the mesh's maker to use.
	Colours [][4]uint8
	// Indices has three for each triangle, counter-clockwise as seen from outside.
	Indices []uint32
}

// Append adds another mesh, which has the same kinds of data.
func (m *Mesh) Append(other *Mesh) {
	for _, index := range other.Indices {
		m.Indices = append(m.Indices, index+uint32(len(m.Positions)))
	}
	m.Positions, m.Normals, m.Colours = append(m.Positions, other.Positions...), append(m.Normals, other.Normals...), append(m.Colours, other.Colours...)
}

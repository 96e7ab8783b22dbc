// Package mesh holds triangles.
package mesh

import (
	"errors"
	"fmt"
	"math"
)

// MaxTriangles is the most that a file may have.
const MaxTriangles = 1_200_000

// ErrTooLarge is the refusal of a file with more.
var ErrTooLarge = errors.New("the model has over 1,200,000 triangles, which is the limit")

// A Mesh is triangles over shared vertices. Normals, UVs and Colours are empty, or have one for each position.
type Mesh struct {
	Positions [][3]float32 `json:"-" buffer:"positions"`
	Normals   [][3]float32 `json:"-" buffer:"normals"`
	// UVs count from the top left of a texture, as in glTF.
	UVs [][2]float32 `json:"-" buffer:"uvs"`
	// Colours are sRGB. The fourth byte is for the mesh's maker to use.
	Colours [][4]uint8 `json:"-"`
	// Indices has three for each triangle, counter-clockwise as seen from outside.
	Indices []uint32 `json:"-" buffer:"indices"`
}

// Triangles returns how many there are.
func (m *Mesh) Triangles() int { return len(m.Indices) / 3 }

// Corners returns those of a triangle.
func (m *Mesh) Corners(triangle int) (a, b, c Vec) {
	at := m.Indices[3*triangle:][:3]
	return VecOf(m.Positions[at[0]]), VecOf(m.Positions[at[1]]), VecOf(m.Positions[at[2]])
}

// Append adds another mesh, which has the same kinds of data.
func (m *Mesh) Append(other *Mesh) {
	for _, index := range other.Indices {
		m.Indices = append(m.Indices, index+uint32(len(m.Positions)))
	}
	m.Positions, m.Normals = append(m.Positions, other.Positions...), append(m.Normals, other.Normals...)
	m.UVs, m.Colours = append(m.UVs, other.UVs...), append(m.Colours, other.Colours...)
}

// Check reports a mesh that has no triangles or too many, or a corner that is nowhere.
func (m *Mesh) Check() error {
	switch {
	case len(m.Indices) == 0:
		return errors.New("the model has no triangles")
	case m.Triangles() > MaxTriangles:
		return ErrTooLarge
	}
	for i, index := range m.Indices {
		if int(index) >= len(m.Positions) {
			return fmt.Errorf("triangle %d uses vertex %d, and there are only %d", i/3+1, index, len(m.Positions))
		}
		if !(VecOf(m.Positions[index]).Square() <= math.MaxFloat64) {
			return fmt.Errorf("triangle %d has a corner that is not a finite number", i/3+1)
		}
	}
	return nil
}

// Hit returns where a ray first meets a triangle.
func (m *Mesh) Hit(from, way Vec) (at Vec, hit bool) {
	least := math.Inf(1)
	for t := range m.Triangles() {
		a, b, c := m.Corners(t)
		a, b, c = a.Sub(from), b.Sub(from), c.Sub(from)
		u, v, w := b.Cross(c).Dot(way), c.Cross(a).Dot(way), a.Cross(b).Dot(way)
		if far := b.Cross(c).Dot(a) / (u + v + w); u*v >= 0 && v*w >= 0 && w*u >= 0 && far > 0 && far < least {
			least, at, hit = far, from.Add(way.Times(far)), true
		}
	}
	return at, hit
}

package lod

import "github.com/collapselab/collapselab/core/mesh"

// Shader returns a function that gives each vertex of a level a normal of length 1: its own, or else
// the mean of the faces round it. That mean stops at a crease, but not at a UV seam.
func (r *Recording) Shader() func(level *mesh.Mesh) {
	w, sides := newWeb(&mesh.Mesh{Positions: r.Positions, Indices: r.Indices}, Settings{Crease: r.Crease}, nil), make([]int32, len(r.Positions))
	for i, v := range r.Indices {
		sides[v] = w.faces[i/3].wedge[i%3]
	}
	return func(level *mesh.Mesh) {
		sums, normals := make([]vec, len(w.wedgeHost)), make([][3]float32, len(level.Positions))
		for i, v := range level.Indices {
			sums[sides[v]] = sums[sides[v]].Add(mesh.Normal(level.Corners(i / 3)))
		}
		for v := range normals {
			n := sums[sides[v]]
			if len(level.Normals) > 0 && mesh.VecOf(level.Normals[v]).Square() > 1e-6 {
				n = mesh.VecOf(level.Normals[v])
			}
			if normals[v] = n.Unit().Floats(); normals[v] == [3]float32{} {
				normals[v][1] = 1
			}
		}
		level.Normals = normals
	}
}

// Package models makes the built-in meshes.
package models

import (
	"math"
	"sync"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/mesh"
)

type vec = mesh.Vec

// A Model is a built-in mesh, which must not be changed.
type Model struct {
	Name, Title, About string
	Mesh               func() *mesh.Mesh
}

// All lists them.
var All = []Model{
	{"knot", "Knot", "A smooth, closed tube with two UV seams.", sync.OnceValue(knot)},
	{"terrain", "Terrain", "An open sheet. The lake is free to simplify, and the outline has to stay.", sync.OnceValue(terrain)},
	{"gear", "Gear", "A machined part, whose creases have to stay sharp.", sync.OnceValue(gear)},
	{"block", "City block", "Many separate parts, with small details on flat walls.", sync.OnceValue(block)},
}

// Find returns the one of a name.
func Find(name string) (*mesh.Mesh, bool) {
	for _, m := range All {
		if m.Name == name {
			return m.Mesh(), true
		}
	}
	return nil, false
}

// sheet adds a grid, whose front has i going right and j up. Places are snapped, so that edges meet, and meet alike on every platform.
func sheet(m *mesh.Mesh, across, up int, at func(i, j int) vec) {
	snap := func(x float64) float32 { return float32(math.Floor(x*65536+0.437) / 65536) }
	for j := range up + 1 {
		for i := range across + 1 {
			p, v, row := at(i, j), uint32(len(m.Positions)), uint32(across+1)
			if m.Positions = append(m.Positions, [3]float32{snap(p.X), snap(p.Y), snap(p.Z)}); i < across && j < up {
				m.Indices = append(m.Indices, v, v+1, v+row+1, v, v+row+1, v+row)
			}
		}
	}
}

// textured makes a mesh of one sheet, with UVs that span it.
func textured(across, up int, span [2]float32, at func(i, j int) vec) *mesh.Mesh {
	m := &mesh.Mesh{}
	sheet(m, across, up, func(i, j int) vec {
		m.UVs = append(m.UVs, [2]float32{span[0] * float32(i) / float32(across), span[1] * float32(up-j) / float32(up)})
		return at(i, j)
	})
	return m
}

func turn(part, whole int) float64 { return 2 * math.Pi * float64(part%whole) / float64(whole) }

func knot() *mesh.Mesh { return Knot(200, 20) }

// Knot returns a trefoil of twice so many triangles along and round its tube.
func Knot(along, round int) *mesh.Mesh {
	path := func(t float64) vec {
		return vec{X: math.Sin(t) + 2*math.Sin(2*t), Y: math.Cos(t) - 2*math.Cos(2*t), Z: -1.1 * math.Sin(3*t)}
	}
	return textured(round, along, [2]float32{1, 8}, func(i, j int) vec {
		t := turn(j, along)
		way := path(t + 0.01).Sub(path(t - 0.01)).Unit()
		out := way.Cross(vec{Z: 1}).Unit()
		sin, cos := math.Sincos(turn(i, round))
		return path(t).Add(out.Times(cos).Add(way.Cross(out).Times(sin)).Times(0.55 + 0.12*math.Cos(3*t)))
	})
}

// hills is smooth noise from 0 to 1.
func hills(x, y float64, seed uint64) float64 {
	ease := func(t float64) float64 { t -= math.Floor(t); return t * t * (3 - 2*t) }
	row := func(y uint64) float64 {
		left, right := exact.Unit(exact.Hash(exact.Hash(seed, y), uint64(x))), exact.Unit(exact.Hash(exact.Hash(seed, y), uint64(x)+1))
		return left + (right-left)*ease(x)
	}
	return row(uint64(y)) + (row(uint64(y)+1)-row(uint64(y)))*ease(y)
}

func terrain() *mesh.Mesh {
	const side = 64
	return textured(side, side, [2]float32{2, 2}, func(i, j int) vec {
		x, y := float64(i)/side, float64(j)/side
		land := 0.62*hills(3*x, 3*y, 5) + 0.7*y - 0.45
		rough := 0.42*(1-math.Abs(2*hills(5*x, 5*y, 2)-1)) + 0.12*hills(13*x, 13*y, 3)
		return vec{X: 100*x - 50, Y: 38 * max(land*(0.35+1.5*rough), 0.05), Z: 50 - 100*y}
	})
}

func gear() *mesh.Mesh {
	const teeth, perTooth = 12, 10
	// The upper half of the section, from the teeth to the bore: radius, height, and how much of a tooth is added.
	half := [][3]float64{{40, 0, 1}, {40, 3, 1}, {40, 6, 1}, {38, 6, 0.5}, {36, 6, 0}, {33, 6, 0}, {33, 4, 0}, {33, 2, 0}, {29, 2, 0}, {24, 2, 0},
		{20.5, 2.4, 0}, {18, 4, 0}, {16.4, 6.5, 0}, {16, 10, 0}, {16, 14, 0}, {12, 14, 0}, {8, 14, 0}, {8, 7, 0}, {8, 0, 0}}
	tooth, last := [perTooth]float64{0, 0, 0, 0, 5, 9, 9, 9, 5, 0}, len(half)-1
	shift := [perTooth]float64{0, 0, 0, 0.5, 0, -0.2, 0, 0.2, 0, -0.5}
	m := &mesh.Mesh{}
	sheet(m, teeth*perTooth, 2*last, func(i, j int) vec {
		p, k := half[max(j-last, last-j)], i%perTooth
		sin, cos := math.Sincos(turn(i, teeth*perTooth) + shift[k]*p[2]*turn(1, teeth*perTooth))
		radius := p[0] + tooth[k]*p[2]
		return vec{X: radius * sin, Y: math.Copysign(p[1], float64(j-last)), Z: radius * cos}
	})
	return m
}

package models

import (
	"image"
	"image/color"
	"math"

	"github.com/collapselab/collapselab/core/mesh"
)

// Thumbnail draws the model from a little above.
func (model Model) Thumbnail() *image.NRGBA {
	const side = 128
	m, img, depths := model.Mesh(), image.NewNRGBA(image.Rect(0, 0, side, side)), make([]float64, side*side)
	box := mesh.NoBox
	for _, p := range m.Positions {
		box.Take(mesh.VecOf(p))
	}
	middle, size := box.Middle(), box.Size()
	out := vec{X: 0.35, Y: 0.55, Z: 0.8}.Unit()
	right := vec{Y: 1}.Cross(out).Unit()
	place := func(p vec) vec {
		p = p.Sub(middle).Times(1.05 * side / size)
		return vec{X: side/2 + p.Dot(right), Y: side/2 - p.Dot(out.Cross(right)), Z: side + p.Dot(out)}
	}
	for t := range m.Triangles() {
		a, b, c := m.Corners(t)
		light := 0.4 + 0.6*max(mesh.Normal(a, b, c).Unit().Dot(vec{X: -0.35, Y: 0.75, Z: 0.55}), 0)
		a, b, c = place(a), place(b), place(c)
		area := mesh.Normal(a, b, c).Z
		box := image.Rect(int(min(a.X, b.X, c.X)), int(min(a.Y, b.Y, c.Y)), int(max(a.X, b.X, c.X))+1, int(max(a.Y, b.Y, c.Y))+1).Intersect(img.Rect)
		for i := 0; area < 0 && i < box.Dx()*box.Dy(); i++ {
			x, y := box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()
			p := vec{X: float64(x), Y: float64(y)}
			u, v := mesh.Normal(p, b, c).Z/area, mesh.Normal(a, p, c).Z/area
			if depth := u*a.Z + v*b.Z + (1-u-v)*c.Z; u >= 0 && v >= 0 && u+v <= 1 && depth > depths[y*side+x] {
				depths[y*side+x] = depth
				img.SetNRGBA(x, y, color.NRGBA{uint8(math.Round(165 * light)), uint8(math.Round(195 * light)), uint8(math.Round(245 * light)), 255})
			}
		}
	}
	return img
}

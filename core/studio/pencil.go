// Package studio is the editors without the page: drawing, tilesets, reducing a photo, and painting constraints.
package studio

import (
	"image"
	"image/color"
	"math"
	"slices"
	"sort"

	"github.com/collapselab/collapselab/core/maze"
)

// The limits on the sides of a drawing.
const (
	MinSide = 2
	MaxSide = 256
)

// covered returns the places that a stroke changes on a grid of 0s and 1s.
func covered(g *maze.Grid, tool maze.Tool, size int, points []image.Point) (places []image.Point) {
	const mark = 2
	stroke := maze.Stroke{Tool: tool, Cost: mark, Size: size}
	for _, p := range points {
		stroke.Points = append(stroke.Points, maze.Point(p))
	}
	g.Draw(stroke, math.MaxInt)
	for i, cost := range g.Costs {
		if cost == mark {
			places = append(places, image.Pt(i%g.Width, i/g.Width))
		}
	}
	return places
}

// Draw returns a copy of an image with a line through some points, or with the area at the first one filled.
// A point up to one image away lies on a copy, so a line can cross the seam.
func Draw(img *image.NRGBA, fill bool, c color.NRGBA, points []image.Point) *image.NRGBA {
	size, first := img.Rect.Size(), points[0].Mod(img.Rect)
	var places []image.Point
	if fill {
		g := maze.New(size.X, size.Y, 0)
		for i := range g.Costs {
			if img.NRGBAAt(i%size.X, i/size.X) == img.NRGBAAt(first.X, first.Y) {
				g.Costs[i] = 1
			}
		}
		places = covered(g, maze.Fill, 1, []image.Point{first})
	} else {
		shifted := make([]image.Point, len(points))
		for i, p := range points {
			shifted[i] = p.Add(size)
		}
		places = covered(maze.New(3*size.X, 3*size.Y, 0), maze.Brush, 1, shifted)
	}
	drawn := &image.NRGBA{Pix: slices.Clone(img.Pix), Stride: img.Stride, Rect: img.Rect}
	for _, p := range places {
		drawn.SetNRGBA(p.X%size.X, p.Y%size.Y, c)
	}
	return drawn
}

// Resize cuts an image off at the right and the bottom, or repeats it there, which keeps it true to its own patterns.
func Resize(img *image.NRGBA, size image.Point) *image.NRGBA {
	resized := image.NewNRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		resized.SetNRGBA(x, y, img.NRGBAAt(x%img.Rect.Dx(), y%img.Rect.Dy()))
	}
	return resized
}

// A Swatch is a colour and how many pixels have it.
type Swatch struct {
	Colour color.NRGBA
	Pixels int
}

// Palette returns the colours of some images, the commonest first.
func Palette(images ...*image.NRGBA) (palette []Swatch) {
	index := map[color.NRGBA]int{}
	for _, img := range images {
		for p := range slices.Chunk(img.Pix, 4) {
			c := color.NRGBA{p[0], p[1], p[2], p[3]}
			if _, known := index[c]; !known {
				index[c], palette = len(palette), append(palette, Swatch{Colour: c})
			}
			palette[index[c]].Pixels++
		}
	}
	sort.SliceStable(palette, func(a, b int) bool { return palette[a].Pixels > palette[b].Pixels })
	return palette
}

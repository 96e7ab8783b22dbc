package search

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/paint"
)

// The colours of a search's marks.
var (
	PathColour  = color.NRGBA{226, 42, 122, 255}
	StartColour = color.NRGBA{16, 122, 72, 255}
	GoalColour  = color.NRGBA{176, 24, 48, 255}
)

var (
	wall    = color.NRGBA{44, 52, 78, 255}
	terrain = paint.Ramp{{243, 240, 231, 255}, {214, 203, 150, 255}, {176, 158, 100, 255}, {146, 122, 78, 255}, {118, 92, 62, 255}}
)

// CostColour returns the colour of a cell that no search has come to.
func CostColour(cost int) color.NRGBA {
	if cost == maze.Wall {
		return wall
	}
	return terrain.At(math.Sqrt(float64(cost-maze.Floor) / (maze.Dearest - maze.Floor)))
}

// palette is by a cell's marks, with those of the backward side in the top bits.
var palette = func() (palette [256][4]byte) {
	for i := range palette {
		cost := min(i&costBits, maze.Dearest)
		c, tint := CostColour(cost), 0.45-float64(0.03*float64(cost)) // so that rough terrain stays brown
		switch forward, backward := i&(seen|visited), i>>2&(seen|visited); {
		case forward&visited != 0:
			c = paint.Ramp{c, {70, 150, 245, 255}}.At(tint)
		case backward&visited != 0:
			c = paint.Ramp{c, {150, 100, 235, 255}}.At(tint)
		case forward|backward != 0:
			c = paint.Ramp{c, {255, 176, 24, 255}}.At(tint + 0.42)
		}
		palette[i] = [4]byte{c.R, c.G, c.B, c.A}
	}
	return palette
}()

// Cells paints a window of the maze, with a pixel for each square of some cells a side. It reuses an image's memory.
func (s *Search) Cells(img *image.NRGBA, window image.Rectangle, side int) {
	width, height := (window.Dx()+side-1)/side, (window.Dy()+side-1)/side
	img.Rect, img.Stride, img.Pix = image.Rect(0, 0, width, height), 4*width, slices.Grow(img.Pix[:0], 4*width*height)[:4*width*height]
	forward, backward := s.sides[0].marks, s.costs
	if other := s.sides[0].other; other != nil {
		backward = other.marks
	}
	for y := range height {
		// Each row samples its squares at another place, since a maze's walls repeat every second cell.
		first := s.cell(image.Pt(min(window.Min.X+y%side, window.Max.X-1-(width-1)*side), min(window.Min.Y+y*side+y/side%side, window.Max.Y-1)))
		for to, cell := img.Pix[y*img.Stride:][:img.Stride], first; len(to) >= 4; to, cell = to[4:], cell+side {
			*(*[4]byte)(to) = palette[forward[cell]|backward[cell]&^costBits<<2]
		}
	}
}

// Picture paints the whole search, with its path and its ends, at some pixels a cell.
func (s *Search) Picture(pitch int) *image.NRGBA {
	var cells image.NRGBA
	s.Cells(&cells, s.Grid.Bounds(), 1)
	img := image.NewNRGBA(image.Rectangle{Max: cells.Rect.Max.Mul(pitch)})
	square := func(corner image.Point, inset int, c color.NRGBA) {
		for y := inset; y < pitch-inset; y++ {
			for x := inset; x < pitch-inset; x++ {
				img.SetNRGBA(corner.X+x, corner.Y+y, c)
			}
		}
	}
	for y := range s.Grid.Height {
		for x := range s.Grid.Width {
			square(image.Pt(x, y).Mul(pitch), 0, cells.NRGBAAt(x, y))
		}
	}
	path := s.Path().Cells
	for i := 1; i < len(path); i++ {
		for along := range pitch {
			square(path[i-1].Mul(pitch-along).Add(path[i].Mul(along)), pitch*3/8, PathColour)
		}
	}
	square(s.Start.Mul(pitch), pitch/8, StartColour)
	square(s.Goal.Mul(pitch), pitch/8, GoalColour)
	return img
}

package art

import (
	"image"
	"image/color"
	"strings"

	"github.com/collapselab/collapselab/core/square"
)

const (
	size = 16
	last = size - 1 // the same place as pixel 0 of the next tile
)

// A colour is 0xrrggbb, or none.
type colour uint32

const none colour = 0

// A layer paints over what a tile shows so far.
type layer func(*canvas)

type canvas [size][size]colour

func draw(layers []layer) *image.NRGBA {
	var c canvas
	for _, paint := range layers {
		paint(&c)
	}
	img := square.New(size)
	for y := range size {
		for x, rgb := range c[y] {
			img.SetNRGBA(x, y, color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255})
		}
	}
	return img
}

func (c *canvas) set(x, y int, rgb colour) {
	if rgb != none && x >= 0 && x < size && y >= 0 && y < size {
		c[y][x] = rgb
	}
}

func pixels(at func(x, y int) colour) layer {
	return func(c *canvas) {
		for y := range size {
			for x := range size {
				c.set(x, y, at(x, y))
			}
		}
	}
}

func fill(rgb colour) layer { return pixels(func(int, int) colour { return rgb }) }

// stroke paints bands of one pixel each, from a shape outward.
func stroke(s shape, bands ...colour) layer {
	return pixels(func(x, y int) colour {
		if band := s(2*x-edge, 2*y-edge) / 2; band < len(bands) {
			return bands[band]
		}
		return none
	})
}

// A palette gives the letters of sprites their colours. Other letters are transparent.
type palette map[byte]colour

// A sprite is a small picture, as rows of colours.
type sprite [][]colour

// sprite reads rows of letters with white space between them.
func (p palette) sprite(text string) (s sprite) {
	for letters := range strings.FieldsSeq(text) {
		row := make([]colour, len(letters))
		for x := range row {
			row[x] = p[letters[x]]
		}
		s = append(s, row)
	}
	return s
}

// at places a sprite by its top left pixel.
func (s sprite) at(left, top int) layer {
	return func(c *canvas) {
		for y, row := range s {
			for x, rgb := range row {
				c.set(left+x, top+y, rgb)
			}
		}
	}
}

func (s sprite) centred() layer { return s.at((size-len(s[0]))/2, (size-len(s))/2) }

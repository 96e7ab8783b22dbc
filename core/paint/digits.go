package paint

import (
	"image"
	"image/color"
	"math"
	"strconv"
)

var digits = [5]string{
	"### .#. ### ### #.# ### ### ### ### ###",
	"#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
	"#.# .#. ### .## ### ### ### ..# ### ###",
	"#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
	"### ### ### ### ..# ### ### ..# ### ###",
}

// Dark reports whether type has to be light to show on a colour.
func Dark(ground color.NRGBA) bool {
	linear := func(c uint8) float64 { return math.Pow(float64(c)/255, 2.2) }
	return 0.2126*linear(ground.R)+0.7152*linear(ground.G)+0.0722*linear(ground.B) < 0.18 // where white and black have the same contrast
}

// drawNumber writes a number in the middle of a square, if it fits, in a colour that stands out from the ground.
func drawNumber(img *image.NRGBA, corner image.Point, size, number int, ground color.NRGBA) {
	text := strconv.Itoa(number)
	width := 4*len(text) - 1
	dot := min((size-1)/max(width, 7), size/16+1)
	if dot == 0 {
		return
	}
	ink := flat(color.NRGBA{255, 255, 255, 225})
	if !Dark(ground) {
		ink = flat(color.NRGBA{30, 20, 50, 255})
	}
	corner = corner.Add(image.Pt((size-width*dot)/2, (size-len(digits)*dot)/2))
	for y, row := range digits {
		for x := range width {
			if x%4 < 3 && row[4*int(text[x/4]-'0')+x%4] == '#' {
				ink.draw(img, corner.Add(image.Pt(x*dot, y*dot)), dot)
			}
		}
	}
}

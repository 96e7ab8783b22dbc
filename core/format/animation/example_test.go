package animation_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"

	"github.com/collapselab/collapselab/core/format/animation"
)

// A white dot crosses a black strip.
func Example() {
	data, _ := animation.GIF(4, func(frame, frames int) *image.NRGBA {
		img := image.NewNRGBA(image.Rect(0, 0, frames, 1))
		draw.Draw(img, img.Rect, image.Black, image.Point{}, draw.Src)
		img.Set(frame, 0, color.White)
		return img
	})
	film, _ := gif.DecodeAll(bytes.NewReader(data))
	fmt.Println(len(film.Image), "frames of", film.Config.Width, "by", film.Config.Height)
	// Output:
	// 4 frames of 4 by 1
}

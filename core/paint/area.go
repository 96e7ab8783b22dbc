package paint

import "image"

// Area plots a height from 0 to 1 over each share of an image's width. Unit is the thickness of a thin line.
func Area(img *image.NRGBA, unit int, height func(share float64) float64) {
	size := img.Rect.Size()
	for x := range size.X {
		top := size.Y - unit - int(min(max(height(float64(x)/float64(size.X)), 0), 1)*float64(size.Y-4*unit))
		for y := max(top, 0); y < size.Y; y++ {
			if img.SetNRGBA(x, y, plotArea); y < top+unit {
				img.SetNRGBA(x, y, plotLine)
			}
		}
	}
}

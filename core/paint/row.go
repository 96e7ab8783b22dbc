package paint

import "image"

// RowSize returns the size of pictures side by side, with a gap between them.
func RowSize(sizes []image.Point, gap int) image.Point {
	total := image.Pt(-gap, 0)
	for _, size := range sizes {
		total = image.Pt(total.X+gap+size.X, max(total.Y, size.Y))
	}
	return total
}

// Row returns pictures side by side, or the picture itself if there is only one.
func Row(images []*image.NRGBA, gap int) *image.NRGBA {
	if len(images) == 1 {
		return images[0]
	}
	sizes := make([]image.Point, len(images))
	for i, img := range images {
		sizes[i] = img.Rect.Size()
	}
	row, left := image.NewNRGBA(image.Rectangle{Max: RowSize(sizes, gap)}), 0
	for _, img := range images {
		for y := range img.Rect.Dy() {
			copy(row.Pix[row.PixOffset(left, y):], img.Pix[y*img.Stride:][:img.Stride])
		}
		left += img.Rect.Dx() + gap
	}
	return row
}

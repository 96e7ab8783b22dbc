package learned

import (
	"fmt"
	"image"
	"image/color"

	"github.com/collapselab/collapselab/core/format/picture"
)

// FromImage reads each pixel as a tile, named by its colour.
func FromImage(img *image.NRGBA) (*Map, error) {
	example := &Map{Width: img.Rect.Dx(), Height: img.Rect.Dy()}
	kinds := map[color.NRGBA]uint8{}
	for y := range example.Height {
		for x := range example.Width {
			c := img.NRGBAAt(x, y)
			kind, known := kinds[c]
			if !known {
				if len(kinds) == MaxKinds {
					return nil, fmt.Errorf("it has more than %d colours, and each colour of an example map is a tile; use a small image with flat colours", MaxKinds)
				}
				kind = uint8(len(kinds))
				kinds[c] = kind
				example.Kinds = append(example.Kinds, Kind{picture.Hex(c), c})
			}
			example.Cells = append(example.Cells, kind)
		}
	}
	return example, nil
}

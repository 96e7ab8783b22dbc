package explore

import (
	"image"
	"image/color"
)

// LaneColours tell the lanes of a race apart on the timeline.
var LaneColours = []color.NRGBA{{61, 143, 224, 255}, {224, 138, 0, 255}, {18, 168, 126, 255}, {204, 111, 168, 255}, {143, 143, 42, 255}, {140, 110, 240, 255}, {140, 146, 162, 255}}

// Plot draws the timeline's background: the size of each frontier.
func (s *Session) Plot(img *image.NRGBA, unit int) {
	size, length, most := img.Rect.Size(), s.Length(), 1
	for _, l := range s.Lanes {
		for _, waiting := range l.curve {
			most = max(most, waiting)
		}
	}
	for i, l := range s.Lanes {
		line, last := LaneColours[i], -1
		under := color.NRGBA{line.R, line.G, line.B, 70}
		for x := range size.X {
			sample := x * length / size.X / l.stride
			if sample >= len(l.curve) {
				break
			}
			top := size.Y - 2*unit - l.curve[sample]*(size.Y-6*unit)/most
			if last < 0 {
				last = top
			}
			for y := top; y < size.Y && len(s.Lanes) == 1; y++ {
				img.SetNRGBA(x, y, under)
			}
			for y := min(top, last); y < max(top, last)+2*unit; y++ {
				img.SetNRGBA(x, y, line)
			}
			last = top
		}
	}
}

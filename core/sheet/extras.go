package sheet

import (
	"image"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model/seating"
)

const accent = "#1f62d6"

// Underline marks the cells of one row from first to last.
func (s *Sheet) Underline(first, last int) []Shape {
	box := s.Boxes[first].Union(s.Boxes[last])
	box.Min.Y = box.Max.Y - 3
	return []Shape{{Box: box, Corner: 1, Colour: accent}}
}

// Carried is a guest on the way to another seat.
func Carried(guests []string, guest int, at image.Point) []Shape {
	var d drawing
	box := around(at, seat, seat)
	d.box(box.Inset(-3), seat/2+3, accent)
	d.box(box, seat/2, picture.Hex(seating.Colour(guest)))
	d.lines(box, twoLines(guests[guest]), 14, ink, true)
	return d
}

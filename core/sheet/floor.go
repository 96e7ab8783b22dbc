package sheet

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model/seating"
	"github.com/collapselab/collapselab/core/paint"
)

const (
	seat  = 76
	aisle = 14
	// mostPencilled is the most guests for whom each open seat shows a dot.
	mostPencilled = 48
	// mostNamed is how many possible guests a seat names.
	mostNamed = 3
)

// ring returns how far the seats are from the middle of their table.
func ring(seats int) float64 { return max(seat+6, (seat+6)/2/math.Sin(math.Pi/float64(max(seats, 2)))) }

func floor(plan seating.Plan) *Sheet {
	s, pitch := &Sheet{Round: true}, 2*int(math.Round(ring(slices.Max(plan.Tables))))+seat+aisle
	var tops []image.Rectangle
	for table, seats := range plan.Tables {
		centre, top := plan.Spot(table).Mul(pitch).Add(image.Pt(pitch+aisle, pitch+aisle).Div(2)), 2*int(math.Round(ring(seats)))-seat-8
		tops = append(tops, around(centre, top, top))
		s.Size = image.Pt(max(s.Size.X, centre.X+(pitch+aisle)/2), centre.Y+(pitch+aisle)/2)
		for i := range seats {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(seats))
			s.Boxes = append(s.Boxes, around(centre.Add(image.Pt(int(math.Round(ring(seats)*sin)), int(math.Round(-ring(seats)*cos)))), seat, seat))
		}
	}
	s.Draw = func(f paint.Frame) []Shape {
		var d drawing
		d.box(image.Rectangle{Max: s.Size}, aisle, paper)
		for table, top := range tops {
			d.box(top, top.Dx()/2, linen)
			d.text(top, strconv.Itoa(table+1), 30, quiet).Serif = true
		}
		for _, rule := range plan.Rules {
			if rule.Seat != nil {
				d.box(s.Boxes[f.Board.Cell(image.Pt(*rule.Seat, rule.Table))].Inset(-3), seat/2+3, ink)
			}
		}
		for cell, box := range s.Boxes {
			d.seat(f, plan.Guests, cell, box)
		}
		return d
	}
	return s
}

func (d *drawing) seat(f paint.Frame, guests []string, cell int, box image.Rectangle) {
	options := f.Wave.Options(cell)
	count, first, usual := options.Count(), options.First(), open
	if count == 1 && first < len(guests) {
		usual = picture.Hex(seating.Colour(first))
	} else if count == 1 {
		usual = linen
	}
	if f.Past != nil && f.Past.Hopeless() { // where that showed would mislead
		d.box(box, seat/2, open)
		return
	}
	ground, onIt := tinted(f, cell, usual)
	d.box(box, seat/2, ground)
	switch {
	case count == 1 && first == len(guests):
		d.box(box.Inset(3), seat/2-3, paper)
	case count == 1:
		d.lines(box, twoLines(guests[first]), 14, onIt, true)
	case count <= mostNamed:
		var names []string
		for option := range options.All() {
			names = append(names, append(slices.Clip(guests), "nobody")[option]+"?")
		}
		d.lines(box, names, 12, onIt, false)
	default:
		for guest := range options.All() {
			if len(guests) <= mostPencilled && guest < len(guests) && f.View == paint.Picture {
				d.pencil(box, guest, len(guests))
			}
		}
		if options.Has(len(guests)) {
			count--
		}
		d.text(box, strconv.Itoa(count), 17, onIt)
	}
}

// pencil gives each guest a dot of their own, in one or two rings.
func (d *drawing) pencil(box image.Rectangle, guest, guests int) {
	radius := float64(seat/2 - 7)
	if guests > mostPencilled/2 && guest%2 == 1 {
		radius -= 9
	}
	sin, cos := math.Sincos(2 * math.Pi * float64(guest) / float64(guests))
	colour := seating.Colour(guest)
	colour.R, colour.G, colour.B = colour.R-75, colour.G-75, colour.B-75
	d.box(around(middle(box).Add(image.Pt(int(math.Round(radius*sin)), int(math.Round(-radius*cos)))), 6, 6), 3, picture.Hex(colour))
}

func (d *drawing) lines(box image.Rectangle, lines []string, size int, colour string, bold bool) {
	for i, line := range lines {
		centre := middle(box).Add(image.Pt(0, (2*i-len(lines)+1)*(size+2)/2))
		d.text(around(centre, box.Dx()-4*len(lines)-2, size), line, size, colour).Bold = bold
	}
}

// twoLines breaks a long name at the space nearest to its middle, or if it is very long and has none, there.
func twoLines(name string) []string {
	const fitting = 50
	letters := []rune(name)
	for away := 0; widthOf(name) > fitting && away < len(letters)/2; away++ {
		for _, i := range []int{len(letters)/2 + away, len(letters)/2 - away} {
			if strings.ContainsRune(" -", letters[i]) {
				return []string{strings.TrimSpace(string(letters[:i+1])), string(letters[i+1:])}
			}
		}
	}
	if widthOf(name) > fitting*3/2 {
		return []string{string(letters[:len(letters)/2]) + "-", string(letters[len(letters)/2:])}
	}
	return []string{name}
}

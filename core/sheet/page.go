package sheet

import (
	"image"
	"math/bits"
	"strconv"

	"github.com/collapselab/collapselab/core/model/sonnet"
	"github.com/collapselab/collapselab/core/paint"
)

const (
	syllableWidth, syllableHeight = 68, 35
	gap                           = 5
	stanzaGap                     = 12
	margin                        = 40
)

var rhymeColours = []string{"#f7c1b5", "#b9dcf7", "#f5df8e", "#c3e6b2", "#dcc8f2", "#f9cf9f", "#aee6de"}

func page(poem *sonnet.Poem) *Sheet {
	s, top := &Sheet{}, stanzaGap
	for _, line := range poem.Form {
		for x := range len(line.Metre) {
			s.Boxes = append(s.Boxes, image.Rect(0, 0, syllableWidth, syllableHeight).Add(image.Pt(margin+x*(syllableWidth+gap), top)))
		}
		if top += syllableHeight + gap; line.Closes {
			top += stanzaGap
		}
		s.Size = image.Pt(max(s.Size.X, 2*margin+len(line.Metre)*(syllableWidth+gap)-gap), top+stanzaGap)
	}
	s.Draw = func(f paint.Frame) []Shape {
		var d drawing
		d.box(image.Rectangle{Max: s.Size}, stanzaGap, paper)
		for cell, box := range s.Boxes {
			d.syllable(f, poem, cell, box)
		}
		return d
	}
	return s
}

func (d *drawing) syllable(f paint.Frame, poem *sonnet.Poem, cell int, box image.Rectangle) {
	at, options := f.Board.Place(cell), f.Wave.Options(cell)
	line, settled, centre := poem.Form[at.Y], poem.Settled(options), middle(box)
	usual, rhyme, last := open, rhymeColours[int(line.Rhyme-'A')%len(rhymeColours)], at.X == len(line.Metre)-1
	if at.X == 0 {
		d.text(around(centre.Sub(image.Pt(syllableWidth+margin, 0).Div(2)), margin, 0), strconv.Itoa(at.Y+1), 12, quiet)
	}
	if last {
		badge := around(centre.Add(image.Pt(syllableWidth+margin, 0).Div(2)), 24, 24)
		d.box(badge, 12, rhyme)
		d.text(badge, string(line.Rhyme), 13, ink).Bold = true
	}
	if settled != nil {
		if usual = linen; at.X+settled.Count-settled.Index == len(line.Metre) {
			usual = rhyme
		}
	}
	ground, onIt := tinted(f, cell, usual)
	if settled != nil && !settled.Last() { // the syllables of a word are joined
		d.box(image.Rect(centre.X, box.Min.Y, centre.X+syllableWidth, box.Max.Y), 0, ground)
	}
	d.box(box, 6, ground)
	beat := around(image.Pt(centre.X, box.Min.Y+6), 12, 0)
	if line.Metre[at.X] == '/' {
		d.text(beat, "/", 10, onIt).Bold = true
	} else {
		d.text(beat, "×", 9, onIt)
	}
	body := around(centre.Add(image.Pt(0, 5)), syllableWidth-4, 0)
	if settled != nil {
		d.text(body, poem.Spelling(settled, at), 18, onIt).Serif = true
	} else if count := options.Count(); count > 0 {
		d.text(body, strconv.Itoa(count), 9+bits.Len(uint(count))/3, onIt)
	}
}

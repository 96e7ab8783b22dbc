// Package overlapping learns the overlapping model: every N by N window of the output is one from the sample.
package overlapping

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// Settings say how patterns are cut from a sample.
type Settings struct {
	N int
	// Symmetry is how many of a window's eight turned and mirrored forms count.
	Symmetry      int
	PeriodicInput bool
	// Ground keeps the bottom of the sample at the bottom of the output.
	Ground bool
}

// Learn builds the model of a sample, in time linear in its size.
func Learn(sample *image.NRGBA, s Settings) (*model.Model, error) {
	switch size := sample.Rect.Size(); {
	case s.N < 2 || s.N > 6:
		return nil, fmt.Errorf("n: %d is out of range; use 2 to 6", s.N)
	case s.Symmetry < 1 || s.Symmetry > 8:
		return nil, fmt.Errorf("symmetry: %d is out of range; use 1 to 8", s.Symmetry)
	case !s.PeriodicInput && min(size.X, size.Y) < s.N:
		return nil, fmt.Errorf("n: a pattern of %d × %[1]d does not fit in a sample of %d × %d pixels that does not wrap", s.N, size.X, size.Y)
	}
	patterns, err := cut(sample, s)
	if err != nil {
		return nil, err
	}
	m := &model.Model{
		Noun: "pattern", Span: 1, Overhang: s.N - 1,
		Right: overlaps(patterns, image.Pt(1, 0)),
		Below: overlaps(patterns, image.Pt(0, 1)),
	}
	describe(m, patterns)
	if s.Ground {
		m.Ground = func(periodic bool) (bottom, above wfc.Set) { return ground(patterns, periodic) }
		if !s.PeriodicInput {
			m.CannotWrap = errors.New("ground: in an output that wraps the ground touches the sky, so the sample must wrap too (periodicInput)")
		}
	}
	return m.Compile(), nil
}

// overlaps groups patterns by the face that they share with a neighbour one step away, so no pairs are compared.
func overlaps(patterns []pattern, step image.Point) wfc.Relation {
	var relation wfc.Relation
	var key []byte
	faces := map[string]int{}
	match := func(look *image.NRGBA, face image.Rectangle) *wfc.Match {
		key = key[:0]
		for y := face.Min.Y; y < face.Max.Y; y++ {
			key = append(key, look.Pix[look.PixOffset(face.Min.X, y):][:4*face.Dx()]...)
		}
		i, known := faces[string(key)]
		if !known {
			i = len(relation)
			faces[string(key)] = i
			relation = append(relation, wfc.Match{})
		}
		return &relation[i]
	}
	for i, p := range patterns {
		whole := p.look.Rect
		ahead := match(p.look, whole.Intersect(whole.Add(step)))
		ahead.Near = append(ahead.Near, i)
		behind := match(p.look, whole.Intersect(whole.Sub(step)))
		behind.Far = append(behind.Far, i)
	}
	return relation
}

// describe gives each pattern a dial of its own, and one dial for the colour of each of its pixels.
func describe(m *model.Model, patterns []pattern) {
	m.Options, m.Dials = make([]model.Option, len(patterns)), make([]model.Dial, len(patterns))
	colours := map[color.NRGBA]int{}
	for i, p := range patterns {
		n := p.look.Rect.Dx()
		dials := append(make([]int, 0, 1+n*n), i)
		var name strings.Builder
		name.Grow(7 * n * n)
		for j := range n * n {
			c := p.look.NRGBAAt(j%n, j/n)
			dial, known := colours[c]
			if !known {
				dial, colours[c] = len(m.Dials), len(m.Dials)
				m.Dials = append(m.Dials, model.ColourDial(picture.Hex(c), model.Colour, 1, c))
			}
			dials = append(dials, dial)
			if j%n > 0 {
				name.WriteByte(' ')
			} else if j > 0 {
				name.WriteByte('/')
			}
			name.WriteString(m.Dials[dial].Name[1:])
		}
		label := "pattern " + strconv.Itoa(i+1)
		m.Options[i] = model.Option{Name: name.String(), Label: label, Look: p.look, Dials: dials}
		m.Dials[i] = model.Dial{Name: name.String(), Label: label, Kind: model.Pattern, Default: float64(p.count), Look: p.look}
	}
}

func ground(patterns []pattern, periodic bool) (bottom, above wfc.Set) {
	bottom, above = wfc.NewSet(len(patterns)), wfc.NewSet(len(patterns))
	for i, p := range patterns {
		onBottom, onTop := p.places&atBottom != 0, p.places&higherUp != 0
		if periodic {
			// The last pattern is the one that starts in the ground and wraps round into the sky.
			onBottom, onTop = i == len(patterns)-1, i < len(patterns)-1
		}
		if onBottom {
			bottom.Add(i)
		}
		if onTop {
			above.Add(i)
		}
	}
	return bottom, above
}

package overlapping

import (
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/square"
)

// ErrTooMany refuses a sample whose output could only be a copy of it.
var ErrTooMany = fmt.Errorf("it has more than %d different patterns, as photos and JPEGs do; use fewer colours, a smaller image or a smaller pattern size (n)", model.MaxOptions)

type pattern struct {
	look   *image.NRGBA
	count  int
	places place
}

// A place says where in the sample a pattern was seen. A window that wraps past the bottom has none.
type place uint8

const (
	atBottom place = 1 << iota
	higherUp
)

// A tally counts patterns in the order of their first appearance.
type tally struct {
	patterns []pattern
	index    map[string]int
}

func (t *tally) add(look *image.NRGBA, count int, places place) error {
	i, known := t.index[string(look.Pix)]
	if !known {
		if i = len(t.patterns); i == model.MaxOptions {
			return ErrTooMany
		}
		t.index[string(look.Pix)] = i
		t.patterns = append(t.patterns, pattern{look: &image.NRGBA{Pix: slices.Clone(look.Pix), Stride: look.Stride, Rect: look.Rect}})
	}
	t.patterns[i].count += count
	t.patterns[i].places |= places
	return nil
}

// cut counts the distinct windows first, so that each is turned and mirrored only once.
func cut(sample *image.NRGBA, s Settings) ([]pattern, error) {
	windows, err := windowsOf(sample, s)
	if err != nil {
		return nil, err
	}
	forms := tally{index: map[string]int{}}
	for _, w := range windows {
		turned := w.look
		for form := range s.Symmetry {
			look, places := turned, w.places
			if form%2 == 1 {
				look = square.Mirror(turned)
			} else if form > 0 {
				turned = square.Turn(turned)
				look = turned
			}
			if form > 1 {
				places &^= atBottom // turned, it is no longer the ground
			}
			if err := forms.add(look, w.count, places); err != nil {
				return nil, err
			}
		}
	}
	return forms.patterns, nil
}

func windowsOf(sample *image.NRGBA, s Settings) ([]pattern, error) {
	windows, lowest := tally{index: map[string]int{}}, sample.Rect.Dy()-s.N
	for corner, window := range eachWindow(sample, s) {
		var places place
		if corner.Y == lowest {
			places = atBottom
		} else if corner.Y < lowest {
			places = higherUp
		}
		if err := windows.add(window, 1, places); err != nil {
			return nil, err
		}
	}
	return windows.patterns, nil
}

// eachWindow yields the windows row by row, all in one image that it reuses.
func eachWindow(sample *image.NRGBA, s Settings) iter.Seq2[image.Point, *image.NRGBA] {
	width, height := sample.Rect.Dx(), sample.Rect.Dy()
	columns, rows := width, height
	if !s.PeriodicInput {
		columns, rows = width-s.N+1, height-s.N+1
	}
	return func(yield func(image.Point, *image.NRGBA) bool) {
		window := square.New(s.N)
		for i := range columns * rows {
			x, y := i%columns, i/columns
			for j := range s.N {
				from, to := sample.Pix[(y+j)%height*sample.Stride:][:4*width], window.Pix[j*window.Stride:][:window.Stride]
				for done := copy(to, from[4*x:]); done < len(to); {
					done += copy(to[done:], from)
				}
			}
			if !yield(image.Pt(x, y), window) {
				return
			}
		}
	}
}

// Occurrences returns the top left corner of each window of the sample that gives a pattern, as it is or turned.
func Occurrences(sample *image.NRGBA, s Settings, look *image.NRGBA) (corners []image.Point) {
	wanted := map[string]bool{}
	for form := range s.Symmetry {
		window := look
		if form%2 == 1 {
			window = square.Mirror(window)
		}
		for range (4 - form/2) % 4 {
			window = square.Turn(window)
		}
		wanted[string(window.Pix)] = true
	}
	for corner, window := range eachWindow(sample, s) {
		if wanted[string(window.Pix)] {
			corners = append(corners, corner)
		}
	}
	return corners
}

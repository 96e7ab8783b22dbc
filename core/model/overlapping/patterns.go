package overlapping

import (
	"fmt"
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/square"
)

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
			return fmt.Errorf("sample: it has more than %d different patterns, as photos and JPEGs do; use fewer colours, a smaller image or a smaller n", i)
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
	width, height := sample.Rect.Dx(), sample.Rect.Dy()
	columns, rows := width, height
	if !s.PeriodicInput {
		columns, rows = width-s.N+1, height-s.N+1
	}
	windows, window := tally{index: map[string]int{}}, square.New(s.N)
	for y := range rows {
		var places place
		if y == height-s.N {
			places = atBottom
		} else if y < height-s.N {
			places = higherUp
		}
		for x := range columns {
			for j := range s.N {
				from, to := sample.Pix[(y+j)%height*sample.Stride:][:4*width], window.Pix[j*window.Stride:][:window.Stride]
				for done := copy(to, from[4*x:]); done < len(to); {
					done += copy(to[done:], from)
				}
			}
			if err := windows.add(window, 1, places); err != nil {
				return nil, err
			}
		}
	}
	return windows.patterns, nil
}

package overlapping

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

type window [][]uint8

func grey(rows window) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, shade := range row {
			img.SetNRGBA(x, y, color.NRGBA{shade, 0, 0, 255})
		}
	}
	return img
}

func newWindow(n int, at func(x, y int) uint8) window {
	w := make(window, n)
	for y := range n {
		for x := range n {
			w[y] = append(w[y], at(x, y))
		}
	}
	return w
}

func (w window) name() string {
	var rows []string
	for _, row := range w {
		rows = append(rows, strings.ReplaceAll(fmt.Sprintf("% x0000", row), " ", "0000 "))
	}
	return strings.Join(rows, "/")
}

// plainPatterns follows the definition word for word.
func plainPatterns(sample window, s Settings) (patterns []window, counts map[string]float64) {
	width, height, n := len(sample[0]), len(sample), s.N
	counts = map[string]float64{}
	for top := range height {
		for left := range width {
			if !s.PeriodicInput && (left+n > width || top+n > height) {
				continue
			}
			var forms []window
			for w := newWindow(n, func(x, y int) uint8 { return sample[(top+y)%height][(left+x)%width] }); len(forms) < 8; {
				forms = append(forms, w, newWindow(n, func(x, y int) uint8 { return w[y][n-1-x] }))
				w = newWindow(n, func(x, y int) uint8 { return w[x][n-1-y] })
			}
			for _, form := range forms[:s.Symmetry] {
				if counts[form.name()]++; counts[form.name()] == 1 {
					patterns = append(patterns, form)
				}
			}
		}
	}
	return patterns, counts
}

func agree(a, b window, dx, dy int) bool {
	for y := dy; y < len(a); y++ {
		if !slices.Equal(a[y][dx:], b[y-dy][:len(a)-dx]) {
			return false
		}
	}
	return true
}

func TestLearnFollowsTheDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Settings{N: rapid.IntRange(2, 4).Draw(t, "n"), Symmetry: rapid.IntRange(1, 8).Draw(t, "symmetry"), PeriodicInput: rapid.Bool().Draw(t, "wrap")}
		least := s.N
		if s.PeriodicInput {
			least = 1
		}
		width := rapid.IntRange(least, 5).Draw(t, "width")
		sample := window(rapid.SliceOfN(rapid.SliceOfN(rapid.Uint8Range(0, 2), width, width), least, 5).Draw(t, "sample"))
		m, err := Learn(grey(sample), s)
		if err != nil {
			t.Fatal(err)
		}
		patterns, counts := plainPatterns(sample, s)
		if len(m.Options) != len(patterns) {
			t.Fatalf("%d patterns, want %d", len(m.Options), len(patterns))
		}
		picked := rapid.IntRange(0, len(patterns)-1).Draw(t, "pattern")
		corners := Occurrences(grey(sample), s, m.Options[picked].Look)
		for corner, w := range eachWindow(grey(sample), s) {
			_, forms := plainPatterns(newWindow(s.N, func(x, y int) uint8 { return w.NRGBAAt(x, y).R }), Settings{N: s.N, Symmetry: s.Symmetry})
			if slices.Contains(corners, corner) != (forms[patterns[picked].name()] > 0) {
				t.Fatalf("%v is said to occur at %v, which is wrong about %v", patterns[picked], corners, corner)
			}
		}
		for i, a := range patterns {
			if dial := m.Dials[i]; dial.Name != a.name() || dial.Default != counts[a.name()] {
				t.Fatalf("pattern %d is %s seen %v times, want %s seen %v times", i, dial.Name, dial.Default, a.name(), counts[a.name()])
			}
			sides := m.Neighbours(i)
			for j, b := range patterns {
				got := [4]bool{sides[0].Has(j), sides[1].Has(j), sides[2].Has(j), sides[3].Has(j)}
				if want := [4]bool{agree(b, a, 1, 0), agree(a, b, 1, 0), agree(b, a, 0, 1), agree(a, b, 0, 1)}; got != want {
					t.Fatalf("%v beside %v: %v, want %v", b, a, got, want)
				}
			}
		}
	})
}

func TestTheGroundShowsHoweverThingsWrap(t *testing.T) {
	const soil = 9
	sample := window{{0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 1, 0, 0}, {0, 0, 1, 0, 0}, {0, 0, 1, 0, 0}, {soil, soil, soil, soil, soil}}
	for _, wraps := range [][2]bool{{true, true}, {true, false}, {false, false}} {
		m, err := Learn(grey(sample), Settings{N: 3, Symmetry: 2, PeriodicInput: wraps[0], Ground: true})
		if err != nil {
			t.Fatal(err)
		}
		b, _ := model.NewBoard(m, 20, 12, wraps[1])
		s := wfc.New(&wfc.Problem{Rules: m.Rules, Graph: b.Graph, Weights: m.Weigh(m.Defaults()), Limit: b.Limit()})
		if s.Run() != wfc.Solved {
			t.Fatalf("input and output wrap %v: %v", wraps, s.Status())
		}
		for i := range b.Width * b.Height {
			cell, offset := b.CellAt(i%b.Width, i/b.Width)
			if shade := m.Options[s.Options(cell).First()].Look.NRGBAAt(offset.X, offset.Y).R; (shade == soil) != (i/b.Width == b.Height-1) {
				t.Fatalf("input and output wrap %v: row %d has shade %d", wraps, i/b.Width, shade)
			}
		}
	}
}

func TestColoursPast256AreKeptApart(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 32, 16))
	for i := range 512 {
		img.SetNRGBA(i%32, i/32, color.NRGBA{uint8(i), uint8(i >> 8), 0, 255})
	}
	if m, err := Learn(img, Settings{N: 2, Symmetry: 1, PeriodicInput: true}); err != nil || len(m.Options) != 512 {
		t.Fatalf("got %v", err)
	}
}

func TestAPhotoIsRefusedWithAdvice(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 100, 100))
	for i := range 100 * 100 {
		img.SetNRGBA(i%100, i/100, color.NRGBA{uint8(i), uint8(i >> 8), 0, 255})
	}
	if _, err := Learn(img, Settings{N: 3, Symmetry: 1}); err == nil || !strings.Contains(err.Error(), "fewer colours") {
		t.Fatalf("got %v", err)
	}
}

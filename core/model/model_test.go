package model

import (
	"math"
	"slices"
	"strings"
	"testing"
)

// twoPatterns has patterns of two pixels: black and black, and black and white.
var twoPatterns = &Model{
	Options: []Option{{Dials: []int{0, 2, 2}}, {Dials: []int{1, 2, 3}}},
	Dials:   []Dial{{Kind: Pattern}, {Kind: Pattern}, {Kind: Colour}, {Kind: Colour}},
}

func TestAColourCountsOncePerPixel(t *testing.T) {
	weights := twoPatterns.Weigh([]float64{1, 2, 3, 0.5})
	if ratio := weights[0] / weights[1]; ratio != 3 {
		t.Fatalf("weights %v have the ratio %v, want 9 to 3", weights, ratio)
	}
	if shares := twoPatterns.Shares(weights); !slices.Equal(shares, []float64{0.75, 0.25, 0.875, 0.125}) {
		t.Fatalf("shares are %v", shares)
	}
}

func TestExtremeSettingsStayFiniteAndPositive(t *testing.T) {
	for _, weight := range twoPatterns.Weigh([]float64{math.MaxFloat64, 5e-324, math.MaxFloat64, 5e-324}) {
		if !(weight > 0) || math.IsInf(weight, 0) {
			t.Fatalf("a weight is %v", weight)
		}
	}
}

func TestBoardLimits(t *testing.T) {
	for _, c := range []struct {
		options, width, height int
		fault                  string
	}{
		{64, 1024, 1024, ""},
		{4096, 512, 512, ""},
		{4096, 1024, 1024, "need 576 MB, past the memory budget of 256 MB"},
		{2, 2049, 3, "width: 2049 is out of range"},
		{2, 3, 2, "height: 2 is out of range; use 3 to"},
		{2, math.MaxInt, math.MaxInt, "width"},
	} {
		_, err := NewBoard(&Model{Options: make([]Option, c.options), Overhang: 2}, c.width, c.height, false)
		if (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

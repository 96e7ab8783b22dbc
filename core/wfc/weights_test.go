package wfc

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// free solves cells that nothing constrains, and returns their options.
func free(cells int, seed uint64, weights ...float64) []int {
	s := New(&Problem{Rules: NewRules(len(weights)), Graph: NewGraph(cells, nil), Weights: weights, Seed: seed})
	s.Run()
	options := make([]int, cells)
	for cell := range options {
		options[cell] = s.Options(cell).First()
	}
	return options
}

func TestDrawsFollowTheWeights(t *testing.T) {
	const cells = 20_000
	weights, counts := []float64{1, 0, 3, 6}, make([]float64, 4)
	for _, option := range free(cells, 1, weights...) {
		counts[option]++
	}
	for option, weight := range weights {
		chance := weight / 10
		if spread := math.Sqrt(cells * chance * (1 - chance)); math.Abs(counts[option]-cells*chance) > 4*spread {
			t.Errorf("option %d of weight %v was drawn %v times", option, weight, counts[option])
		}
	}
}

func TestOnlyRatiosMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		factor := rapid.SampledFrom([]float64{0.1, 3, 1e300, 1e-300, 1e7 / 3}).Draw(t, "factor")
		seed := rapid.Uint64().Draw(t, "seed")
		if !slices.Equal(free(200, seed, 1, 3, 7), free(200, seed, factor, 3*factor, 7*factor)) {
			t.Fatal("scaling all weights changed the result")
		}
	})
}

func TestAPositiveWeightAlwaysBeatsZero(t *testing.T) {
	w := NewWeights([]float64{math.MaxFloat64, math.SmallestNonzeroFloat64, 0, 0})
	drawn := map[int]int{}
	for seed := range uint64(500) {
		if option := w.draw(Set{0b1110}, seed); option != 1 {
			t.Fatalf("drew option %d of weight 0", option)
		}
		drawn[w.draw(Set{0b1100}, seed)]++
	}
	if drawn[2] < 200 || drawn[3] < 200 || math.Abs(w.Entropy(Set{0b1100})-1) > 1e-9 {
		t.Fatalf("with only weights of 0 left, drew %v at %v bits", drawn, w.Entropy(Set{0b1100}))
	}
}

func TestANudgeChangesFewDraws(t *testing.T) {
	before, after, changed := free(2000, 5, 1, 1, 1), free(2000, 5, 1.1, 1, 1), 0
	for cell := range before {
		if before[cell] != after[cell] {
			if changed++; after[cell] != 0 {
				t.Fatalf("cell %d went from %d to %d, which gained no weight", cell, before[cell], after[cell])
			}
		}
	}
	if changed == 0 || changed > 80 {
		t.Fatalf("%d of 2000 cells changed", changed)
	}
}

func TestAnEditAppliesFromItsStepOn(t *testing.T) {
	s := New(&Problem{
		Rules: NewRules(2), Graph: NewGraph(10, nil), Heuristic: Scanline,
		Weights: []float64{1, 0}, Edits: []Edit{{Step: 4, Weights: []float64{0, 1}}},
	})
	s.Run()
	if want := []uint64{1, 1, 1, 1, 2, 2, 2, 2, 2, 2}; !slices.Equal(s.wave, want) {
		t.Fatalf("cells hold %b, want %b", s.wave, want)
	}
}

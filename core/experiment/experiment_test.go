package experiment

import (
	"math"
	"testing"
)

func near(e Estimate, value, low, high float64) bool {
	return math.Abs(e.Value-value) < 5e-4 && math.Abs(e.Low-low) < 5e-4 && math.Abs(e.High-high) < 5e-4
}

func TestIntervalsMatchTheirTables(t *testing.T) {
	if e := wilson(81, 263); !near(e, 0.308, 0.2553, 0.3662) {
		t.Errorf("81 of 263: %+v", e)
	}
	if e := wilson(0, 20); !near(e, 0, 0, 0.1611) {
		t.Errorf("0 of 20: %+v", e)
	}
	if e := mean([]float64{1, 2, 3}); !near(*e, 2, -0.4843, 4.4843) {
		t.Errorf("1, 2, 3: %+v", e)
	}
	for freedom, want := range map[int]float64{5: 2.571, 10: 2.228, 30: 2.042, 1000: 1.962} {
		if got := student(freedom); math.Abs(got/want-1) > 0.005 {
			t.Errorf("t with %d degrees of freedom is %v, want %v", freedom, got, want)
		}
	}
}

func TestFailingEarlyIsNotCheap(t *testing.T) {
	solved, failed := Run{Size: 10, Steps: 100, Bias: &Bias{}}, Run{Size: 10, Steps: 10}
	if work := Summarise([]Run{solved, failed, failed, solved, failed, failed})[0].Work; math.Abs(work.Value-1.2) > 1e-9 || work.Low >= 1.2 || work.High < 1.4 {
		t.Errorf("240 steps for two pictures of 100 squares: %+v", work)
	}
}

func TestBiasHasTheSignOfTheStripes(t *testing.T) {
	for want, kind := range map[Bias]func(x, y int) int{
		{}:               func(int, int) int { return 0 },
		{Straight: 100}:  func(_, y int) int { return y },
		{Straight: -100}: func(x, _ int) int { return x },
		{Diagonal: 100}:  func(x, y int) int { return x - y },
		{Diagonal: -100}: func(x, y int) int { return x + y },
	} {
		var kinds []int
		for i := range 5 * 4 {
			kinds = append(kinds, kind(i%5, i/5))
		}
		if got := *biasOf(kinds, 5); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

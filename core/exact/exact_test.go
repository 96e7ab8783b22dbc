package exact

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestLog2AgreesWithMath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := math.Ldexp(rapid.Float64Range(0.5, 1).Draw(t, "fraction"), rapid.IntRange(-1000, 1000).Draw(t, "exponent"))
		if got, want := Log2(x), math.Log2(x); math.Abs(got-want) > 1e-11 {
			t.Fatalf("Log2(%v) = %v, want %v", x, got, want)
		}
	})
}

func TestUnitNeverReachesItsEnds(t *testing.T) {
	if low, high := Unit(0), Unit(math.MaxUint64); low <= 0 || high >= 1 || Log2(high) >= 0 {
		t.Fatalf("Unit spans %v to %v, with a logarithm up to %v", low, high, Log2(high))
	}
}

package exact_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/exact"
)

// A cell's luck depends on its keys alone, and not on what was drawn before.
func Example() {
	const seed = 7
	for _, cell := range []uint64{0, 1, 0} {
		fmt.Printf("cell %d: %.4f\n", cell, exact.Unit(exact.Hash(seed, cell)))
	}
	fmt.Printf("%.6f\n", exact.Log2(10))
	// Output:
	// cell 0: 0.3898
	// cell 1: 0.0168
	// cell 0: 0.3898
	// 3.321928
}

package breath_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/breath"
)

func Example() {
	rests := 0
	breath.During(func() {
		for rests < 2 {
			breath.Take()
		}
	}, func() { rests++ })
	fmt.Println(rests, "rests")
	// Output: 2 rests
}

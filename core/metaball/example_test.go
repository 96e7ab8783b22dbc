package metaball_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/metaball"
)

// Two balls join where neither would reach the threshold alone.
func Example() {
	field := metaball.Field{Kernel: metaball.Inverse, Radius: 1, Balls: []metaball.Ball{
		{X: 4, Y: 3.5, Power: 2}, {X: 12, Y: 3.5, Power: 2},
	}}
	const threshold = 0.95
	for y := range 8 {
		row := []byte(".................")
		for x := range row {
			if field.At(float64(x), float64(y)) > threshold {
				row[x] = '#'
			}
		}
		fmt.Println(string(row))
	}
	// Output:
	// .................
	// ...###.....###...
	// ..######.######..
	// ..#############..
	// ..#############..
	// ..######.######..
	// ...###.....###...
	// .................
}

package scene

import (
	"fmt"
	"testing"
)

// The Go package, at a usual size and at ten times the cells.
func BenchmarkRun(b *testing.B) {
	for _, model := range []struct{ name, fields string }{
		{"tiles", `"lab":"tiled","tileset":"island"`},
		{"pixels", `"lab":"overlapping","sample":"flowers","symmetry":2,"ground":true,"periodic":true`},
	} {
		for _, size := range []int{48, 152} {
			b.Run(fmt.Sprintf("%s/%d", model.name, size), func(b *testing.B) {
				for seed := 0; b.Loop(); seed++ {
					run(b, fmt.Sprintf(`{%s,"width":%d,"height":%[2]d,"seed":%d}`, model.fields, size, seed%20))
				}
			})
		}
	}
}

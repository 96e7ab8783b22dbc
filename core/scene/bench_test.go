package scene

import (
	"fmt"
	"runtime"
	"testing"
)

// Goal: time and memory per cell within 1.5 times, from the smallest size to the largest.
func BenchmarkScaling(b *testing.B) {
	for _, size := range []int{128, 256, 512, 1024} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for seed := 0; b.Loop(); seed++ {
				run(b, fmt.Sprintf(`{"lab":"tiled","tileset":"knots","width":%d,"height":%[1]d,"seed":%d}`, size, seed))
			}
			runtime.ReadMemStats(&after)
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size*size), "ns/cell")
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*size*size), "B/cell")
		})
	}
}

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

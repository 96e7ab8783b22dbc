//go:build js && wasm

// Lodrace times package lod beside meshoptimizer, turn by turn in one process. meshopt.mjs runs it.
package main

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"syscall/js"
	"time"
	"unsafe"

	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/mesh/models"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
)

// lumpy returns a knot that is as rough as a scan, so that its costs are in no order.
func lumpy(along, round int) *mesh.Mesh {
	m, random := models.Knot(along, round).Bare(), rand.New(rand.NewPCG(1, 1))
	for i := range 3 * len(m.Positions) {
		m.Positions[i/3][i%3] += (random.Float32() - 0.5) * 0.5 / float32(round)
	}
	return m
}

func bytesOf[T any](values []T) js.Value {
	return browser.BytesToJS(unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), len(values)*int(unsafe.Sizeof(values[0]))))
}

func timed(work func()) float64 {
	runtime.GC()
	start := time.Now()
	work()
	return time.Since(start).Seconds() * 1000
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func main() {
	host, s := js.Global().Get("race"), scene.NewMesh()
	small, large := lumpy(500, 70), lumpy(1580, 222)
	if s.Mesh = host.Get("name").String(); s.Mesh != "" {
		m, err := s.Model(scene.Files{s.Mesh: browser.BytesFromJS(host.Get("file"))})
		if err != nil {
			panic(err)
		}
		small = m.Bare()
	}
	positions, indices := bytesOf(small.Positions), bytesOf(small.Indices)
	var r *lod.Recording
	var own, peer, ratios, growth []float64
	levels := make([][]float64, 11)
	for turn := range 21 {
		own = append(own, timed(func() { r, _ = lod.Record(small, s.Settings, nil) }))
		peer = append(peer, timed(func() { host.Call("simplify", positions, indices, small.Triangles()/10) }))
		ratios = append(ratios, own[turn]/peer[turn])
		for i := range levels {
			levels[i] = append(levels[i], timed(func() { r.Level(i * r.Last() / (len(levels) - 1)) }))
		}
		if turn%3 == 2 {
			growth = append(growth, timed(func() { _, _ = lod.Record(large, s.Settings, nil) })/float64(large.Triangles())/(median(own[turn-2:])/float64(small.Triangles())))
		}
	}
	slowest := 0.0
	for _, times := range levels {
		slowest = max(slowest, median(times))
	}
	fmt.Printf(`{"recording-ms":%f,"peer-ms":%f,"recording-in-calls":%f,"level-ms":%f,"levels-in-a-call":%f,"per-triangle-at-700k":%f}`+"\n",
		median(own), median(peer), median(ratios), slowest, median(peer)/slowest, median(growth))
}

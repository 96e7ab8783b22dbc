//go:build js && wasm

// The WebAssembly program. One binary serves the page, its workers and scripts.
package main

import (
	"runtime"
	"syscall/js"

	"github.com/collapselab/collapselab/wasm/api"
	"github.com/collapselab/collapselab/wasm/labs/cities"
	"github.com/collapselab/collapselab/wasm/labs/compare"
	"github.com/collapselab/collapselab/wasm/labs/experiments"
	"github.com/collapselab/collapselab/wasm/labs/mazes"
	"github.com/collapselab/collapselab/wasm/labs/meshes"
	"github.com/collapselab/collapselab/wasm/labs/metaballs"
	"github.com/collapselab/collapselab/wasm/labs/pixels"
	"github.com/collapselab/collapselab/wasm/labs/sonnets"
	"github.com/collapselab/collapselab/wasm/labs/tiles"
	"github.com/collapselab/collapselab/wasm/labs/weddings"
	"github.com/collapselab/collapselab/wasm/labs/worlds"
	"github.com/collapselab/collapselab/wasm/ui"
)

func main() {
	// Without ballast, the collector would run every few frames while the heap is small.
	ballast := make([]byte, 16<<20)
	defer runtime.KeepAlive(ballast)

	if host := js.Global().Get("collapselabHost"); host.Get("page").Truthy() {
		ui.Start(host.Get("page"), "tiled", pixels.New, tiles.New, worlds.New, weddings.New, sonnets.New, cities.New, compare.New, experiments.New, metaballs.New, mazes.New, meshes.New)
	} else {
		api.Serve(host)
	}
	select {}
}

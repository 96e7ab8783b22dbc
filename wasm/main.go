//go:build js && wasm

// The WebAssembly program. One binary serves the page, its workers and scripts.
package main

import (
	"syscall/js"

	"github.com/collapselab/collapselab/wasm/api"
)

// ballast keeps the collector from running every few frames while the heap is small.
var ballast = make([]byte, 16<<20)

func main() {
	host := js.Global().Get("collapselabHost")
	api.Serve(host)
	ballast[0]++
	select {}
}

//go:build js && wasm

package worker

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"syscall/js"

	"github.com/collapselab/collapselab/core/format/archive"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
)

// Export makes a file. A zip of seeds is shared out among the workers.
func Export(ctx context.Context, d scene.Document, format, scale string, seeds int) (js.Value, error) {
	export := func(d scene.Document, seeds int) (js.Value, error) {
		return Call(ctx, "export", d, format, fmt.Sprintf(`{"scale":%s,"seeds":%d}`, scale, seeds))
	}
	if seeds == 0 {
		return export(d, 0)
	}
	parts := min(Size(), seeds)
	zips, faults := make([][]byte, parts), make([]error, parts)
	var all sync.WaitGroup
	for i := range parts {
		part, first := scene.Document{Scene: scene.Clone(d.Scene), Files: d.Files}, seeds*i/parts
		setup := part.Scene.(scene.Collapse).Setup()
		setup.Seed, setup.Held = setup.Seed+int64(first), nil
		all.Go(func() {
			var zip js.Value
			if zip, faults[i] = export(part, seeds*(i+1)/parts-first); faults[i] == nil {
				zips[i] = browser.BytesFromJS(zip)
			}
		})
	}
	if all.Wait(); cmp.Or(faults...) != nil {
		return js.Undefined(), cmp.Or(faults...)
	}
	merged, err := archive.Merge(zips)
	return browser.BytesToJS(merged), err
}

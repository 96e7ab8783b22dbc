//go:build js && wasm

package cities

import (
	"context"
	"image"
	"syscall/js"
	"time"

	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/worker"
)

const (
	mostMaking = 3               // enough workers for the fastest flight
	respite    = 3 * time.Second // after a worker has failed
)

// A stream has workers make the land round the player. After a change of weights, the old land shows until the new one has enough to show.
type stream struct {
	app           *ui.App
	land, growing *city.Land
	of            scene.City
	making        int
	failed        bool
}

func (s *stream) restart(of *scene.City, gently bool) {
	s.of, s.growing = scene.City{Head: scene.Head{Lab: of.Lab}, Seed: of.Seed, Weights: of.Weights, View: of.View}, &city.Land{}
	if !gently {
		s.land = s.growing
	}
}

func (s *stream) follow(w *city.Walker) {
	if s.land != s.growing && s.growing.Known(w.At) >= city.Span {
		s.land = s.growing
	}
	for s.making < min(worker.Size(), mostMaking) && !s.failed {
		at, found := s.growing.Wanted(w.At, w.Forward())
		if !found {
			return
		}
		s.making++
		s.growing.Put(at, nil)
		go s.make(s.of, s.growing, at, w)
	}
}

func (s *stream) make(of scene.City, land *city.Land, at image.Point, w *city.Walker) {
	of.Chunks = [][]int{{at.X, at.Y}}
	cells, err := worker.Call(context.Background(), "chunk", scene.Document{Scene: &of})
	if s.making--; err != nil {
		s.failed = true
		s.app.Report(err)
		time.Sleep(respite)
		land.Forget(at)
		s.failed = false
		s.app.Wake()
		return
	}
	chunk := &city.Chunk{}
	js.CopyBytesToGo(chunk[:], cells)
	land.Put(at, chunk)
	s.follow(w) // and not a frame later, which may be long
	s.app.Wake()
}

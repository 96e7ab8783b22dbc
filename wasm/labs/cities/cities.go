//go:build js && wasm

// Package cities is the lab of the endless city.
package cities

import (
	"maps"
	"slices"
	"time"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/core/city/kit"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

type lab struct {
	xray
	app   *ui.App
	scene *scene.City
	work  int  // the document's
	built bool // the kit

	walker  city.Walker
	touring bool
	met     []bool
	meets   int // counts the changes of that
	stream  stream
	hands   hands
	orbit   camera.Eye
	gallery *city.Land

	renderer  *renderer
	drawn     shot
	lastFrame time.Time
	unsettled bool // the address lacks the last move
	sight     float64
	trouble   string
}

// New returns the lab.
func New(app *ui.App) ui.Lab {
	l := &lab{app: app, met: make([]bool, len(kit.Modules)), orbit: camera.Eye{Yaw: 0.2, Pitch: -0.58}}
	l.stream.app = app
	l.listen()
	return l
}

func (l *lab) inStreet() bool { return l.scene.View == "street" }

func (l *lab) Info() ui.Info {
	return ui.Info{Name: "city", Title: "City", Landmark: "contradiction", Timeless: l.scene == nil || l.line == nil, Spatial: true, Keys: []ui.Key{
		{Keys: "W A S D", Does: "Walk; with Shift, run"}, {Keys: "↑ ↓ ← →", Does: "Walk and turn"}, {Keys: "PageUp PageDown", Does: "Look up and down"},
		{Keys: "Space C", Does: "Jump; in flight, rise and sink"}, {Keys: "M", Does: "Fly or walk"}, {Keys: "Shift+arrows", Does: "Turn the X-ray or the kit"},
		{Keys: "1 2 3", Does: "The views"}, {Keys: "R", Does: "A new seed"},
	}}
}

func (l *lab) Opening() scene.Document { return scene.Document{Scene: scene.NewCity()} }

// Knows implements [ui.Learner].
func (l *lab) Knows(scene.Document) bool { return l.built }

// Learn implements [ui.Learner] by building the kit.
func (l *lab) Learn(scene.Document) error {
	kit.Boxes()
	l.built = true
	return nil
}

func (l *lab) Show(d scene.Document) error {
	next, last := d.Scene.(*scene.City), l.scene
	if err := next.Check(d.Files); err != nil {
		return err
	}
	moved := last == nil || d.Work != l.work // and not by an edit or an undo, which leave the player where they are
	if l.scene, l.work = next, d.Work; moved {
		l.walker, l.touring = next.Walker()
	}
	for module := range min(len(l.met), 8*len(next.Met)) {
		l.met[module] = l.met[module] || next.Met[module/8]>>(module%8)&1 != 0
	}
	rebuilt := last == nil || last.Seed != next.Seed || !maps.Equal(last.Weights, next.Weights)
	if rebuilt {
		l.stream.restart(next, !moved)
	}
	if next.View != "x-ray" {
		l.xray = xray{}
	} else if rebuilt || moved || last.View != next.View {
		l.startXRay(next, city.PlaceOf(l.walker.At))
	}
	l.meets++
	return nil
}

// Bookmark implements [ui.Roamer].
func (l *lab) Bookmark(s scene.Scene) {
	own := s.(*scene.City)
	if own.Camera, own.Met = scene.CameraOf(&l.walker, l.touring), nil; l.line == nil {
		own.Step = nil
	}
	if slices.Contains(l.met, true) {
		own.Met = make([]byte, (len(l.met)+7)/8)
	}
	for module, met := range l.met {
		if met {
			own.Met[module/8] |= 1 << (module % 8)
		}
	}
}

func (l *lab) Hide() {
	l.letGo()
	l.drawn, l.lastFrame = shot{}, time.Time{}
}

func (l *lab) Key(key string) bool {
	by, arrow := ui.Arrows[key[min(len("shift+"), len(key)):]]
	switch {
	case arrow:
		l.turnOrbit(-0.15*float64(by.X), 0.1*float64(by.Y))
	case key == "r":
		l.reseed()
	case key == "escape" && l.scene.Module != "":
		l.pick(0)
	case len(key) == 1 && key >= "1" && key <= "3":
		l.look(scene.CityViews[key[0]-'1'])
	default:
		return false
	}
	return true
}

func (l *lab) reseed() {
	l.app.Edit("seed", func(s scene.Scene) { s.(*scene.City).Seed = ui.NewSeed() })
}

func (l *lab) look(view string) {
	l.letGo()
	l.app.Stage().Fit()
	l.app.Look(func(s scene.Scene) { s.(*scene.City).View = view })
	if l.line != nil {
		l.app.Player.Seek(0)
		l.app.Player.Play()
	}
}

func (l *lab) pick(module int) {
	l.app.Look(func(s scene.Scene) {
		if own := s.(*scene.City); module > 0 {
			own.View, own.Module = "kit", kit.Modules[module].Name
		} else {
			own.Module = ""
		}
	})
}

func (l *lab) Exports() (offers []ui.Export) {
	if l.drawn.land != nil {
		l.renderer.draw(l.drawn)
		shown := l.renderer.Picture() // now, as the context may be lost by the time it is asked for
		offers = append(offers, ui.Export{Format: "png", MediaType: "image/png", Label: "Screenshot (PNG)", About: "What the stage shows.", Data: func() []byte {
			file, _ := picture.PNG(shown) // which has pixels
			return file
		}})
	}
	for reach, label := range []string{"This chunk, 40 m a side", "A district, 120 m a side", "A district, 200 m a side"} {
		district, here := scene.Clone(l.scene).(*scene.City), city.PlaceOf(l.walker.At)
		district.Chunks = nil
		for at := range city.Square(here, reach) {
			district.Chunks = append(district.Chunks, []int{at.X, at.Y})
		}
		offers = append(offers, ui.Export{Format: "glb", MediaType: "model/gltf-binary", Label: label + " (GLB)", Scene: district,
			About: "The city round you, in metres, for a game engine or Blender. Each module is stored once, with a node for each use."})
	}
	return offers
}

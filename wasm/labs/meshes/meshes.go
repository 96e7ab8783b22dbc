//go:build js && wasm

// Package meshes is the lab of levels of detail.
package meshes

import (
	"bytes"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

type lab struct {
	app   *ui.App
	doc   scene.Document
	scene *scene.Mesh

	run
	studies
	plot     plot
	hands    hands
	field    field
	orbit    camera.Eye
	renderer *renderer
	drawn    shot
	trouble  string
	pictures []string // of the built-in models
}

// New returns the lab.
func New(app *ui.App) ui.Lab {
	return &lab{app: app, hands: hands{tool: tools[0].Value, brush: 30}, field: newField()}
}

func (l *lab) inField() bool { return l.scene != nil && l.scene.View == "distance" }

func (l *lab) Info() ui.Info {
	return ui.Info{Name: "mesh", Title: "Mesh", Landmark: "halving", Timeless: l.inField(), Passive: l.inField(), Spatial: true, Keys: []ui.Key{
		{Keys: "N", Does: "On to half the triangles"}, {Keys: "Shift+arrows", Does: "Turn the model"}, {Keys: "1 2 3 4 5", Does: "The views"},
		{Keys: "W", Does: "Wireframe"}, {Keys: "L", Does: "The lock brush"}, {Keys: "Enter", Does: "Lock the edges of the next operation"}, {Keys: "G", Does: "Geomorphing"},
	}}
}

func (l *lab) Opening() scene.Document { return scene.Document{Scene: scene.NewMesh()} }

func (l *lab) Show(d scene.Document) error {
	next, last := d.Scene.(*scene.Mesh), l.scene
	file, _ := d.Files.Find(next.Mesh)
	lastFile, _ := l.doc.Files.Find(next.Mesh)
	sameModel := last != nil && last.Mesh == next.Mesh && bytes.Equal(file, lastFile)
	err := next.CheckSettings()
	if !sameModel {
		err = next.Check(d.Files)
	}
	if err != nil {
		return err
	}
	edited := sameModel && d.Work == l.doc.Work && next.Step != nil // which leaves the count and the orbit as they are
	sameHolds := sameModel && last.Crease == next.Crease && slices.Equal(last.Locks, next.Locks)
	if l.doc, l.scene = d, next; !edited {
		l.goal, l.wanted = next, next.Triangles
		l.orbit = camera.Eye{}
		l.orbit.Turn(next.Orbit[0]*math.Pi/180, next.Orbit[1]*math.Pi/180)
	}
	if !sameModel {
		l.shown, l.whole, l.drawn.level, l.drawn.links = nil, nil, nil, -1
		if stage := l.app.Stage(); stage != nil {
			stage.Fit()
		}
	}
	if !sameHolds {
		l.plot.reset()
	}
	if !sameHolds || last.Method != next.Method || l.recording == nil && !l.recorder.Running() && !edited {
		l.record()
	}
	return nil
}

// Drive implements [ui.Roamer].
func (l *lab) Drive(string) bool { return false }

// Bookmark implements [ui.Roamer]. A count of triangles means the same under any method, as a step does not.
func (l *lab) Bookmark(s scene.Scene) {
	own := s.(*scene.Mesh)
	own.Step, own.Triangles = nil, l.wanted
	if l.goal != nil {
		own.Step = l.goal.Step
	}
	own.Orbit = [2]float64{math.Round(l.orbit.Yaw * 180 / math.Pi), math.Round(l.orbit.Pitch * 180 / math.Pi)}
}

func (l *lab) Hide() {
	l.drawn, l.field.last = shot{}, time.Time{}
	l.recorder.Stop()
	l.plot.job.Stop()
}

func (l *lab) Key(key string) bool {
	by, arrow := ui.Arrows[key[min(len("shift+"), len(key)):]]
	switch {
	case arrow:
		l.orbit.Turn(-0.15*float64(by.X), 0.15*float64(by.Y))
		l.app.Settle()
	case key == "w":
		l.look(func(s *scene.Mesh) { s.Wireframe = !s.Wireframe })
	case key == "g":
		l.look(func(s *scene.Mesh) { s.Geomorph = !s.Geomorph })
	case key == "l" && l.hands.tool == "turn":
		l.take("lock")
	case key == "l" || key == "escape":
		l.take("turn")
	case len(key) == 1 && key >= "1" && key <= "5":
		l.view(scene.MeshViews[key[0]-'1'])
	default:
		return false
	}
	return true
}

func (l *lab) look(change func(s *scene.Mesh)) {
	l.app.Look(func(s scene.Scene) { change(s.(*scene.Mesh)) })
}

func (l *lab) edit(place string, change func(s *scene.Mesh)) {
	l.app.Player.Pause()
	l.app.Edit(place, func(s scene.Scene) { change(s.(*scene.Mesh)) })
}

func (l *lab) view(name string) {
	if (name == "distance") != l.inField() {
		l.app.Player.Pause()
		l.app.Stage().Fit()
	}
	l.look(func(s *scene.Mesh) { s.View = name })
}

func (l *lab) setLocks(locks []lod.Lock) {
	l.edit("locks", func(s *scene.Mesh) { s.Locks = locks })
}

func (l *lab) Exports() []ui.Export {
	level, name, count := "this level", strings.TrimSuffix(path.Base(l.scene.Mesh), path.Ext(l.scene.Mesh)), l.wanted
	if l.recording != nil {
		count = l.recording.Count(l.step)
		level = narrate.Count(count, "triangle")
	}
	return []ui.Export{
		{Name: name + "-" + strconv.Itoa(count), Format: "obj", MediaType: "model/obj", Label: "This level (OBJ)", About: "The model at " + level + ", in its own units, with normals and any UVs."},
		{Name: name + "-levels", Format: "glb", MediaType: "model/gltf-binary", Label: "A chain of levels (GLB)",
			About: "The original, and each halving down to " + level + ", with normals and any UVs. They lie in one place and are named _LOD0, _LOD1 and so on, as game engines expect."},
	}
}

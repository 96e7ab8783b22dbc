package scene

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"strings"

	"github.com/collapselab/collapselab/core/format/glb"
	"github.com/collapselab/collapselab/core/format/obj"
	"github.com/collapselab/collapselab/core/format/stl"
	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/mesh/models"
)

// MaxLocks is the most that a scene may have.
const MaxLocks = 1000

// quickToRead is the size of the largest model that Check reads. A larger one's faults come from running it.
const quickToRead = 512 << 10

// MeshViews lists the ways of looking at a mesh.
var MeshViews = []string{"surface", "cost", "error", "texture", "distance"}

// MeshExtensions lists the endings of the files that a Mesh reads.
var MeshExtensions = []string{".obj", ".stl", ".glb"}

// Mesh is a scene of levels of detail.
type Mesh struct {
	Head
	Mesh string `json:"mesh"`
	lod.Settings
	// Triangles is the most to keep, or 0 for a tenth.
	Triangles int `json:"triangles"`

	View      string `json:"view"`
	Wireframe bool   `json:"wireframe"`
	// Beside shows the original too.
	Beside bool `json:"beside"`
	// Orbit is the yaw and the pitch of the view, in degrees.
	Orbit [2]float64 `json:"orbit"`
	// Pixels is the error on screen that the view "distance" allows.
	Pixels   float64 `json:"pixels"`
	Geomorph bool    `json:"geomorph"`
}

// MeshResult is what running a Mesh gives.
type MeshResult struct {
	Positions [][3]float32 `json:"-" buffer:"positions"`
	Indices   []uint32     `json:"-" buffer:"indices"`
	// Stopped says why there are more triangles than were asked for.
	Stopped string `json:"stopped,omitempty"`
}

// NewMesh returns the default scene.
func NewMesh() *Mesh {
	return &Mesh{
		Head: Head{Lab: "mesh"}, Mesh: models.All[0].Name, Settings: lod.Settings{Method: lod.Methods[0], Crease: 60},
		View: MeshViews[0], Wireframe: true, Beside: true, Orbit: [2]float64{-25, -28}, Pixels: 2, Geomorph: true,
	}
}

// CheckSettings is Check for a model that has passed it before.
func (s *Mesh) CheckSettings() error {
	switch {
	case !(s.Crease >= 5 && s.Crease <= 180):
		return fmt.Errorf("crease: %v is out of range; use 5 to 180 degrees, where 180 keeps none", s.Crease)
	case !(s.Pixels >= 0.1 && s.Pixels <= 100):
		return fmt.Errorf("pixels: %v is out of range; use 0.1 to 100", s.Pixels)
	case !(math.Abs(s.Orbit[0]) <= 360 && math.Abs(s.Orbit[1]) <= 90):
		return fmt.Errorf("orbit: %v is out of range; give a yaw within ±360 and a pitch within ±90", s.Orbit)
	}
	for i, lock := range s.Locks {
		if !(lock[3] > 0) {
			return fmt.Errorf("locks[%d]: give x, y, z and a radius above 0", i)
		}
	}
	return cmp.Or(oneOf("method", s.Method, lod.Methods), oneOf("view", s.View, MeshViews), inRange("triangles", s.Triangles, 0, math.MaxInt32), inRange("locks", len(s.Locks), 0, MaxLocks))
}

// Model reads the scene's.
func (s *Mesh) Model(files Finder) (*mesh.Mesh, error) {
	return source("mesh", s.Mesh, files, func(data []byte) (*mesh.Mesh, error) {
		switch {
		case hasExtension(s.Mesh, ".obj"):
			return obj.Read(data)
		case hasExtension(s.Mesh, ".stl"):
			return stl.Read(data)
		case hasExtension(s.Mesh, ".glb"):
			return glb.Read(data)
		default:
			return nil, fmt.Errorf("a model's name has to end in one of %s", strings.Join(MeshExtensions, " "))
		}
	}, models.Find)
}

// ZUp reports whether the model stands along z, as is usual in STL.
func (s *Mesh) ZUp() bool { return hasExtension(s.Mesh, ".stl") }

// Check implements [Scene].
func (s *Mesh) Check(files Finder) error {
	err := s.CheckSettings()
	if data, _ := files.Find(s.Mesh); err == nil && len(data) <= quickToRead {
		_, err = s.Model(files)
	}
	return err
}

// Record simplifies the model as far as it goes.
func (s *Mesh) Record(files Finder, progress lod.Progress) (*lod.Recording, error) {
	if err := s.CheckSettings(); err != nil {
		return nil, err
	}
	m, err := s.Model(files)
	if err != nil {
		return nil, err
	}
	r, err := lod.Record(m, s.Settings, progress)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Mesh, err)
	}
	return r, nil
}

// Wanted returns the most triangles to keep of a recording's.
func (s *Mesh) Wanted(r *lod.Recording) int {
	if s.Step != nil {
		return r.Count(min(TimelineStep(s.Step), r.Last()))
	}
	return cmp.Or(s.Triangles, max(r.Count(0)/10, 1))
}

// Run implements [Scene], with a [MeshResult].
func (s *Mesh) Run(files Finder) (any, error) {
	r, err := s.Record(files, nil)
	if err != nil {
		return nil, err
	}
	level := r.Finished(r.StepFor(s.Wanted(r)), nil).Bare()
	result := MeshResult{Positions: level.Positions, Indices: level.Indices}
	if level.Triangles() > s.Wanted(r) {
		result.Stopped = r.Obstacles()
	}
	return result, nil
}

// Export implements [Scene]. An OBJ has the scene's level, and a GLB all halvings from the original down to it.
func (s *Mesh) Export(files Finder, format string, _ ExportOptions) ([]byte, error) {
	if err := oneOf("format", format, []string{"obj", "glb"}); err != nil {
		return nil, err
	}
	r, err := s.Record(files, nil)
	if err != nil {
		return nil, err
	}
	shade, last := r.Shader(), r.StepFor(s.Wanted(r))
	level := func(step int) *mesh.Mesh {
		m := r.Finished(step, nil)
		shade(m)
		return m
	}
	if format == "obj" {
		return obj.Write(level(last)), nil
	}
	var chain []glb.Model
	for i, step := range r.Halvings(last) {
		chain = append(chain, glb.Model{Name: glb.LevelName(strings.TrimSuffix(path.Base(s.Mesh), path.Ext(s.Mesh)), i), Mesh: level(step), Places: []glb.Place{{}}})
	}
	return glb.Write(chain)
}

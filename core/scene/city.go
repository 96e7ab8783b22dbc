package scene

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math"
	"sync"

	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/core/city/kit"
	"github.com/collapselab/collapselab/core/format/glb"
)

// MaxChunks is the most that a scene may list, and maxDistrict the most that one GLB may have.
const (
	MaxChunks   = 2048
	maxDistrict = 256
)

// CityViews lists the ways of looking at the city.
var CityViews = []string{"street", "x-ray", "kit"}

// City is a scene of the endless city.
type City struct {
	Head
	Seed int64 `json:"seed"`
	// Weights are factors, by family.
	Weights Weights `json:"weights,omitempty"`
	// Chunks are those that Run and Export make. Without any, they make the camera's.
	Chunks [][]int `json:"chunks,omitempty"`
	Camera *Camera `json:"camera,omitempty"`
	View   string  `json:"view"`
	// Module is the one that is selected in the gallery, and Met has a bit for each that the player has come near.
	Module string `json:"module,omitempty"`
	Met    []byte `json:"met,omitempty"`
}

// A Camera is where the player's feet are, in metres, and which way they look, in degrees.
type Camera struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Z     float64 `json:"z"`
	Yaw   float64 `json:"yaw"`
	Pitch float64 `json:"pitch"`
	Mode  string  `json:"mode"` // "walk", "fly" or "tour"
}

// CityResult is what running a City gives.
type CityResult struct {
	Chunks []CityChunk `json:"chunks"`
}

// A CityChunk has "name k" for each cell, x fastest, then z, then up.
type CityChunk struct {
	At      [2]int   `json:"at"`
	Size    [3]int   `json:"size"`
	Modules []string `json:"modules"`
	// Fallback says that no attempt was accepted, so the chunk is the plan that lies under it.
	Fallback bool `json:"fallback,omitempty"`
}

// NewCity returns the default scene.
func NewCity() *City { return &City{Head: Head{Lab: "city"}, Seed: 1, View: CityViews[0]} }

// Walker returns the player at the camera, and whether they are on the tour.
func (s *City) Walker() (w city.Walker, touring bool) {
	c := s.Camera
	if c == nil {
		return city.Start(), true
	}
	w.At, w.Flying = [3]float64{c.X, c.Y, c.Z}, c.Mode == "fly" || c.Mode == "tour"
	w.Turn(math.Mod(c.Yaw, 360)*math.Pi/180, c.Pitch*math.Pi/180)
	return w, c.Mode == "tour"
}

// CameraOf is the reverse of Walker, to a centimetre.
func CameraOf(w *city.Walker, touring bool) *Camera {
	round := func(x float64) float64 { return math.Round(x*100) / 100 }
	c := &Camera{round(w.At[0]), round(w.At[1]), round(w.At[2]), round(w.Yaw * 180 / math.Pi), round(w.Pitch * 180 / math.Pi), "walk"}
	if touring {
		c.Mode = "tour"
	} else if w.Flying {
		c.Mode = "fly"
	}
	return c
}

// lastCity is kept, since a city's patches cost as much as 24 chunks, and a page asks for one chunk at a time.
var lastCity struct {
	sync.Mutex
	seed    int64
	weights Weights
	city    *city.City
}

// City returns what makes the scene's chunks.
func (s *City) City() (made *city.City, err error) {
	lastCity.Lock()
	defer lastCity.Unlock()
	if lastCity.city == nil || lastCity.seed != s.Seed || !maps.Equal(lastCity.weights, s.Weights) {
		if made, err = city.New(uint64(s.Seed), s.Weights); err != nil {
			return nil, err
		}
		lastCity.seed, lastCity.weights, lastCity.city = s.Seed, maps.Clone(s.Weights), made
	}
	return lastCity.city, nil
}

// Check implements [Scene].
func (s *City) Check(Finder) error {
	_, err := s.City()
	if err = cmp.Or(err, checkSeed(s.Seed), oneOf("view", s.View, CityViews), inRange("chunks", len(s.Chunks), 0, MaxChunks)); err != nil {
		return err
	}
	for i, at := range s.Chunks {
		if len(at) != 2 || max(at[0], at[1]) > city.MaxPlace || min(at[0], at[1]) < -city.MaxPlace {
			return fmt.Errorf("chunks[%d]: give [cx, cz], each within ±%d", i, city.MaxPlace)
		}
	}
	if s.Module != "" && kit.Index(s.Module) < 1 {
		return fmt.Errorf("module: %.80q is unknown; the names are like %q", s.Module, kit.Modules[1].Name)
	}
	c := s.Camera
	switch {
	case c == nil:
		return nil
	case !(max(math.Abs(c.X), math.Abs(c.Z)) <= city.MaxPlace*city.Span/2 && c.Y >= 0 && c.Y <= city.Ceiling):
		return fmt.Errorf("camera: keep y from 0 to %v, and x and z within ±%.0f", city.Ceiling, city.MaxPlace*city.Span/2)
	default:
		return oneOf("camera.mode", cmp.Or(c.Mode, "walk"), []string{"walk", "fly", "tour"})
	}
}

// Places returns those of the scene's chunks.
func (s *City) Places() (places []image.Point) {
	for _, at := range s.Chunks {
		places = append(places, image.Pt(at[0], at[1]))
	}
	if w, _ := s.Walker(); places == nil {
		return []image.Point{city.PlaceOf(w.At)}
	}
	return places
}

// Run implements [Scene], with a [CityResult].
func (s *City) Run(files Finder) (any, error) {
	if err := s.Check(files); err != nil {
		return nil, err
	}
	var result CityResult
	maker, _ := s.City()
	for _, at := range s.Places() {
		chunk, problem := maker.Chunk(at)
		names := make([]string, len(chunk))
		for cell, variant := range chunk {
			names[cell] = kit.Variants()[variant].Name
		}
		result.Chunks = append(result.Chunks, CityChunk{[2]int{at.X, at.Y}, [3]int{city.Side, city.Levels, city.Side}, names, problem == nil})
	}
	return result, nil
}

// Export implements [Scene]. The first chunk has its corner at the origin.
func (s *City) Export(files Finder, format string, _ ExportOptions) ([]byte, error) {
	if err := cmp.Or(s.Check(files), oneOf("format", format, []string{"glb"}), inRange("chunks", len(s.Chunks), 0, maxDistrict)); err != nil {
		return nil, err
	}
	models, placed := make([]glb.Model, len(kit.Modules)), map[image.Point]bool{}
	for i, m := range kit.Modules {
		models[i] = glb.Model{Name: m.Name, Mesh: &kit.Shapes()[i].Mesh}
	}
	maker, _ := s.City()
	places := s.Places()
	for _, at := range places {
		if placed[at] {
			continue
		}
		chunk, _ := maker.Chunk(at)
		placed[at] = true
		for cell, variant := range chunk {
			v := kit.Variants()[variant]
			models[v.Module].Places = append(models[v.Module].Places, glb.Place{At: city.Corner(at.Sub(places[0])).Add(city.Origin(cell)), Turn: float64(v.Turn) * math.Pi / 2})
		}
	}
	return glb.Write(models)
}

package sculpt

import (
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/collapselab/collapselab/core/metaball"
	"github.com/collapselab/collapselab/core/scene"
)

// A Preset is a scene that shows one side of the lab.
type Preset struct{ Title, About, Fields string }

// Scene returns the preset's scene.
func (p Preset) Scene() *scene.Metaballs {
	s, err := scene.Parse(fmt.Appendf(nil, `{"lab":"metaballs",%s}`, p.Fields))
	if err != nil {
		panic(err)
	}
	return s.(*scene.Metaballs)
}

// thumbnailSide is the shorter side of a thumbnail.
const thumbnailSide = 72

// Thumbnail returns a small picture of the preset.
func (p Preset) Thumbnail() *image.NRGBA {
	s := p.Scene()
	f, style, _ := s.Prepare()
	scale := thumbnailSide / float64(min(s.Width, s.Height))
	img := image.NewNRGBA(image.Rect(0, 0, int(float64(s.Width)*scale), int(float64(s.Height)*scale)))
	thumbnailer.Paint(img, f.Scaled(scale), style)
	return img
}

var thumbnailer metaball.Renderer

var presetScenes = sync.OnceValue(func() (scenes []*scene.Metaballs) {
	for _, p := range Presets {
		scenes = append(scenes, p.Scene())
	}
	return scenes
})

// Among returns the preset that a scene still resembles, or -1.
func Among(s *scene.Metaballs) int {
	return slices.IndexFunc(presetScenes(), func(p *scene.Metaballs) bool {
		return p.Width == s.Width && p.Height == s.Height && p.Kernel == s.Kernel && p.Motion == s.Motion
	})
}

// Presets are in the order of the gallery. The lab opens with the first.
var Presets = []Preset{
	{"Drops", "Each ball is a source of energy, and a drop is wherever their sum passes the threshold. Grab one.",
		`"width":800,"height":600,"kernel":"gaussian","radius":57,"count":14,"seed":3,"motion":"drift","mode":"lit","palette":"candy","antialias":true,"grid":40`},
	{"Classic", "Five balls of power / distance, with a threshold of 3. Try the modes Threshold, Glow and RGB.", `"seed":1`},
	{"Field", "The energy itself, with a cross-section. One ball is negative, and bites into the others.",
		`"width":640,"height":480,"view":"field","grid":32,"section":[40,300,600,190],"antialias":true,"color":"#f58b57","background":"#120f24",
		"balls":[{"x":190,"y":260,"power":190,"color":"#ff4030"},{"x":430,"y":215,"power":230,"color":"#30dc60"},{"x":500,"y":380,"power":90,"color":"#ffb020"},{"x":350,"y":150,"power":-70,"color":"#3870ff"}]`},
	{"Marching squares", "The outline is traced a cell at a time, from which of its corners are inside.",
		`"width":640,"height":480,"view":"squares","grid":40,"kernel":"inverse-square","radius":40,"color":"#54227d","background":"#120f24","antialias":true,
		"balls":[{"x":150,"y":160,"power":260},{"x":290,"y":120,"power":120},{"x":230,"y":320,"power":200},{"x":430,"y":270,"power":65},{"x":490,"y":330,"power":65},{"x":500,"y":110,"power":110}]`},
	{"Lava lamp", "Wax that rises and sinks, and lingers at each end.",
		`"width":480,"height":720,"kernel":"gaussian","radius":54,"count":13,"seed":5,"motion":"lava","mode":"lit","antialias":true,"grid":30`},
	{"Fluid", "A thousand particles under gravity, drawn as metaballs. Drag to stir them.",
		`"width":640,"height":480,"kernel":"finite","radius":10,"count":1000,"motion":"fluid","mode":"lit","palette":"ocean","antialias":true`},
	{"Wallpaper", "Thirty-two random balls. Export it at three times the size for a 4K screen.",
		`"width":1280,"height":720,"kernel":"gaussian","radius":58,"count":32,"seed":7,"mode":"lit","palette":"slime","antialias":true,"grid":40`},
}

package city

import (
	"fmt"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/collapselab/collapselab/core/city/kit"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/wfc"
)

func variantOf(name string) uint8 {
	return uint8(slices.IndexFunc(kit.Variants(), func(v kit.Variant) bool { return v.Name == name+" 0" }))
}

// galleryColumns is how many modules stand in a row of the gallery, with a cell between them.
const galleryColumns = 12

// GalleryMiddle is that of the gallery.
var GalleryMiddle = vec{(galleryColumns + 0.5) * kit.Width, 0, 9.5 * kit.Width}

func galleryCell(module int) (x, y, z int) {
	if m := kit.Modules[module]; m.Sockets[kit.Bottom] != "solid" {
		y = 1
	}
	return 1 + (module-1)%galleryColumns*2, y, 1 + (module-1)/galleryColumns*2
}

// GalleryPlace returns the middle of a module in the gallery.
func GalleryPlace(module int) mgl64.Vec3 {
	x, y, z := galleryCell(module)
	return vec{(float64(x) + 0.5) * kit.Width, (float64(y) + 0.5) * kit.Height, (float64(z) + 0.5) * kit.Width}
}

// Gallery returns a land on which each module stands by itself. One that hangs in the air does so here too.
func Gallery() *Land {
	l, paving := &Land{}, variantOf("paving")
	set := func(x, y, z int, variant uint8) {
		at := image.Pt(x/Side, z/Side)
		if l.chunks[at] == nil {
			l.Put(at, &Chunk{})
		}
		l.chunks[at][Index(x%Side, y, z%Side)] = variant
	}
	_, _, last := galleryCell(len(kit.Modules) - 1)
	for i := range (2*galleryColumns + 1) * (last + 2) {
		set(i%(2*galleryColumns+1), 0, i/(2*galleryColumns+1), paving)
	}
	for module, m := range kit.Modules[1:] {
		x, y, z := galleryCell(module + 1)
		set(x, y, z, variantOf(m.Name))
	}
	return l
}

// MostBits is the entropy at the end of the X-ray's scale.
const MostBits = 6

// XRay returns the decided cells of a run, as chunk (0, 0), and a small block for each of the others, coloured by its entropy.
func XRay(s *wfc.Solver) (decided *Chunk, open Batch) {
	decided, open = &Chunk{}, make(Batch, len(kit.Modules))
	block := kit.Variants()[variantOf("block")].Module
	for cell := range decided {
		options := s.Options(cell)
		if options.Count() == 1 {
			decided[cell] = uint8(options.First())
			continue
		}
		tint := paint.Heat.At(s.Weights().Entropy(options) / MostBits)
		if tint.A = 56; options.Count() == 0 {
			tint = paint.Emptied
		} else if cell == s.Next() {
			tint.A = 150
		}
		x, y, z := Place(cell)
		open[block] = append(open[block], Instance{int16(x), int16(y), int16(z), 0, tint})
	}
	return decided, open
}

// Tell says what the last step of a chunk's run did.
func Tell(s *wfc.Solver) narrate.Sentence {
	e := s.Event()
	place := func(cell int) string { x, y, z := Place(cell); return fmt.Sprintf("(%d, %d) on level %d", x, z, y+1) }
	name := func() string { return "“" + kit.Modules[kit.Variants()[e.Option].Module].Name + "”" }
	switch {
	case s.Status() == wfc.Solved:
		return narrate.Sentence{Tone: narrate.Done, Lead: "Finished.", Rest: "A flood fill finds the four sides joined and no trap, so the chunk is accepted."}
	case e.Broken != "":
		return narrate.Sentence{Tone: narrate.Trouble, Lead: "A trap at " + place(e.Emptied) + ".", Rest: "From there one could no longer walk to all four sides, which counts as a contradiction."}
	case e.Contradiction():
		return narrate.Sentence{Tone: narrate.Trouble, Lead: "Contradiction at " + place(e.Emptied) + ".", Rest: "No module has sockets that fit all its neighbours."}
	case e.Action == wfc.Observed:
		return narrate.Sentence{Tone: narrate.Plain, Lead: "Chose " + name() + " at " + place(e.Cell) + ".",
			Rest: fmt.Sprintf("Its odds were %s among %s, and %s lost options.", narrate.Percent(e.Odds), narrate.Count(e.Among, "variant"), narrate.Count(len(s.Narrowed())-1, "other cell"))}
	case e.Action == wfc.Backtracked:
		return narrate.Sentence{Tone: narrate.Recovery, Lead: fmt.Sprintf("Took back step %d.", e.Undone), Rest: narrate.Capital(name()) + " is now ruled out at " + place(e.Cell) + "."}
	case e.Action == wfc.Started:
		return narrate.Sentence{Tone: narrate.Plain, Lead: "Nothing is chosen yet.", Rest: "Only the sockets on the four sides are given. The neighbouring chunks are given the same, so all fit together."}
	default:
		return narrate.Sentence{Tone: narrate.Recovery, Lead: "Reopened " + narrate.Count(len(s.Reopened()), "cell") + ".", Rest: "Backtracking did not get past the trouble."}
	}
}

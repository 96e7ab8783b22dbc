// Package city builds an endless city, a chunk at a time. A chunk depends on the seed, the weights and its place alone.
//
// Under the chunks lies a plan that is never seen: a few patches with a street round each, laid by a hash of their place and offset by half a chunk.
// A chunk keeps the plan's sockets on its four sides and solves all within afresh. So it fits its neighbours whatever they become, and there is
// always a solution. The streets of the plan cross each side in its middle, and a chunk is accepted only if those crossings are joined and no place is a trap.
package city

import (
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/collapselab/collapselab/core/city/kit"
	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/wfc"
)

// The size of a chunk, in cells.
const (
	Side   = 10
	Levels = 8
	Cells  = Side * Side * Levels
)

// Span is the width of a chunk, in metres.
const Span = Side * kit.Width

// MaxPlace bounds a chunk's coordinates. That far out, a position still has steps of under 0.02 mm.
const MaxPlace = 2_000_000_000

const (
	patchCount = 24
	attempts   = 24
	// patience is how many contradictions an attempt may meet.
	patience = 60
)

// A Chunk has a variant of the kit in each cell, x fastest, then z, then up.
type Chunk [Cells]uint8

// Index returns the number of a cell.
func Index(x, y, z int) int { return (y*Side+z)*Side + x }

// Place is the reverse of Index.
func Place(cell int) (x, y, z int) { return cell % Side, cell / (Side * Side), cell / Side % Side }

// Origin returns where a cell's module stands, from the corner of its chunk.
func Origin(cell int) mgl64.Vec3 {
	x, y, z := Place(cell)
	return vec{(float64(x) + 0.5) * kit.Width, float64(y) * kit.Height, (float64(z) + 0.5) * kit.Width}
}

// A City makes chunks. It is safe for concurrent use.
type City struct {
	seed    uint64
	weights []float64
	bridged float64 // the share of the cells that may have a bridge
	patches [patchCount]func() *Chunk
}

var grid = sync.OnceValue(func() *wfc.Graph { return wfc.NewGrid(false, Side, Side, Levels) })

// New takes a factor for the weights of any of the kit's families.
func New(seed uint64, factors map[string]float64) (*City, error) {
	for _, name := range slices.Sorted(maps.Keys(factors)) {
		if !slices.Contains(kit.Families(), name) {
			return nil, fmt.Errorf("weights: %.80q is unknown; use any of %q", name, kit.Families())
		} else if factor := factors[name]; !(factor >= 0) || math.IsInf(factor, 1) {
			return nil, fmt.Errorf("weights: %q has %v; use a finite number of 0 or more", name, factor)
		}
	}
	c := &City{seed: seed, bridged: 1}
	if factor, given := factors["bridges"]; given {
		c.bridged = factor
	}
	for _, v := range kit.Variants() {
		m := kit.Modules[v.Module]
		factor, given := factors[m.Family]
		if !given {
			factor = 1
		}
		c.weights = append(c.weights, float64(m.Weight/64)*factor) // below 1, so that no factor overflows
	}
	for i := range c.patches {
		c.patches[i] = sync.OnceValue(func() *Chunk { return c.patch(i) })
	}
	return c, nil
}

// Chunk returns the one at a place, and the problem whose run made it. That is nil if every attempt failed, and the chunk is the plan itself.
func (c *City) Chunk(at image.Point) (*Chunk, *wfc.Problem) {
	plan := c.plan(at)
	limits := limitsOf(func(cell, face int) kit.Socket { return kit.Variants()[plan[cell]].Sockets[face] })
	chunk, problem := c.solve(exact.Hash(c.hash(at), 1), limits, chunkWalkable)
	if chunk == nil {
		return plan, nil
	}
	return chunk, problem
}

func (c *City) hash(at image.Point) uint64 {
	return exact.Hash(exact.Hash(c.seed, uint64(at.X)), uint64(at.Y))
}

// plan puts together the quarters of the four patches that lie round a chunk's middle.
func (c *City) plan(at image.Point) *Chunk {
	var plan Chunk
	for quarter := range 4 {
		patch := c.patches[c.hash(at.Add(image.Pt(quarter%2, quarter/2)))%patchCount]()
		for cell := range plan {
			if x, y, z := Place(cell); quarterOf(cell) == quarter {
				plan[cell] = patch[Index((x+Side/2)%Side, y, (z+Side/2)%Side)]
			}
		}
	}
	return &plan
}

// patch has a street all round it. If it cannot be made, it is one plaza.
func (c *City) patch(number int) *Chunk {
	limits := limitsOf(func(cell, _ int) kit.Socket {
		if cell < Side*Side {
			return "floor"
		}
		return "air"
	})
	for _, goal := range slices.Concat(patchWalkable.goals...) { // the street goes on from each into the next quarter
		for side := range 4 {
			limits[goal] = limits[goal].And(kit.Showing(side, "floor"))
		}
	}
	if patch, _ := c.solve(exact.Hash(^c.seed, uint64(number)), limits, patchWalkable); patch != nil {
		return patch
	}
	var plaza Chunk
	for cell := range Side * Side {
		plaza[cell] = variantOf("paving")
	}
	return &plaza
}

// solve makes attempts until one is accepted.
func (c *City) solve(seed uint64, limits []wfc.Set, promise walkable) (*Chunk, *wfc.Problem) {
	for attempt := range uint64(attempts) {
		seed := exact.Hash(seed, attempt)
		problem := &wfc.Problem{
			Rules: kit.Rules(), Graph: grid(), Weights: c.weights, Limit: func(cell int) wfc.Set { return c.thinned(limits[cell], exact.Hash(^seed, uint64(cell))) },
			Constraints: []wfc.Constraint{promise}, Seed: seed, Heuristic: wfc.Scanline,
		}
		s := wfc.New(problem)
		for s.Status() == wfc.Running && s.Stats().Contradictions < patience {
			s.Step()
		}
		var chunk Chunk
		for cell := range chunk {
			chunk[cell] = uint8(s.Options(cell).First())
		}
		if s.Status() == wfc.Solved && promise.holdsIn(s) {
			return &chunk, problem
		}
	}
	return nil, nil
}

// thinned closes some cells to bridges when their weight is low. The weight alone does nothing, as a stair that ends in the air leaves no other choice.
func (c *City) thinned(options wfc.Set, chance uint64) wfc.Set {
	if float64(chance%1000) < 1000*c.bridged || options.Within(bridges()) {
		return options
	}
	return options.Without(bridges())
}

var bridges = sync.OnceValue(func() wfc.Set {
	set := wfc.NewSet(len(kit.Variants()))
	for i, v := range kit.Variants() {
		if kit.Modules[v.Module].Family == "bridges" {
			set.Add(i)
		}
	}
	return set
})

// limitsOf returns what the cells may be between the ground, the sky, and some sockets on the four sides.
func limitsOf(rim func(cell, face int) kit.Socket) []wfc.Set {
	limits := slices.Repeat([]wfc.Set{wfc.FullSet(len(kit.Variants()))}, Cells)
	sky := slices.Clone(kit.Showing(kit.Top, "air"))
	sky.Unite(kit.Showing(kit.Top, "peak"))
	for cell := range limits {
		for face := range kit.Faces {
			switch _, inside := neighbour(cell, face); {
			case inside:
			case face == kit.Top:
				limits[cell] = limits[cell].And(sky)
			case face == kit.Bottom:
				limits[cell] = limits[cell].And(kit.Showing(face, "solid"))
			default:
				limits[cell] = limits[cell].And(kit.Showing(face, rim(cell, face)))
			}
		}
	}
	return limits
}

func neighbour(cell, face int) (next int, inside bool) {
	x, y, z := Place(cell)
	x, y, z = x+kit.Steps[face][0], y+kit.Steps[face][1], z+kit.Steps[face][2]
	return Index(x, y, z), min(x, y, z) >= 0 && max(x, z) < Side && y < Levels
}

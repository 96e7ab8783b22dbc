package motion

import (
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/metaball"
)

// The fluid is Clavet, Beaudoin and Poulin's double density relaxation. Lengths are in reaches, the distance
// over which particles feel each other, and times in substeps. Every product is wrapped, as in package exact.
const (
	substeps      = 2
	gravity       = 0.0012
	restDensity   = 3.0
	stiffness     = 0.02
	nearStiffness = 0.05
	viscosity     = 0.012
	topSpeed      = 0.45

	filledShare  = 0.3  // of the box, at rest
	spacingShare = 0.42 // of a reach, between particles at rest
	spoonReach   = 2.5
)

type particle struct{ x, y, vx, vy float64 }

type pair struct {
	a, b      int32
	closeness float64 // 1 at no distance, and 0 at a reach
	x, y      float64 // the direction from a to b
}

// A Spoon stirs the fluid at a place, and moves by DX and DY pixels a frame.
type Spoon struct{ X, Y, DX, DY float64 }

// A Pool is the fluid at one frame.
type Pool struct {
	Frame int

	reach, width, height float64
	particles            []particle

	heads, next   []int32 // the particles of each bin, as linked lists
	pairs         []pair
	density, near []float64
}

// Spacing returns the distance between a number of particles at rest in the box.
func (b Box) Spacing(count int) float64 {
	return math.Sqrt(filledShare * float64(b.Width*b.Height) / float64(max(count, 1)))
}

// Pour returns a block of balls that stands against the left wall, about to fall.
func (b Box) Pour(count int, power float64) []metaball.Ball {
	spacing := b.Spacing(count)
	rows := max(int(0.85*b.Height/spacing), 1)
	balls := make([]metaball.Ball, count)
	for i := range balls {
		x, y := float64(i/rows)+0.5+float64(0.3*b.random(i, 0)), float64(i%rows)+0.5+float64(0.3*b.random(i, 1))
		balls[i] = metaball.Ball{X: float64(x * spacing), Y: b.Height - float64(y*spacing), Power: power, Colour: colours[3*i/count]}
	}
	return balls
}

// NewPool makes a particle of each ball.
func (b Box) NewPool(balls []metaball.Ball) *Pool {
	p := &Pool{reach: b.Spacing(len(balls)) / spacingShare}
	p.width, p.height = b.Width/p.reach, b.Height/p.reach
	for _, ball := range balls {
		p.particles = append(p.particles, particle{x: within(ball.X/p.reach, p.width), y: within(ball.Y/p.reach, p.height)})
	}
	return p
}

// Clone returns a pool that goes on by itself.
func (p *Pool) Clone() *Pool {
	return &Pool{Frame: p.Frame, reach: p.reach, width: p.width, height: p.height, particles: slices.Clone(p.particles)}
}

// Place returns the balls where their particles are.
func (p *Pool) Place(balls []metaball.Ball) []metaball.Ball {
	placed := slices.Clone(balls)
	for i, q := range p.particles {
		placed[i].X, placed[i].Y = q.x*p.reach, q.y*p.reach
	}
	return placed
}

// Advance goes on by one frame.
func (p *Pool) Advance(spoons ...Spoon) {
	for range substeps {
		for _, s := range spoons {
			p.stir(s)
		}
		for i := range p.particles {
			q := &p.particles[i]
			q.vx, q.vy = limited(q.vx), limited(q.vy+gravity)
			x, y := within(q.x+q.vx, p.width), within(q.y+q.vy, p.height)
			q.x, q.y, q.vx, q.vy = x, y, x-q.x, y-q.y
		}
		p.findPairs()
		p.relax()
	}
	p.Frame++
}

func within(place, size float64) float64 {
	if place < 0 {
		return 0
	} else if place > size {
		return size
	}
	return place
}

func limited(speed float64) float64 { return within(speed+topSpeed, 2*topSpeed) - topSpeed }

func (p *Pool) stir(s Spoon) {
	for i := range p.particles {
		q := &p.particles[i]
		if grip := 1 - math.Hypot(q.x-s.X/p.reach, q.y-s.Y/p.reach)/spoonReach; grip > 0 {
			q.vx += grip * 0.5 * (s.DX/p.reach/substeps - q.vx)
			q.vy += grip * 0.5 * (s.DY/p.reach/substeps - q.vy)
		}
	}
}

// mostNeighbours bounds the work when many particles start in one place.
const mostNeighbours = 48

// findPairs puts each particle into its bin, after pairing it with those that are already in the bins around.
func (p *Pool) findPairs() {
	columns, count := int(p.width)+3, len(p.particles)
	p.heads = append(p.heads[:0], make([]int32, columns*(int(p.height)+3))...) // each entry is a particle plus 1
	p.next = append(p.next[:0], make([]int32, count)...)
	p.density, p.near = append(p.density[:0], make([]float64, count)...), append(p.near[:0], make([]float64, count)...)
	p.pairs = p.pairs[:0]
	around := [9]int{0, -1, 1, -columns, columns, -columns - 1, -columns + 1, columns - 1, columns + 1}
	for a, q := range p.particles {
		bin, most := (int(q.y)+1)*columns+int(q.x)+1, len(p.pairs)+mostNeighbours
		for _, offset := range around {
			for entry := p.heads[bin+offset]; entry > 0 && len(p.pairs) < most; entry = p.next[entry-1] {
				b := entry - 1
				dx, dy := p.particles[b].x-q.x, p.particles[b].y-q.y
				if squared := float64(dx*dx) + float64(dy*dy); squared < 1 {
					if squared < 1e-12 { // part them in some direction
						dx, dy, squared = float64(a%3-1)*6e-7, -8e-7, 1e-12
					}
					distance := math.Sqrt(squared)
					c := 1 - distance
					p.pairs = append(p.pairs, pair{int32(a), b, c, dx / distance, dy / distance})
					p.density[a], p.density[b] = p.density[a]+float64(c*c), p.density[b]+float64(c*c)
					p.near[a], p.near[b] = p.near[a]+float64(float64(c*c)*c), p.near[b]+float64(float64(c*c)*c)
				}
			}
		}
		p.next[a], p.heads[bin] = p.heads[bin], int32(a+1)
	}
}

// relax pushes each pair apart by their pressure, and evens out their speeds a little.
func (p *Pool) relax() {
	for _, pair := range p.pairs {
		a, b, c := &p.particles[pair.a], &p.particles[pair.b], pair.closeness
		pressure := float64(stiffness * (p.density[pair.a] + p.density[pair.b] - 2*restDensity))
		nearPressure := float64(nearStiffness * (p.near[pair.a] + p.near[pair.b]))
		push := float64(c*(pressure+float64(c*nearPressure))) / 4
		drag := float64(c * viscosity)
		x, y := float64(push*pair.x)+float64(drag*(a.vx-b.vx)), float64(push*pair.y)+float64(drag*(a.vy-b.vy))
		a.vx, a.vy, b.vx, b.vy = a.vx-x, a.vy-y, b.vx+x, b.vy+y
	}
}

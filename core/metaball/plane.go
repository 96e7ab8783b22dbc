package metaball

import "math"

// A plane is split into blocks of these sizes, in pixels, and those between.
const (
	largestBlock  = 128
	smallestBlock = 8
)

// mostEnergy is far above any threshold, and keeps the painters' conversions to integers from overflowing.
const mostEnergy = 1e12

// A Plane is a field sampled at every pixel. Its rows are padded to whole smallest blocks.
type Plane struct {
	Width, Height, Stride int
	Energy                []float32

	field   Field
	near    []source  // a stack: each block's sources stand above its parent's
	columns []float64 // what the rows of a stamp share
}

// A source is a ball measured in radii.
type source struct{ x, y, strength float64 }

// At returns the energy at a pixel.
func (p *Plane) At(x, y int) float32 { return p.Energy[y*p.Stride+x] }

func (p *Plane) row(y int) []float32 { return p.Energy[y*p.Stride:][:p.Width] }

// Sample fills the plane, and reuses its memory.
//
// Energy varies slowly far from its ball. So each block keeps one quadratic patch for all balls that are far
// from it, and hands only the near ones down to its quarters. Only the smallest blocks sum balls per pixel.
func (p *Plane) Sample(f Field, width, height int) {
	padded := func(size int) int { return (size + smallestBlock - 1) &^ (smallestBlock - 1) }
	p.field, p.Width, p.Height, p.Stride = f, width, height, padded(width)
	if size := p.Stride * padded(height); size <= cap(p.Energy) {
		p.Energy = p.Energy[:size]
	} else {
		p.Energy = make([]float32, size)
	}
	p.near = p.near[:0]
	strength := 0.0
	for _, b := range f.Balls {
		if b.Power != 0 {
			p.near = append(p.near, source{b.X / f.Radius, b.Y / f.Radius, b.Power / f.Radius})
			strength += math.Abs(b.Power / f.Radius)
		}
	}
	if math.IsInf(f.Kernel.smoothFrom(smallestBlock/f.Radius), 1) { // no patch would fit such small balls
		clear(p.Energy)
		for _, s := range p.near {
			p.stamp(s)
		}
	} else {
		for y := 0; y < height; y += largestBlock {
			for x := 0; x < width; x += largestBlock {
				p.block(x, y, largestBlock, 0, patch{})
			}
		}
	}
	if strength*f.Kernel.At(0) > mostEnergy {
		for i, energy := range p.Energy {
			p.Energy[i] = min(max(energy, -mostEnergy), mostEnergy)
		}
	}
}

// block fills a square from a patch and the sources on the stack from a position on.
func (p *Plane) block(x, y, size, first int, far patch) {
	if x >= p.Width || y >= p.Height {
		return
	}
	kernel, pixel := p.field.Kernel, 1/p.field.Radius
	left, top, half := float64(x)*pixel, float64(y)*pixel, float64(size)/2*pixel
	reach, smooth := kernel.reach(), kernel.smoothFrom(2*half)
	own := len(p.near)
	for _, s := range p.near[first:own] {
		dx, dy := beyond(s.x-left-half, half), beyond(s.y-top-half, half)
		switch squared := dx*dx + dy*dy; {
		case squared >= reach*reach:
		case squared >= smooth*smooth:
			far.add(kernel, left-s.x, top-s.y, half, s.strength)
		default:
			p.near = append(p.near, s)
		}
	}

	if near := p.near[own:]; len(near) == 0 || size == smallestBlock {
		p.fill(x, y, size, &far)
		for _, s := range near {
			p.addExactly(x, y, left-s.x, top-s.y, s.strength)
		}
	} else {
		for quarter := range 4 {
			right, lower := quarter&1, quarter>>1
			p.block(x+right*size/2, y+lower*size/2, size/2, own, far.quarter(right, lower))
		}
	}
	p.near = p.near[:own]
}

// beyond returns how far an offset from a block's middle lies outside the block.
func beyond(offset, half float64) float64 {
	outside := math.Abs(offset) - half
	return (outside + math.Abs(outside)) / 2
}

// fill writes a patch. Like addExactly, it goes eight pixels at a time, since a loop's jump is dear in WebAssembly.
func (p *Plane) fill(x, y, size int, far *patch) {
	step := 1 / float64(size)
	top, middle, bottom := fit(far[0][0], far[0][1], far[0][2]).by(step), fit(far[1][0], far[1][1], far[1][2]).by(step), fit(far[2][0], far[2][1], far[2][2]).by(step)
	// A row's three differences are themselves parabolas down the block.
	values, rises, bends := fit(top.value, middle.value, bottom.value).by(step), fit(top.rise, middle.rise, bottom.rise).by(step), fit(top.bend, middle.bend, bottom.bend).by(step)
	width, at := min(size, p.Stride-x), y*p.Stride+x
	for end := min(at+size*p.Stride, len(p.Energy)); at < end; at += p.Stride {
		e, rise, bend := values.value, rises.value, bends.value
		values, rises, bends = values.next(), rises.next(), bends.next()
		next := func() float32 {
			now := e
			e, rise = e+rise, rise+bend
			return float32(now)
		}
		for line := p.Energy[at:][:width]; len(line) >= 8; line = line[8:] {
			line[0], line[1], line[2], line[3], line[4], line[5], line[6], line[7] = next(), next(), next(), next(), next(), next(), next(), next()
		}
	}
}

// addExactly adds an inverse or inverse-square source to a smallest block, whose corner lies dx and dy from it.
func (p *Plane) addExactly(x, y int, dx, dy, strength float64) {
	isSquare, pixel := p.field.Kernel == InverseSquare, 1/p.field.Radius
	across := func(i float64) float64 { return (dx + i*pixel) * (dx + i*pixel) }
	a0, a1, a2, a3, a4, a5, a6, a7 := across(0), across(1), across(2), across(3), across(4), across(5), across(6), across(7)
	for row := range smallestBlock {
		down := (dy + float64(row)*pixel) * (dy + float64(row)*pixel)
		line := (*[smallestBlock]float32)(p.Energy[(y+row)*p.Stride+x:])
		add := func(a, b, c, d, e, f, g, h float64) {
			line[0], line[1], line[2], line[3] = line[0]+float32(strength*a), line[1]+float32(strength*b), line[2]+float32(strength*c), line[3]+float32(strength*d)
			line[4], line[5], line[6], line[7] = line[4]+float32(strength*e), line[5]+float32(strength*f), line[6]+float32(strength*g), line[7]+float32(strength*h)
		}
		if isSquare {
			add(inverseSquare(a0+down), inverseSquare(a1+down), inverseSquare(a2+down), inverseSquare(a3+down), inverseSquare(a4+down), inverseSquare(a5+down), inverseSquare(a6+down), inverseSquare(a7+down))
		} else {
			add(inverse(a0+down), inverse(a1+down), inverse(a2+down), inverse(a3+down), inverse(a4+down), inverse(a5+down), inverse(a6+down), inverse(a7+down))
		}
	}
}

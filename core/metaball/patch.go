package metaball

import "math"

// A patch is a quadratic over a block, given by its values at the corners, the edges' middles and the centre.
type patch [3][3]float64

// add samples a source from which the block's corner lies dx and dy away.
func (p *patch) add(k Kernel, dx, dy, half, strength float64) {
	a, b, c := dx*dx, (dx+half)*(dx+half), (dx+2*half)*(dx+2*half)
	if k == Gaussian { // a product of a curve across and one down
		a, b, c = strength/math.E*gaussian(a), strength/math.E*gaussian(b), strength/math.E*gaussian(c)
		add := func(row *[3]float64, down float64) {
			row[0], row[1], row[2] = row[0]+a*down, row[1]+b*down, row[2]+c*down
		}
		add(&p[0], gaussian(dy*dy))
		add(&p[1], gaussian((dy+half)*(dy+half)))
		add(&p[2], gaussian((dy+2*half)*(dy+2*half)))
		return
	}
	isInverse := k == Inverse
	for i := range p {
		down, row := (dy+float64(i)*half)*(dy+float64(i)*half), &p[i]
		if isInverse { // the commonest, without a call
			row[0], row[1], row[2] = row[0]+strength*inverse(a+down), row[1]+strength*inverse(b+down), row[2]+strength*inverse(c+down)
		} else {
			row[0], row[1], row[2] = row[0]+strength*k.At(a+down), row[1]+strength*k.At(b+down), row[2]+strength*k.At(c+down)
		}
	}
}

// quarter returns the same quadratic over a quarter of the block.
func (p *patch) quarter(right, lower int) (q patch) {
	x, y := float64(right)/2, float64(lower)/2
	rows := [3]parabola{fit(p[0][0], p[0][1], p[0][2]), fit(p[1][0], p[1][1], p[1][2]), fit(p[2][0], p[2][1], p[2][2])}
	for i := range 3 {
		at := x + float64(i)/4
		column := fit(rows[0].at(at), rows[1].at(at), rows[2].at(at))
		q[0][i], q[1][i], q[2][i] = column.at(y), column.at(y+0.25), column.at(y+0.5)
	}
	return q
}

// A parabola is c + l*t + q*t*t.
type parabola struct{ c, l, q float64 }

// fit returns the parabola with the given values at 0, 1/2 and 1.
func fit(start, middle, end float64) parabola {
	return parabola{start, 4*middle - 3*start - end, 2*start + 2*end - 4*middle}
}

func (p parabola) at(t float64) float64 { return p.c + t*(p.l+t*p.q) }

// A walk goes along a parabola in even steps, by additions alone.
type walk struct{ value, rise, bend float64 }

func (p parabola) by(step float64) walk {
	return walk{p.c, (p.l + p.q*step) * step, 2 * p.q * step * step}
}

func (w walk) next() walk { return walk{w.value + w.rise, w.rise + w.bend, w.bend} }

package metaball

import "math"

// stamp adds a Gaussian or finite source to just the pixels that it reaches, four at a time.
func (p *Plane) stamp(s source) {
	radius, reach, isGaussian := p.field.Radius, p.field.Kernel.reach(), p.field.Kernel == Gaussian
	span := func(half float64) (from, to int) {
		return max(int((s.x-half)*radius), 0) &^ 3, min(int((s.x+half)*radius)|3+1, p.Stride)
	}
	squared := func(pixel int, centre float64) float64 {
		return (float64(pixel)/radius - centre) * (float64(pixel)/radius - centre)
	}
	left, right := span(reach)
	p.columns = p.columns[:0]
	for x := left; x < right; x++ {
		if p.columns = append(p.columns, squared(x, s.x)); isGaussian { // a product of a curve across and one down
			p.columns[x-left] = s.strength / math.E * gaussian(p.columns[x-left])
		}
	}
	for y, last := max(int((s.y-reach)*radius), 0), min(int((s.y+reach)*radius), p.Height-1); y <= last; y++ {
		down := squared(y, s.y)
		from, to := span(math.Sqrt(max(reach*reach-down, 0)))
		if from >= to {
			continue
		}
		line, across := p.Energy[y*p.Stride+from:y*p.Stride+to], p.columns[from-left:]
		add := func(a, b, c, d float64) {
			line[0], line[1], line[2], line[3] = line[0]+float32(a), line[1]+float32(b), line[2]+float32(c), line[3]+float32(d)
		}
		if isGaussian {
			for down = gaussian(down); len(line) >= 4 && len(across) >= 4; line, across = line[4:], across[4:] {
				add(across[0]*down, across[1]*down, across[2]*down, across[3]*down)
			}
			continue
		}
		for ; len(line) >= 4 && len(across) >= 4; line, across = line[4:], across[4:] {
			add(s.strength*finite(across[0]+down), s.strength*finite(across[1]+down), s.strength*finite(across[2]+down), s.strength*finite(across[3]+down))
		}
	}
}

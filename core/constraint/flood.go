package constraint

// A flood spreads from several squares at the same pace, and stops when only one part is still spreading.
// So it takes as long as the small parts need, however large the rest is.
type flood struct {
	joined func(square, side int) int
	// By square: the part that reached it, from 1, and the next square of that part's list.
	owner, next []int32
	parts       []part
	queue       []int32
}

type part struct {
	into        int32 // the part that it has merged with, or itself
	first, last int32
	waiting     int // in the queue
}

func (f *flood) root(p int32) int32 {
	for f.parts[p].into != p {
		f.parts[p].into = f.parts[f.parts[p].into].into
		p = f.parts[p].into
	}
	return p
}

// islands returns the squares of the parts that the starts lie in, except for one, which is not explored to its end.
func (f *flood) islands(starts []int32) (islands [][]int32) {
	f.parts, f.queue = append(f.parts[:0], part{}), f.queue[:0]
	for _, square := range starts {
		if f.owner[square] == 0 {
			f.owner[square] = int32(len(f.parts))
			f.parts, f.queue = append(f.parts, part{f.owner[square], square, square, 1}), append(f.queue, square)
		}
	}
	for head, spreading := 0, len(f.queue); spreading > 1; head++ {
		own := f.root(f.owner[f.queue[head]])
		p := &f.parts[own]
		for side := range 4 {
			other := int32(f.joined(int(f.queue[head]), side))
			if other < 0 {
				continue
			}
			if f.owner[other] == 0 {
				f.owner[other], f.next[p.last], f.queue = own, other, append(f.queue, other)
				p.last, p.waiting = other, p.waiting+1
			} else if met := &f.parts[f.root(f.owner[other])]; met != p {
				met.into, f.next[p.last] = own, met.first
				p.last, p.waiting, spreading = met.last, p.waiting+met.waiting, spreading-1
			}
		}
		if p.waiting--; p.waiting == 0 {
			spreading--
			island := []int32{p.first}
			for square := p.first; square != p.last; square = f.next[square] {
				island = append(island, f.next[square])
			}
			islands = append(islands, island)
		}
	}
	for _, square := range f.queue {
		f.owner[square] = 0
	}
	return islands
}

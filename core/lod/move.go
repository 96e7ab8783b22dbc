package lod

import "slices"

// A move joins one point, or two, to another, which goes to a place. Every method's operation is one.
type move struct {
	group
	cost float64
	at   vec
}

type group struct{ from, also, to int32 }

func (g group) has(p int32) bool { return p == g.from || p == g.to || p == g.also }

// ends reports whether a spoke's face goes with the move.
func (g group) ends(s spoke) bool { return g.has(s.next) || g.has(s.prev) }

// A mark says when a point was last seen in a ring, and by whom.
type mark struct {
	asNext, asPrev int32
	spoke          int32
}

// A merge is a move as one wedge sees it.
type merge struct {
	from int32
	Merge
}

// mayJoin reports whether the holds let one point go onto a neighbour.
func (w *web) mayJoin(from, to int32) bool {
	p := &w.points[from]
	return p.hold == Free || !p.hold.pinned() && (p.line[0] == to || p.line[1] == to)
}

// gather joins the rings of a move's points, and reports false if one of them is crowded.
func (w *web) gather(m *move) bool {
	from, to, also := w.ring(m.from), w.ring(m.to), []spoke(nil)
	if m.also != none {
		also = w.ring(m.also)
	}
	if max(len(from), len(to), len(also)) > crowd {
		return false
	}
	w.joined = append(append(append(w.joined[:0], from...), also...), to...)
	return true
}

// allows reports whether a move keeps the surface whole and right side out. It leaves the rings gathered.
func (w *web) allows(m *move) bool {
	return w.gather(m) && w.staysManifold(m) && w.staysUpright(m)
}

// staysManifold is the link condition: the faces that remain make one fan, with no neighbour in it twice. No line closes up.
func (w *web) staysManifold(m *move) bool {
	beyond := int32(none)
	if p := &w.points[m.from]; p.hold != Free {
		beyond = p.line[0] + p.line[1] - m.to
	}
	g, marks, start, clock, owner, kept := m.group, w.marks, w.clock, w.clock, int32(none), 0
	var open int32
	w.clock += 3
	for _, s := range w.joined {
		if s.point != owner {
			owner, clock = s.point, clock+1
		}
		if owner == g.to && (s.next == beyond || s.prev == beyond) {
			return false
		}
		if g.ends(s) {
			continue
		}
		next, prev := &marks[s.next].asNext, &marks[s.prev].asPrev
		if *next > start && *next != clock || *prev > start && *prev != clock {
			return false
		}
		*next, *prev = clock, clock
		kept, open = kept+1, open+s.next-s.prev
	}
	return kept > 2 || open != 0 // two faces that close round a point would lie back to back
}

// staysUpright reports whether each face that remains is near to how it lay before and at first, and keeps some area.
func (w *web) staysUpright(m *move) bool {
	g, to, points := m.group, m.at, w.points
	for _, s := range w.joined {
		from := points[s.point].at
		if g.ends(s) || from == to {
			continue
		}
		if !upright(from, to, points[s.next].at, points[s.prev].at, w.firstNormal(s.corner)) {
			return false
		}
	}
	return true
}

// upright reports whether a triangle may have its first corner moved.
func upright(from, to, b, c, first vec) bool {
	const leastCosine, thinnest = 0.25, 1e-3
	base, side := c.Sub(b), to.Sub(b)
	was, is := base.Cross(from.Sub(b)), base.Cross(side)
	had, has, agree, span := was.Square(), is.Square(), was.Dot(is), base.Square()+side.Square()
	if had == 0 {
		return true
	}
	return agree > 0 && agree*agree > leastCosine*leastCosine*had*has && is.Dot(first) >= 0 && (has > thinnest*thinnest*span*span || 4*has > had)
}

// apply makes a move whose rings are gathered.
func (w *web) apply(m *move) {
	g, to, first := m.group, &w.points[m.to], len(w.merges)
	for _, s := range w.joined {
		if s.point == g.to {
			break
		} else if s.next == g.to {
			w.merge(first, s, s.corner.after(), m)
		} else if s.prev == g.to {
			w.merge(first, s, s.corner.before(), m)
		}
	}
	end := int32(len(w.spokes))
	spokes, faces := slices.Grow(w.spokes, len(w.joined))[:int(end)+len(w.joined)], w.faces
	w.spokes, to.start = spokes, end
	for _, s := range w.joined {
		switch f, slot := &faces[s.corner.face()], s.corner.slot(); {
		case !g.ends(s):
			if s.point != g.to {
				s.point, f.wedge[slot] = g.to, w.mergedInto(first, f.wedge[slot])
				spokes[f.spoke[after(slot)]].prev, spokes[f.spoke[before(slot)]].next = g.to, g.to
			}
			f.spoke[slot], spokes[end] = end, s
			end++
		case f.spoke[0] != none:
			w.drop(f, g)
			w.removed = append(w.removed, s.corner.face())
		}
	}
	w.spokes, to.end = spokes[:end], end
	if from := &w.points[m.from]; from.hold != Free {
		beyond := from.line[0] + from.line[1] - m.to
		to.reroute(m.from, beyond)
		w.points[beyond].reroute(m.from, m.to)
	}
	w.clock++
	to.at, to.age = m.at, w.clock
	if w.points[m.from].bury(w.clock); m.also != none {
		w.points[m.also].bury(w.clock)
	}
}

func (p *point) bury(clock int32) { p.end, p.age = p.start, clock }

// drop takes a face out of the ring of its point that is not the move's.
func (w *web) drop(f *face, g group) {
	for _, at := range &f.spoke {
		if p := w.spokes[at].point; !g.has(p) {
			w.points[p].end--
			last := w.spokes[w.points[p].end]
			w.spokes[at], w.faces[last.corner.face()].spoke[last.corner.slot()] = last, at
		}
	}
	f.spoke[0] = none
}

// merge notes that a spoke's wedge becomes that of another corner of its face, unless the move has done so already.
func (w *web) merge(since int, s spoke, target corner, m *move) {
	if from := w.wedge(s.corner); w.mergedInto(since, from) == none {
		share := m.at.Along(w.points[m.to].at, w.points[s.point].at)
		w.merges = append(w.merges, merge{from, Merge{uint32(w.wedge(target)), m.at.Floats(), float32(share)}})
	}
}

func (w *web) mergedInto(since int, wedge int32) int32 {
	for i := since; i < len(w.merges); i++ {
		if w.merges[i].from == wedge {
			return int32(w.merges[i].To)
		}
	}
	return none
}

func (p *point) reroute(from, to int32) {
	if p.line[0] == from {
		p.line[0] = to
	} else {
		p.line[1] = to
	}
}

package lod

import "slices"

// A group is one point, or two, that are joined to another. Every method's operation joins one.
type group struct{ from, also, to int32 }

// An offer is a group with its cost, and a move one with the place that it goes to.
type (
	offer struct {
		group
		cost float64
	}
	move struct {
		offer
		at vec
	}
)

func (g group) has(p int32) bool { return p == g.from || p == g.to || p == g.also }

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

// gather sorts the spokes of a group's points into those that are kept and those that go. It reports false if a point is crowded.
func (w *web) gather(g group) bool {
	kept, gone := w.kept[:0], w.gone[:0]
	for _, p := range [...]int32{g.from, g.also, g.to} {
		if p == none {
			continue
		}
		ring := w.ring(p)
		if len(ring) > crowd {
			return false
		}
		for _, s := range ring {
			if g.has(s.next) || g.has(s.prev) {
				gone = append(gone, s)
			} else {
				kept = append(kept, s)
			}
		}
	}
	w.kept, w.gone = kept, gone
	return true
}

// allows reports whether a move keeps the surface whole and right side out. It leaves the spokes gathered.
func (w *web) allows(m *move) bool {
	return w.gather(m.group) && w.staysManifold() && w.keepsLine(m.group) && w.staysUpright(m.at)
}

// staysManifold is the link condition: the faces that are kept make one fan, with no neighbour in it for two of the points.
func (w *web) staysManifold() bool {
	marks, start, clock, owner, open := w.marks, w.clock, w.clock, int32(none), int32(0)
	w.clock += 3
	for _, s := range w.kept {
		if s.point != owner {
			owner, clock = s.point, clock+1
		}
		next, prev := &marks[s.next].asNext, &marks[s.prev].asPrev
		if *next > start && *next != clock || *prev > start && *prev != clock {
			return false
		}
		*next, *prev, open = clock, clock, open+s.next-s.prev
	}
	return len(w.kept) > 2 || open != 0 // two faces that close round a point would lie back to back
}

// keepsLine reports whether a point that slides along a line leaves no two edges of it as one.
func (w *web) keepsLine(g group) bool {
	p := &w.points[g.from]
	if p.hold == Free {
		return true
	}
	beyond := p.line[0] + p.line[1] - g.to
	return !slices.ContainsFunc(w.ring(g.to), func(s spoke) bool { return s.next == beyond || s.prev == beyond })
}

// staysUpright reports whether each face that is kept is near to how it lay before and at first, and keeps some area.
func (w *web) staysUpright(to vec) bool {
	points := w.points
	for _, s := range w.kept {
		from, b := points[s.point].at, points[s.next].at
		base, side := points[s.prev].at.Sub(b), to.Sub(b)
		was, is := base.Cross(from.Sub(b)), base.Cross(side)
		if had := was.Square(); had > 0 && from != to && !(is.Dot(w.firstNormal(s.corner)) >= 0 && upright(had, is.Square(), was.Dot(is), base.Square()+side.Square())) {
			return false
		}
	}
	return true
}

// upright judges a face by the squares of its normal before and after a move, their dot product, and the squares of two of its sides.
func upright(had, has, agree, span float64) bool {
	const leastCosine, thinnest = 0.25, 1e-3
	return agree > 0 && agree*agree > leastCosine*leastCosine*had*has && (has > thinnest*thinnest*span*span || 4*has > had)
}

// apply makes a move whose spokes are gathered.
func (w *web) apply(m *move) {
	g, to, first := m.group, &w.points[m.to], len(w.merges)
	for _, s := range w.gone {
		switch {
		case s.point == g.to:
		case s.next == g.to:
			w.merge(first, s, s.corner.after(), m)
		case s.prev == g.to:
			w.merge(first, s, s.corner.before(), m)
		}
		if w.faces[s.corner.face()].spoke[0] != none {
			w.drop(s, g)
		}
	}
	w.makeRoom(to, &w.points[g.from], len(w.kept))
	spokes, faces := w.spokes, w.faces
	for k, s := range w.kept {
		i := to.start + int32(k)
		f, slot := &faces[s.corner.face()], s.corner.slot()
		if f.spoke[slot] = i; s.point != g.to {
			s.point, f.wedge[slot] = g.to, w.mergedInto(first, f.wedge[slot])
			spokes[f.spoke[after(slot)]].prev, spokes[f.spoke[before(slot)]].next = g.to, g.to
		}
		spokes[i] = s
	}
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

// makeRoom gives a point a ring of some length: where it or a point that is leaving has room, since that memory is at hand, or else at the end.
func (w *web) makeRoom(p, leaving *point, length int) {
	const spare = 2
	if int(p.room) < length {
		p.start, p.room = leaving.start, leaving.room
	}
	if int(p.room) < length {
		p.start, p.room = int32(len(w.spokes)), uint8(length+spare)
		w.spokes = slices.Grow(w.spokes, length+spare)[:len(w.spokes)+length+spare]
	}
	p.end = p.start + int32(length)
}

func (p *point) bury(clock int32) { p.end, p.age = p.start, clock }

// drop removes a spoke's face, and takes it out of the ring of its point outside the group, if it has one.
func (w *web) drop(s spoke, g group) {
	p, outer := s.next, s.corner.after()
	if g.has(p) {
		p, outer = s.prev, s.corner.before()
	}
	if !g.has(p) {
		w.points[p].end--
		at, last := w.spokeAt(outer), w.spokes[w.points[p].end]
		w.spokes[at], w.faces[last.corner.face()].spoke[last.corner.slot()] = last, at
	}
	w.faces[s.corner.face()].spoke[0], w.removed = none, append(w.removed, s.corner.face())
}

// merge notes that a spoke's wedge becomes that of another corner of its face, unless the move has done so already.
func (w *web) merge(since int, s spoke, target corner, m *move) {
	if from := w.wedge(s.corner); w.mergedInto(since, from) == none {
		share := m.at.Along(w.points[m.to].at, w.points[s.point].at)
		if m.also != none && w.points[m.to].hold == Free { // a half and then a third make the mean of three
			share = 1 / float64(2+len(w.merges)-since)
		}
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

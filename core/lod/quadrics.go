package lod

// Against the planes of faces, those that stand on a line weigh lineWeight, and a point's own place slack.
const lineWeight, slack = 4, 1e-6

// quadrics is Garland and Heckbert's method. Each point remembers the planes of all the faces that it stands for.
type quadrics struct {
	*web
	of []quadric // about the model's middle, where they are most exact
}

func newQuadrics(w *web, progress Progress) method {
	of, areas, scale := make([]quadric, len(w.points)), make([]float64, len(w.faces)), 1/(w.size*w.size*w.size*w.size)
	for i := range areas {
		areas[i] = w.normal(w.spokes[w.faces[i].spoke[0]]).Len() * scale
	}
	for p := range int32(len(of)) {
		progress.at(int(p), len(of), 0.15, 0.2)
		for _, s := range w.ring(p) {
			normal := w.firstNormal(s.corner)
			if of[p].addPlane(normal, areas[s.corner.face()]); w.points[p].hold != Free && w.points[s.next].hold != Free && (w.mayJoin(p, s.next) || w.mayJoin(s.next, p)) {
				edge := w.points[s.next].at.Sub(w.points[p].at)
				of[p].addPlane(edge.Cross(normal).Unit(), edge.Square()*scale*lineWeight)
				of[s.next].addPlane(edge.Cross(normal).Unit(), edge.Square()*scale*lineWeight)
			}
		}
	}
	for p := range of {
		of[p].carry(w.points[p].at.Sub(w.middle))
		of[p].tether(w.points[p].at.Sub(w.middle), slack)
	}
	return &quadrics{w, of}
}

// offer gives each edge to the end that changed last. So a move makes no other point's best offer cheaper.
func (qs *quadrics) offer(offers []offer, ring []spoke) []offer {
	p, points, of := ring[0].point, qs.points, qs.of
	own := &points[p]
	for i := range ring {
		next := ring[i].next
		other := &points[next]
		if other.age > own.age {
			continue
		}
		if own.hold|other.hold == Free {
			if _, cost := least(&of[p], &of[next]); finite(cost) {
				offers = append(offers, offer{group{next, none, p}, cost})
				continue
			}
		}
		offers = qs.offerHeld(offers, p, next)
	}
	for i := 0; own.hold != Free && i < len(ring); i++ { // an edge of an outline that comes in is no spoke's next
		prev := ring[i].prev
		if other := &points[prev]; other.age < own.age && (other.hold == Outline && other.line[0] == p || own.hold == Outline && own.line[1] == prev) {
			offers = qs.offerHeld(offers, p, prev)
		}
	}
	return offers
}

// offerHeld offers an edge with an end that may have to stay.
func (qs *quadrics) offerHeld(offers []offer, from, to int32) []offer {
	if qs.points[from].hold > qs.points[to].hold {
		from, to = to, from
	}
	if !qs.mayJoin(from, to) {
		return offers
	}
	g := group{from, none, to}
	at := qs.place(g).Sub(qs.middle)
	return append(offers, offer{g, qs.of[from].at(at) + qs.of[to].at(at)})
}

func (qs *quadrics) place(g group) vec {
	if at, cost := least(&qs.of[g.from], &qs.of[g.to]); qs.points[g.from].hold == qs.points[g.to].hold && finite(cost) {
		return at.Add(qs.middle)
	}
	return qs.points[g.to].at
}

func (qs *quadrics) moved(g group) (neighboursChange bool) {
	qs.of[g.to].add(&qs.of[g.from])
	return false
}

package lod

// A quadric sums weighted squares of distances. At p it is p·Ap - 2 p·pull + rest, where A has a diagonal and, in mixed, yz, zx and xy.
type quadric struct {
	diagonal, mixed, pull vec
	rest                  float64
}

// plane is the distance from the plane with a unit normal through a place.
func plane(normal, through vec, weight float64) quadric {
	n, offset := normal.Times(weight), normal.Dot(through)
	return quadric{
		vec{X: float64(n.X * normal.X), Y: float64(n.Y * normal.Y), Z: float64(n.Z * normal.Z)},
		vec{X: float64(n.Y * normal.Z), Y: float64(n.Z * normal.X), Z: float64(n.X * normal.Y)},
		n.Times(offset), float64(weight * offset * offset),
	}
}

func (q *quadric) add(r *quadric) {
	q.diagonal = q.diagonal.Add(r.diagonal)
	q.mixed = q.mixed.Add(r.mixed)
	q.pull = q.pull.Add(r.pull)
	q.rest += r.rest
}

// tether adds a little of the distance from a place, so that there is always one best place, and on a flat the short edges go first.
func (q *quadric) tether(to vec, share float64) {
	weight := float64((q.diagonal.X + q.diagonal.Y + q.diagonal.Z) * share)
	q.diagonal, q.pull, q.rest = q.diagonal.Add(vec{X: weight, Y: weight, Z: weight}), q.pull.Add(to.Times(weight)), q.rest+float64(weight*to.Square())
}

// symmetric multiplies a vector by a matrix that is stored as a quadric's.
func symmetric(diagonal, mixed, p vec) vec {
	return vec{
		X: float64(diagonal.X*p.X) + float64(mixed.Z*p.Y) + float64(mixed.Y*p.Z),
		Y: float64(mixed.Z*p.X) + float64(diagonal.Y*p.Y) + float64(mixed.X*p.Z),
		Z: float64(mixed.Y*p.X) + float64(mixed.X*p.Y) + float64(diagonal.Z*p.Z),
	}
}

func (q *quadric) at(p vec) float64 {
	return symmetric(q.diagonal, q.mixed, p).Sub(q.pull.Times(2)).Dot(p) + q.rest
}

// least returns where the sum of two quadrics is least, and its value there. That is not a number if they are empty.
func least(q, r *quadric) (best vec, value float64) {
	d, m, pull := q.diagonal.Add(r.diagonal), q.mixed.Add(r.mixed), q.pull.Add(r.pull)
	diagonal := vec{X: float64(d.Y*d.Z) - float64(m.X*m.X), Y: float64(d.Z*d.X) - float64(m.Y*m.Y), Z: float64(d.X*d.Y) - float64(m.Z*m.Z)}
	mixed := vec{X: float64(m.Y*m.Z) - float64(m.X*d.X), Y: float64(m.Z*m.X) - float64(m.Y*d.Y), Z: float64(m.X*m.Y) - float64(m.Z*d.Z)}
	best = symmetric(diagonal, mixed, pull).Times(1 / (float64(d.X*diagonal.X) + float64(m.Z*mixed.Z) + float64(m.Y*mixed.Y)))
	return best, q.rest + r.rest - best.Dot(pull)
}

// Against the planes of faces, those that stand on a line weigh lineWeight, and a point's own place slack.
const lineWeight, slack = 4, 1e-6

// quadrics is Garland and Heckbert's method. Each point remembers the planes of all the faces that it stands for.
type quadrics struct {
	*web
	of []quadric
}

func newQuadrics(w *web, progress Progress) method {
	qs, scale := &quadrics{w, make([]quadric, len(w.points))}, 1/(w.size*w.size*w.size*w.size)
	for i := range w.faces {
		progress.at(i, len(w.faces), 0.15, 0.2)
		s := w.spokes[w.faces[i].spoke[0]]
		q := plane(w.firstNormal(s.corner), w.points[s.point].at, w.normal(s).Len()*scale)
		qs.of[s.point].add(&q)
		qs.of[s.next].add(&q)
		qs.of[s.prev].add(&q)
	}
	for p := range int32(len(w.points)) {
		for _, s := range w.ring(p) {
			if w.points[p].hold != Free && w.points[s.next].hold != Free && (w.mayJoin(p, s.next) || w.mayJoin(s.next, p)) {
				edge := w.points[s.next].at.Sub(w.points[p].at)
				wall := plane(edge.Cross(w.firstNormal(s.corner)).Unit(), w.points[p].at, edge.Square()*scale*lineWeight)
				qs.of[p].add(&wall)
				qs.of[s.next].add(&wall)
			}
		}
	}
	for p := range qs.of {
		qs.of[p].tether(w.points[p].at, slack)
	}
	return qs
}

// offer gives each edge to the end that changed last. So a move makes no other point's best offer cheaper.
func (qs *quadrics) offer(moves []move, ring []spoke) []move {
	p, points, of := ring[0].point, qs.points, qs.of
	own := &points[p]
	for i := range ring {
		next := ring[i].next
		other := &points[next]
		if other.age > own.age {
			continue
		}
		if own.hold|other.hold == Free {
			if at, cost := least(&of[p], &of[next]); cost-cost == 0 {
				moves = append(moves, move{})
				m := &moves[len(moves)-1]
				m.from, m.also, m.to, m.cost, m.at = next, none, p, cost, at
				continue
			}
		}
		moves = qs.offerHeld(moves, p, next)
	}
	for i := 0; own.hold != Free && i < len(ring); i++ { // an edge of an outline that comes in is no spoke's next
		prev := ring[i].prev
		if other := &points[prev]; other.age < own.age && (other.hold == Outline && other.line[0] == p || own.hold == Outline && own.line[1] == prev) {
			moves = qs.offerHeld(moves, p, prev)
		}
	}
	return moves
}

// offerHeld offers an edge with an end that may have to stay.
func (qs *quadrics) offerHeld(moves []move, from, to int32) []move {
	if qs.points[from].hold > qs.points[to].hold {
		from, to = to, from
	}
	if !qs.mayJoin(from, to) {
		return moves
	}
	at, cost := least(&qs.of[from], &qs.of[to])
	if qs.points[from].hold != qs.points[to].hold || cost-cost != 0 {
		at = qs.points[to].at
		cost = qs.of[from].at(at) + qs.of[to].at(at)
	}
	return append(moves, move{group{from, none, to}, cost, at})
}

func (qs *quadrics) moved(m *move) (neighboursChange bool) {
	qs.of[m.to].add(&qs.of[m.from])
	return false
}

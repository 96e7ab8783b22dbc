package lod

// A quadric sums weighted squares of distances. At p it is p·Ap - 2 p·pull + rest, where A has a diagonal and, in mixed, yz, zx and xy.
type quadric struct {
	diagonal, mixed, pull vec
	rest                  float64
}

// addPlane adds the distance from a plane through the origin.
func (q *quadric) addPlane(normal vec, weight float64) {
	n := normal.Times(weight)
	q.diagonal = q.diagonal.Add(vec{X: float64(n.X * normal.X), Y: float64(n.Y * normal.Y), Z: float64(n.Z * normal.Z)})
	q.mixed = q.mixed.Add(vec{X: float64(n.Y * normal.Z), Y: float64(n.Z * normal.X), Z: float64(n.X * normal.Y)})
}

// carry moves planes from the origin to a place.
func (q *quadric) carry(to vec) {
	q.pull = symmetric(q.diagonal, q.mixed, to)
	q.rest = q.pull.Dot(to)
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

func finite(x float64) bool { return x-x == 0 }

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

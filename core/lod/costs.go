package lod

import "math"

// Costs returns what each edge of a step's level would cost now, by the corner that it leaves. One that the holds rule out costs +Inf.
// An edge has the least cost of the operations that would take it away.
func (r *Recording) Costs(step int, progress Progress) []float32 {
	w := newWeb(&r.Mesh, r.Settings, progress)
	s := simplifier{web: w, method: newMethod(r.Method, w, progress)}
	for i := range step {
		progress.at(i, step, 0, 0)
		o := r.Operation(i)
		m := move{offer{group: group{w.pointOf[o.From[0]], none, w.pointOf[o.To]}}, o.At}
		if len(o.From) > 1 {
			m.also = w.pointOf[o.From[1]]
		}
		if w.points[m.from].hold == Free && m.also != none {
			m.from, m.also = m.also, m.from
		}
		if !w.mayJoin(m.from, m.to) { // the recording's normals are means, which may part a little otherwise
			w.points[m.from].hold = Free
		}
		if w.gather(m.group) {
			w.apply(&m)
			s.method.moved(m.group)
		}
	}

	costs := make([]float32, 3*r.Count(step))
	for i := range costs {
		costs[i] = float32(math.Inf(1))
	}
	for p := range int32(len(w.points)) {
		progress.at(int(p), len(w.points), 0, 0)
		for _, m := range s.offers(p) {
			w.gather(m.group)
			for _, k := range w.gone {
				if i := int(3*k.corner.face() + k.corner.slot()); m.has(k.point) && m.has(k.next) && i < len(costs) {
					costs[i] = min(costs[i], float32(max(m.cost, 0)))
				}
			}
		}
	}
	return costs
}

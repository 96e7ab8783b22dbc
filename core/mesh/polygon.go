package mesh

import "slices"

// AddPolygon cuts a ring of the mesh's vertices into triangles, by clipping ears, so that a concave one keeps its shape.
// It uses up the ring, and returns how many corners it has looked at.
func (m *Mesh) AddPolygon(ring []uint32) (work int) {
	at := func(i int) Vec { return VecOf(m.Positions[ring[i%len(ring)]]) }
	var normal Vec
	for i := 2; i < len(ring) && len(ring) > 3; i++ {
		normal = normal.Add(Normal(at(0), at(i-1), at(i)))
	}
	var hollows []Vec // only they can lie in an ear
	for i := 0; i < len(ring) && len(ring) > 3; i++ {
		if Normal(at(i), at(i+1), at(i+2)).Dot(normal) <= 0 {
			hollows = append(hollows, at(i+1))
		}
	}
	isEar := func(a, b, c Vec) bool {
		return Normal(a, b, c).Dot(normal) > 0 && !slices.ContainsFunc(hollows, func(p Vec) bool {
			work++
			return p != a && p != b && p != c && Normal(c, a, p).Dot(normal) >= 0 && Normal(a, b, p).Dot(normal) >= 0 && Normal(b, c, p).Dot(normal) >= 0
		})
	}
	// A ring that crosses itself runs out of ears, and from then on any corner will do.
	for i, misses := 0, 0; len(ring) >= 3; i %= len(ring) {
		if work++; len(ring) > 3 && misses < len(ring) {
			if !isEar(at(i), at(i+1), at(i+2)) {
				i, misses = i+1, misses+1
				continue
			}
			misses = 0
		}
		tip := (i + 1) % len(ring)
		m.Indices = append(m.Indices, ring[i], ring[tip], ring[(i+2)%len(ring)])
		if ring = slices.Delete(ring, tip, tip+1); len(ring) > 3 {
			i = tip
		}
	}
	return work
}

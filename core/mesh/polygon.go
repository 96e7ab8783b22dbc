package mesh

import "slices"

// AddPolygon cuts a ring of the mesh's vertices into triangles, by clipping ears, so that a concave one keeps its shape. It uses up the ring.
func (m *Mesh) AddPolygon(ring []uint32) {
	at := func(i int) Vec { return VecOf(m.Positions[ring[i%len(ring)]]) }
	var normal Vec
	for i := 2; i < len(ring) && len(ring) > 3; i++ {
		normal = normal.Add(Normal(at(0), at(i-1), at(i)))
	}
	isEar := func(i int) bool {
		a, b, c := at(i), at(i+1), at(i+2)
		if Normal(a, b, c).Dot(normal) <= 0 {
			return false
		}
		for k := i + 3; k < i+len(ring); k++ {
			if p := at(k); p != a && p != b && p != c && Normal(c, a, p).Dot(normal) >= 0 && Normal(a, b, p).Dot(normal) >= 0 && Normal(b, c, p).Dot(normal) >= 0 {
				return false
			}
		}
		return true
	}
	// A ring that crosses itself runs out of ears, and then any corner will do.
	for i, misses := 0, 0; len(ring) >= 3; i %= len(ring) {
		if len(ring) > 3 && misses < 8*len(ring)+8 && !isEar(i) {
			i, misses = i+1, misses+1
			continue
		}
		tip := (i + 1) % len(ring)
		m.Indices = append(m.Indices, ring[i], ring[tip], ring[(i+2)%len(ring)])
		if ring = slices.Delete(ring, tip, tip+1); len(ring) > 3 {
			i, misses = tip, misses-min(misses, 4)
		}
	}
}

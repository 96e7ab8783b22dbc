package lod

import (
	"math"

	"github.com/collapselab/collapselab/core/mesh"
)

// classic is what the three classic methods share. They judge the surface as it is now, and remember nothing.
type classic struct {
	*web
	normals []vec
}

// grain is added to each measure of bend, so that on a flat the small things go first.
const grain = 1e-4

func (*classic) moved(group) (neighboursChange bool) { return true }

func (c *classic) place(g group) vec {
	to := &c.points[g.to]
	if g.also == none || to.hold != Free {
		return to.at
	}
	return to.at.Add(c.points[g.from].at).Add(c.points[g.also].at).Times(1.0 / 3)
}

// look finds the unit normals of a ring, and returns their mean by area.
func (c *classic) look(ring []spoke) (mean vec) {
	c.normals = c.normals[:0]
	for _, s := range ring {
		n := c.normal(s)
		c.normals, mean = append(c.normals, n.Unit()), mean.Add(n)
	}
	return mean.Unit()
}

// neighbours calls visit for those that a ring's point may go onto.
func (c *classic) neighbours(ring []spoke, visit func(to int32)) {
	switch p := &c.points[ring[0].point]; {
	case p.hold == Free:
		for _, s := range ring {
			visit(s.next)
		}
	case !p.hold.pinned():
		visit(p.line[0])
		visit(p.line[1])
	}
}

// vertexRemoval takes out a point, and fills the hole with a fan from one neighbour.
// The cost is how far the point is from the faces of that fan, or from its line.
type vertexRemoval struct{ classic }

func (v *vertexRemoval) offer(offers []offer, ring []spoke) []offer {
	from := ring[0].point
	p := &v.points[from]
	v.neighbours(ring, func(to int32) {
		hub, farthest := v.points[to].at, 0.0
		for _, s := range ring {
			if s.next != to && s.prev != to {
				farthest = max(farthest, math.Abs(mesh.Normal(hub, v.points[s.next].at, v.points[s.prev].at).Unit().Dot(p.at.Sub(hub))))
			}
		}
		if p.hold != Free {
			a, b := v.points[p.line[0]].at, v.points[p.line[1]].at
			farthest = max(farthest, a.Towards(b, p.at.Along(a, b)).Sub(p.at).Len())
		}
		offers = append(offers, offer{group{from, none, to}, (farthest + float64(grain*p.at.Sub(hub).Len())) / v.size})
	})
	return offers
}

// edgeCollapse moves one end of an edge onto the other. The cost is the edge's length times 1 - d, where d is the least
// dot product between the normal of a face at the moving end and that of the edge's own face on the same side.
type edgeCollapse struct{ classic }

func (e *edgeCollapse) offer(offers []offer, ring []spoke) []offer {
	from, mean := ring[0].point, e.look(ring)
	p := &e.points[from]
	e.neighbours(ring, func(to int32) {
		edge := e.points[to].at.Sub(p.at)
		var left, right vec
		for i, s := range ring {
			if s.next == to {
				left = e.normals[i]
			} else if s.prev == to {
				right = e.normals[i]
			}
		}
		leftwards, flatness := mean.Cross(edge), e.straightness(p)
		for i, s := range ring {
			own := right
			if onLeft := e.points[s.next].at.Towards(e.points[s.prev].at, 0.5).Sub(p.at).Dot(leftwards) > 0; onLeft && left != (vec{}) || right == (vec{}) {
				own = left
			}
			if s.next != to && s.prev != to {
				flatness = min(flatness, e.normals[i].Dot(own))
			}
		}
		offers = append(offers, offer{group{from, none, to}, (1 - flatness + grain) * edge.Len() / e.size})
	})
	return offers
}

// faceContraction shrinks a triangle to its middle, or to a corner that is held.
// The cost is how far that place is from the planes of the faces round the triangle.
type faceContraction struct{ classic }

func (f *faceContraction) offer(offers []offer, ring []spoke) []offer {
	for _, s := range ring {
		if s.point > s.next || s.point > s.prev {
			continue
		}
		if o, possible := f.contract(s.point, s.next, s.prev); possible {
			offers = append(offers, o)
		}
	}
	return offers
}

func (f *faceContraction) contract(also, from, to int32) (o offer, possible bool) {
	for _, pair := range [...][2]*int32{{&also, &from}, {&from, &to}, {&also, &from}} { // the most held comes last
		if f.points[*pair[0]].hold > f.points[*pair[1]].hold {
			*pair[0], *pair[1] = *pair[1], *pair[0]
		}
	}
	a, b, c := &f.points[also], &f.points[from], &f.points[to]
	o.group = group{from, also, to}
	if a.hold != Free || !f.mayJoin(from, to) {
		return o, false
	}
	at := f.place(o.group)
	for _, p := range [...]int32{also, from, to} {
		ring := f.ring(p)
		for _, s := range ring[:min(len(ring), crowd)] {
			o.cost = max(o.cost, math.Abs(f.normal(s).Unit().Dot(at.Sub(f.points[p].at))))
		}
	}
	along := b.at.Sub(c.at).Len()
	o.cost = (o.cost + float64((1-f.straightness(b)+grain)*along) + float64(grain*a.at.Sub(c.at).Len())) / f.size
	return o, true
}

package lod

import (
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/mesh"
)

// A Hold is what keeps a point from going where it likes.
type Hold uint8

// A point on an outline or a seam may only slide along it, and from Junction on it stays. A crease counts as a seam.
const (
	Free Hold = iota
	Outline
	Seam
	Junction
	Tangle
	Locked
)

func (h Hold) pinned() bool { return h >= Junction }

// A network of creases has at least this share of the model's size as its length, and so many edges for each end in the open.
const shortestCrease, edgesPerLooseEnd = 0.04, 8

// A survey finds the lines that have to survive. Its slices are by spoke, and speak of the edge from its point to the next.
type survey struct {
	*web
	source *mesh.Mesh
	across []int32 // the same point's spoke on the other side of the edge
	cut    []bool  // the edge is an outline or a crease, or the UVs differ at this end
	wedges []int32
}

// findFeatures gives the points their holds and lines, and the corners their wedges. Until then a corner has the source's vertex.
func (w *web) findFeatures(source *mesh.Mesh, settings Settings, progress Progress) {
	count := len(w.spokes)
	s := survey{w, source, make([]int32, count), make([]bool, count), slices.Repeat([]int32{none}, count)}
	w.wedges.Positions, w.wedgeHost = make([][3]float32, 0, len(w.points)), make([]int32, 0, len(w.points))
	flat := cosine(settings.Crease) - 1e-6
	var sharp []int32
	for p := range w.points {
		progress.at(p, len(w.points), 0.05, 0.1)
		sharp = s.pair(&w.points[p], flat, sharp)
	}
	s.keepCreases(sharp)
	for p := range w.points {
		progress.at(p, len(w.points), 0.1, 0.15)
		s.classify(&w.points[p])
	}
	for i := range w.faces {
		f := &w.faces[i]
		f.wedge[0], f.wedge[1], f.wedge[2] = s.wedges[f.spoke[0]], s.wedges[f.spoke[1]], s.wedges[f.spoke[2]]
	}
	w.pinCorners(flat)
}

// cosine is near enough to that of up to 180 degrees, and the same on every platform.
func cosine(degrees float64) float64 {
	square := float64(degrees * degrees)
	if degrees > 90 {
		return -cosine(180 - degrees)
	}
	return (32400 - float64(4*square)) / (32400 + square)
}

// pair finds the neighbour of each of a point's spokes, and adds those with a sharp edge to a list.
// An edge with over two faces, or two that are wound against each other, is a tangle.
func (s *survey) pair(p *point, flat float64, sharp []int32) []int32 {
	s.clock++
	ring, marks := s.spokes[p.start:p.end], s.marks
	for i, k := range ring {
		m := &marks[k.prev]
		if m.asPrev == s.clock {
			p.hold, s.points[k.prev].hold = Tangle, Tangle
		}
		m.asPrev, m.spoke = s.clock, p.start+int32(i)
	}
	for i, k := range ring {
		own, m := p.start+int32(i), &marks[k.next]
		if m.asPrev != s.clock {
			s.across[own], s.cut[own] = none, true
			continue
		}
		other := s.spokes[m.spoke].corner
		s.across[own], s.cut[own] = m.spoke, s.differ(k.corner, other)
		if k.point > k.next {
			continue
		}
		if a, b := s.firstNormal(k.corner), s.firstNormal(other); a.Dot(b) < flat && a != (vec{}) && b != (vec{}) || len(s.source.Normals) > 0 && s.hard(k.corner, other, flat) {
			sharp = append(sharp, own)
		}
	}
	return sharp
}

func (s *survey) differ(a, b corner) bool {
	return len(s.source.UVs) > 0 && s.source.UVs[s.wedge(a)] != s.source.UVs[s.wedge(b)]
}

// hard reports whether the source's normals at two corners part by over half the angle of a crease.
func (s *survey) hard(c, other corner, flat float64) bool {
	a, b := mesh.VecOf(s.source.Normals[s.wedge(c)]), mesh.VecOf(s.source.Normals[s.wedge(other)])
	return a.Dot(b) < math.Sqrt((1+flat)/2*a.Square()*b.Square())
}

// A network is sharp edges that hang together.
type network struct {
	parent       int32 // counted from 1
	edges, loose int32
	length       float64
}

// keepCreases cuts along the sharp edges, apart from networks that are tiny or ragged. Those are a scan's noise, or a coarse curve.
func (s *survey) keepCreases(edges []int32) {
	if len(edges) == 0 {
		return
	}
	nets, degrees := make([]network, len(s.points)), make([]int32, len(s.points))
	root := func(p int32) int32 {
		for ; nets[p].parent > 0; p = nets[p].parent - 1 {
			if above := nets[nets[p].parent-1].parent; above > 0 {
				nets[p].parent = above
			}
		}
		return p
	}
	for _, i := range edges {
		k := s.spokes[i]
		if a, b := root(k.point), root(k.next); a != b {
			nets[b].parent = a + 1
		}
		degrees[k.point]++
		degrees[k.next]++
	}
	for _, i := range edges {
		k := s.spokes[i]
		net := &nets[root(k.point)]
		net.edges, net.length = net.edges+1, net.length+s.points[k.point].at.Sub(s.points[k.next].at).Len()
		for _, p := range [...]int32{k.point, k.next} {
			if degrees[p] == 1 && !slices.Contains(s.across[s.points[p].start:s.points[p].end], none) {
				net.loose++
			}
		}
	}
	for _, i := range edges {
		if net := nets[root(s.spokes[i].point)]; net.length >= shortestCrease*s.size && net.edges >= edgesPerLooseEnd*net.loose {
			s.cut[i], s.cut[s.spokeAt(s.spokes[s.across[i]].corner.before())] = true, true
		}
	}
}

// classify splits a point's ring into wedges, and holds it by the lines that meet there.
func (s *survey) classify(p *point) {
	made := len(s.wedgeHost)
	for i := p.start; i < p.end; i++ {
		if s.wedges[i] == none {
			s.sweep(i, p.end-p.start)
		}
	}
	if len(s.wedgeHost) == made+1 && len(s.source.UVs) == 0 && !slices.Contains(s.cut[p.start:p.end], true) {
		return
	}
	borders, seams, ends := 0, 0, 0
	for i := p.start; i < p.end; i++ {
		switch k, other := s.spokes[i], s.across[i]; {
		case other == none:
			p.line[0], s.points[k.next].line[1] = k.next, k.point
			borders++
		case s.wedges[other] != s.wedges[i]:
			p.line[seams&1] = k.next
			seams++
		case s.cut[i] || len(s.source.UVs) > 0 && s.differ(k.corner.after(), s.spokes[other].corner.before()):
			ends++
		}
	}
	switch made = len(s.wedgeHost) - made; {
	case made <= 1 && borders+seams+ends == 0:
	case made == 1 && borders == 1 && ends == 0:
		p.hold = max(p.hold, Outline)
	case made == 2 && seams == 2 && borders+ends == 0:
		p.hold = max(p.hold, Seam)
	case seams+ends == 0: // fans that only touch
		p.hold = Tangle
	default:
		p.hold = max(p.hold, Junction)
	}
}

// sweep gives a spoke, and those after it up to a cut, one wedge.
func (s *survey) sweep(first, most int32) {
	last, length := first, int32(1)
	for ; s.wedges[last] == none && length < most && !s.cut[last] && s.across[last] != first; length++ {
		last = s.across[last]
	}
	wedge, made, source := s.wedges[last], &s.web.wedges, s.source
	if k := s.spokes[first]; wedge == none {
		wedge, s.wedgeHost = int32(len(s.wedgeHost)), append(s.wedgeHost, k.point)
		made.Positions = append(made.Positions, source.Positions[s.wedge(k.corner)])
		if len(source.UVs) > 0 {
			made.UVs = append(made.UVs, source.UVs[s.wedge(k.corner)])
		}
		if len(source.Normals) > 0 {
			made.Normals = append(made.Normals, [3]float32{})
		}
	}
	for i := first; length > 0 && s.wedges[i] == none; i, length = s.across[i], length-1 {
		if s.wedges[i] = wedge; len(source.Normals) > 0 {
			made.Normals[wedge] = mesh.VecOf(made.Normals[wedge]).Add(mesh.VecOf(source.Normals[s.wedge(s.spokes[i].corner)])).Floats()
		}
	}
}

// straightness returns the cosine of the turn that a point's line takes there, or 1 if it is on none.
func (w *web) straightness(p *point) float64 {
	if p.hold != Outline && p.hold != Seam {
		return 1
	}
	return p.at.Sub(w.points[p.line[0]].at).Unit().Dot(w.points[p.line[1]].at.Sub(p.at).Unit())
}

// pinCorners holds the points where a line takes a sharp turn, unless it is ragged there.
func (w *web) pinCorners(flat float64) {
	const smooth, straight = 0.9, 0.9999
	var corners []*point
	for i := range w.points {
		p := &w.points[i]
		if w.straightness(p) >= flat {
			continue
		}
		a, b := &w.points[p.line[0]], &w.points[p.line[1]]
		long := min(a.at.Sub(p.at).Len(), b.at.Sub(p.at).Len()) > shortestCrease*w.size
		if long || min(w.straightness(a), w.straightness(b)) > smooth || max(w.straightness(a), w.straightness(b)) > straight && p.hold == Outline {
			corners = append(corners, p)
		}
	}
	for _, p := range corners {
		p.hold = Junction
	}
}

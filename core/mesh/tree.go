package mesh

import "math"

// A Tree finds the triangle that is nearest to a place. It is boxes within boxes.
type Tree struct {
	mesh      *Mesh
	nodes     []node
	triangles []int32
	last      int32 // the latest answer, which the next is likely to be near
	stack     []pending
}

// A node has triangles, or if it has no count, the two nodes from first on.
type node struct {
	Box
	first, count int32
}

type pending struct {
	node   int32
	square float64
}

// A Foot is a place on a triangle, as shares of its corners.
type Foot struct {
	Triangle int32
	Shares   Vec
	// Normal is the way from there to the place that was asked about, or the other way.
	Normal Vec
	square float64
}

// NewTree calls pause after every few triangles. The mesh must then stay as it is.
func NewTree(m *Mesh, pause func()) *Tree {
	const leaf, between = 4, 1024
	t := &Tree{mesh: m, triangles: make([]int32, m.Triangles()), nodes: append(make([]node, 0, m.Triangles()), node{count: int32(m.Triangles())})}
	centres, work := make([][3]float32, m.Triangles()), 0
	for i := range centres {
		a, b, c := m.Corners(i)
		if t.triangles[i], centres[i] = int32(i), a.Add(b).Add(c).Times(1.0/3).Floats(); i%between == 0 {
			pause()
		}
	}
	for i := 0; i < len(t.nodes); i++ {
		if n := t.nodes[i]; n.count > leaf {
			lower := split(t.triangles[n.first:][:n.count], centres[n.first:][:n.count])
			t.nodes[i].first, t.nodes[i].count = int32(len(t.nodes)), 0
			t.nodes = append(t.nodes, node{first: n.first, count: lower}, node{first: n.first + lower, count: n.count - lower})
			if work += int(n.count); work > 16*between {
				work = 0
				pause()
			}
		}
	}
	for i := len(t.nodes) - 1; i >= 0; i-- {
		if t.bound(&t.nodes[i]); i%between == 0 {
			pause()
		}
	}
	return t
}

// split sorts triangles by the middle of the longest side of their centres' box, and returns how many come first.
func split(triangles []int32, centres [][3]float32) (lower int32) {
	box := NoBox
	for i := range centres {
		box.Take(VecOf(centres[i]))
	}
	size, middle, axis := box.High.Sub(box.Low).Floats(), box.Middle().Floats(), 0
	for other := range size {
		if size[other] > size[axis] {
			axis = other
		}
	}
	for i := range centres {
		if centres[i][axis] < middle[axis] {
			triangles[i], triangles[lower], centres[i], centres[lower] = triangles[lower], triangles[i], centres[lower], centres[i]
			lower++
		}
	}
	if lower == 0 || int(lower) == len(centres) {
		return int32(len(centres) / 2)
	}
	return lower
}

func (t *Tree) bound(n *node) {
	if n.Box = NoBox; n.count == 0 {
		for _, child := range t.nodes[n.first:][:2] {
			n.Take(child.Low)
			n.Take(child.High)
		}
		return
	}
	for _, triangle := range t.triangles[n.first:][:n.count] {
		for _, v := range t.mesh.Indices[3*triangle:][:3] {
			n.Take(VecOf(t.mesh.Positions[v]))
		}
	}
}

// mostVisits ends a search among triangles that all overlap, with the best so far.
const mostVisits = 1000

// Nearest returns the foot of a place on the mesh.
func (t *Tree) Nearest(p Vec) Foot {
	best, stack := Foot{Triangle: t.last, Shares: Vec{X: 1}, square: math.Inf(1)}, append(t.stack[:0], pending{})
	t.approach(&best, p, t.last)
	for visits := 0; len(stack) > 0 && visits < mostVisits; visits++ {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch n := &t.nodes[top.node]; {
		case top.square >= best.square:
		case n.count > 0:
			for _, triangle := range t.triangles[n.first:][:n.count] {
				t.approach(&best, p, triangle)
			}
		default:
			near, far := pending{n.first, t.nodes[n.first].square(p)}, pending{n.first + 1, t.nodes[n.first+1].square(p)}
			if near.square > far.square {
				near, far = far, near
			}
			if far.square < best.square {
				stack = append(stack, far)
			}
			stack = append(stack, near)
		}
	}
	t.last, t.stack, best.Normal = best.Triangle, stack, best.Normal.Unit()
	return best
}

// approach makes a triangle's foot the best, if it is nearer.
func (t *Tree) approach(best *Foot, p Vec, triangle int32) {
	a, b, c := t.mesh.Corners(int(triangle))
	normal := Normal(a, b, c)
	a, b, c = a.Sub(p), b.Sub(p), c.Sub(p)
	area, height := normal.Square(), normal.Dot(a)
	if height*height > best.square*area {
		return
	}
	sides := Vec{b.Cross(c).Dot(normal), c.Cross(a).Dot(normal), a.Cross(b).Dot(normal)}
	if sides.X > 0 && sides.Y > 0 && sides.Z > 0 {
		best.Triangle, best.Shares, best.Normal, best.square = triangle, sides.Times(1/(sides.X+sides.Y+sides.Z)), normal, height*height/area
		return
	}
	if sides.Z <= 0 {
		best.approachEdge(triangle, a, b, Vec{X: 1}, Vec{Y: 1})
	}
	if sides.X <= 0 {
		best.approachEdge(triangle, b, c, Vec{Y: 1}, Vec{Z: 1})
	}
	if sides.Y <= 0 {
		best.approachEdge(triangle, c, a, Vec{Z: 1}, Vec{X: 1})
	}
}

// approachEdge takes ends that are measured from the place, and their shares.
func (f *Foot) approachEdge(triangle int32, from, to, fromShares, toShares Vec) {
	share := Vec{}.Along(from, to)
	if way := from.Towards(to, share); way.Square() < f.square {
		f.Triangle, f.Shares, f.Normal, f.square = triangle, fromShares.Towards(toShares, share), way, way.Square()
	}
}

// At returns a place on a triangle.
func (m *Mesh) At(triangle int32, shares Vec) Vec {
	a, b, c := m.Corners(int(triangle))
	return a.Times(shares.X).Add(b.Times(shares.Y)).Add(c.Times(shares.Z))
}

package lod

import "github.com/collapselab/collapselab/core/mesh"

type vec = mesh.Vec

const none = -1

// crowd is the most faces that a point may have and still take part in a move, which bounds the work of one.
// The hub of a wheel waits until its rim has thinned.
const crowd = 64

// A web is the one structure that all methods work on: points, each with a ring of the faces round it.
// Where the surface has a seam, a point has several wedges, which are the vertices of a [mesh.Mesh].
type web struct {
	points    []point
	faces     []face
	spokes    []spoke // all rings; one that outgrows its room moves to the end
	pointOf   []int32 // by vertex of the source
	wedges    mesh.Mesh
	wedgeHost []int32 // each wedge's point
	middle    vec
	size      float64

	marks []mark
	clock int32
	// The spokes of a move's points, by what becomes of their faces.
	kept, gone []spoke
	// What has gone so far, in order.
	removed []int32
	merges  []merge
}

type point struct {
	at         vec
	start, end int32 // of its ring
	age        int32 // the clock when it last changed
	// line has the two neighbours of a point on an outline, a seam or a crease.
	line [2]int32
	hold Hold
	room uint8 // for spokes from its start on, as far as a ring may need
}

type face struct {
	spoke  [3]int32 // the first is none once the face has gone
	wedge  [3]int32
	normal [3]float32 // as it was at first
}

// A corner is four times a face's number, plus its slot: 0, 1 or 2.
type corner int32

func (c corner) face() int32    { return int32(c >> 2) }
func (c corner) slot() int32    { return int32(c & 3) }
func after(slot int32) int32    { return 0b00_10_01 >> (2 * slot & 7) & 3 }
func before(slot int32) int32   { return 0b01_00_10 >> (2 * slot & 7) & 3 }
func (c corner) after() corner  { return c&^3 | corner(after(c.slot())) }
func (c corner) before() corner { return c&^3 | corner(before(c.slot())) }

// A spoke is a face as one of its points sees it.
type spoke struct {
	corner            corner
	point, next, prev int32
}

func (w *web) wedge(c corner) int32   { return w.faces[c.face()].wedge[c.slot()] }
func (w *web) spokeAt(c corner) int32 { return w.faces[c.face()].spoke[c.slot()] }
func (w *web) ring(p int32) []spoke   { return w.spokes[w.points[p].start:w.points[p].end] }

// newWeb joins triangles wherever positions are equal, and leaves out those that have the same one twice.
func newWeb(m *mesh.Mesh, s Settings, progress Progress) *web {
	w := &web{faces: make([]face, 0, m.Triangles())}
	numbers, count := m.Weld()
	w.pointOf, w.points, w.marks, w.clock = numbers, make([]point, count), make([]mark, count), int32(count)
	for i, p := range numbers {
		w.points[p].at, w.points[p].age = mesh.VecOf(m.Positions[i]), p
	}
	for _, v := range m.Indices {
		w.points[numbers[v]].end++
	}
	w.spokes = make([]spoke, len(m.Indices), len(m.Indices)*7/4)
	for p, used := 0, int32(0); p < count; p++ {
		own := &w.points[p]
		own.start, own.end, own.room, used = used, used, uint8(min(own.end, 255)), used+own.end
	}
	for t := range m.Triangles() {
		progress.at(t, m.Triangles(), 0, 0.05)
		at := m.Indices[3*t:][:3]
		a, b, c := numbers[at[0]], numbers[at[1]], numbers[at[2]]
		if a == b || b == c || c == a {
			continue
		}
		pa, pb, pc, first := &w.points[a], &w.points[b], &w.points[c], corner(4*len(w.faces))
		w.faces = w.faces[:len(w.faces)+1]
		f, normal := &w.faces[first.face()], mesh.Normal(pa.at, pb.at, pc.at).Unit()
		f.spoke[0], f.spoke[1], f.spoke[2] = pa.end, pb.end, pc.end
		f.wedge[0], f.wedge[1], f.wedge[2] = int32(at[0]), int32(at[1]), int32(at[2])
		f.normal[0], f.normal[1], f.normal[2] = float32(normal.X), float32(normal.Y), float32(normal.Z)
		w.spokes[pa.end], w.spokes[pb.end], w.spokes[pc.end] = spoke{first, a, b, c}, spoke{first + 1, b, c, a}, spoke{first + 2, c, a, b}
		pa.end, pb.end, pc.end = pa.end+1, pb.end+1, pc.end+1
	}
	w.measure()
	w.findFeatures(m, s, progress)
	w.lock(s.Locks, progress)
	return w
}

// measure finds the box round the points that have faces.
func (w *web) measure() {
	box := mesh.NoBox
	for i := range w.points {
		if p := &w.points[i]; p.end > p.start {
			box.Take(p.at)
		}
	}
	w.middle, w.size = box.Middle(), box.Size()
}

// firstNormal returns the unit normal that a corner's face had in the original.
func (w *web) firstNormal(c corner) vec {
	n := &w.faces[c.face()].normal
	return vec{X: float64(n[0]), Y: float64(n[1]), Z: float64(n[2])}
}

// normal returns a face's as it is now, with twice its area as the length.
func (w *web) normal(s spoke) vec {
	return mesh.Normal(w.points[s.point].at, w.points[s.next].at, w.points[s.prev].at)
}

// Package lod makes levels of detail. [Record] takes a mesh apart one cheap operation at a time, by one of four methods,
// and the [Recording] then gives any level at once, with its error and its morph to another.
package lod

import (
	"errors"

	"github.com/collapselab/collapselab/core/mesh"
)

// Methods lists their names. The first is the best.
var Methods = []string{"quadric", "edge", "vertex", "face"}

// Settings say how to simplify.
type Settings struct {
	Method string `json:"method"`
	// Crease is the angle between two faces, in degrees, above which their edge is kept sharp.
	Crease float64 `json:"crease"`
	Locks  []Lock  `json:"locks,omitempty"`
}

// A Progress, unless it is nil, is told every few milliseconds what share of the work is done.
type Progress func(done float64)

func (p Progress) at(i, count int, from, to float64) {
	if i&511 == 0 && p != nil {
		p(from + (to-from)*float64(i)/float64(count))
	}
}

// A method says what operations a point offers, and what each costs for a model whose size is 1.
type method interface {
	offer(moves []move, ring []spoke) []move
	// moved learns of an operation, and says whether the offers of the points round it may have become cheaper.
	moved(m *move) (neighboursChange bool)
}

func newMethod(name string, w *web, progress Progress) method {
	switch name {
	case "vertex":
		return &vertexRemoval{classic{web: w}}
	case "edge":
		return &edgeCollapse{classic{web: w}}
	case "face":
		return &faceContraction{classic{web: w}}
	default:
		return newQuadrics(w, progress)
	}
}

// A simplifier makes the cheapest move that is allowed, again and again.
type simplifier struct {
	*web
	method method
	queue  *queue
	plans  []plan
	moves  []move
}

// A plan is the move that a point is queued for. It holds while neither end changes.
type plan struct {
	move
	made int32
}

// Record simplifies a mesh that has passed its Check, as far as it goes.
func Record(m *mesh.Mesh, settings Settings, progress Progress) (*Recording, error) {
	w := newWeb(m, settings, progress)
	if len(w.faces) == 0 {
		return nil, errors.New("every triangle of the model has two corners in one place")
	}
	indices := make([][3]int32, len(w.faces))
	for i := range w.faces {
		indices[i] = w.faces[i].wedge
	}
	w.removed, w.merges = make([]int32, 0, len(w.faces)), make([]merge, 0, len(w.wedgeHost))
	s := simplifier{web: w, method: newMethod(settings.Method, w, progress), queue: newQueue(len(w.points)), plans: make([]plan, len(w.points))}
	for p := range w.points {
		progress.at(p, len(w.points), 0.2, 0.3)
		s.enqueue(int32(p))
	}
	steps := append(make([]Step, 0, len(w.points)), Step{uint32(len(w.wedgeHost)), uint32(len(w.faces)), 0})
	for m := s.next(); m != nil; m = s.next() {
		progress.at(len(steps), len(w.points), 0.3, 1)
		steps = append(steps, Step{Cost: float32(max(m.cost, 0))})
		s.perform(m)
		steps[len(steps)-1].Vertices, steps[len(steps)-1].Triangles = uint32(len(w.wedgeHost)-len(w.merges)), uint32(len(w.faces)-len(w.removed))
	}
	return w.recording(settings, indices, steps), nil
}

// offers returns the moves of a point, which last until the next call.
func (s *simplifier) offers(p int32) []move {
	ring := s.ring(p)
	if len(ring) == 0 || len(ring) > crowd {
		return nil
	}
	s.moves = s.method.offer(s.moves[:0], ring)
	return s.moves
}

func cheapest(moves []move) *move {
	best := &moves[0]
	for i := 1; i < len(moves); i++ {
		if moves[i].cost < best.cost {
			best = &moves[i]
		}
	}
	return best
}

func (s *simplifier) enqueue(p int32) {
	if moves := s.offers(p); len(moves) > 0 {
		s.plan(p, cheapest(moves))
	}
}

func (s *simplifier) plan(p int32, m *move) {
	s.plans[p].move, s.plans[p].made = *m, s.clock
	s.queue.put(p, rank(m.cost))
}

// next returns the move to make, or nil. A point whose offer has become dearer goes back in the queue,
// and one that has none stays out until something near it changes.
func (s *simplifier) next() *move {
	for p := s.queue.pop(); p != none; p = s.queue.pop() {
		if plan := &s.plans[p]; plan.also == none && max(s.points[plan.from].age, s.points[plan.to].age) <= plan.made && s.try(&plan.move) {
			return &plan.move
		}
		for moves := s.offers(p); len(moves) > 0; moves = moves[1:] {
			m := cheapest(moves)
			if rank(m.cost) > s.queue.due {
				s.plan(p, m)
				break
			}
			if s.try(m) {
				return m
			}
			*m = moves[0]
		}
	}
	return nil
}

// try judges a move as it would be stored.
func (s *simplifier) try(m *move) bool {
	m.at = m.at.Rounded()
	return s.allows(m)
}

func (s *simplifier) perform(m *move) {
	s.apply(m)
	to, all := m.to, s.method.moved(m)
	s.queue.remove(m.from)
	s.enqueue(to)
	for _, k := range s.ring(to) {
		if all || !s.queue.has(k.next) {
			s.enqueue(k.next)
		}
		if s.points[to].hold != Free && (all || !s.queue.has(k.prev)) { // then a neighbour may be no face's next
			s.enqueue(k.prev)
		}
	}
}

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

// A Progress is told every few milliseconds what share of the work is done. It may be nil.
type Progress func(done float64)

func (p Progress) at(i, count int, from, to float64) {
	if i&511 == 0 && p != nil {
		p(from + (to-from)*float64(i)/float64(count))
	}
}

// A method says what operations a point offers, and what each costs for a model whose size is 1.
type method interface {
	offer(offers []offer, ring []spoke) []offer
	// place says where a group that it has offered would go.
	place(g group) vec
	// moved learns of an operation, and says whether the offers of the points round it may have become cheaper.
	moved(g group) (neighboursChange bool)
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
	listed []offer
	move   move // that is being tried
}

// A plan is the offer that a point is queued for. It holds while neither end changes.
type plan struct {
	offer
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
	for s.choose() {
		progress.at(len(steps), len(w.points), 0.3, 1)
		s.perform()
		steps = append(steps, Step{uint32(len(w.wedgeHost) - len(w.merges)), uint32(len(w.faces) - len(w.removed)), float32(max(s.move.cost, 0))})
	}
	return w.recording(settings, indices, steps), nil
}

// offers returns those of a point, with the cheapest in front. They last until the next call.
func (s *simplifier) offers(p int32) []offer {
	ring := s.ring(p)
	if len(ring) == 0 || len(ring) > crowd {
		return nil
	}
	s.listed = s.method.offer(s.listed[:0], ring)
	return promoteCheapest(s.listed)
}

func promoteCheapest(offers []offer) []offer {
	best := 0
	for i := 1; i < len(offers); i++ {
		if offers[i].cost < offers[best].cost {
			best = i
		}
	}
	if best > 0 {
		offers[0], offers[best] = offers[best], offers[0]
	}
	return offers
}

func (s *simplifier) enqueue(p int32) {
	if offers := s.offers(p); len(offers) > 0 {
		s.plan(p, offers[0])
	}
}

func (s *simplifier) plan(p int32, o offer) {
	s.plans[p] = plan{o, s.clock}
	s.queue.put(p, rank(o.cost))
}

// choose finds the move to make, if there is one. A point whose offer has become dearer goes back in the queue,
// and one that has none stays out until something near it changes.
func (s *simplifier) choose() bool {
	for p := s.queue.pop(); p != none; p = s.queue.pop() {
		if plan := &s.plans[p]; plan.also == none && max(s.points[plan.from].age, s.points[plan.to].age) <= plan.made && s.try(plan.offer) {
			return true
		}
		for offers := s.offers(p); len(offers) > 0; offers = promoteCheapest(offers[1:]) {
			if rank(offers[0].cost) > s.queue.due {
				s.plan(p, offers[0])
				break
			}
			if s.try(offers[0]) {
				return true
			}
		}
	}
	return false
}

// try judges a move as it would be stored.
func (s *simplifier) try(o offer) bool {
	s.move.offer, s.move.at = o, s.method.place(o.group).Rounded()
	return s.allows(&s.move)
}

func (s *simplifier) perform() {
	s.apply(&s.move)
	to, all := s.move.to, s.method.moved(s.move.group)
	s.queue.remove(s.move.from)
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

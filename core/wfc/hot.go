package wfc

// The two loops that most runs spend their time in. Go does not unroll loops, so they are compiled once
// for each number of words in a Set, which is the length of a width, and a set is held as four numbers.

type width interface {
	[1]byte | [2]byte | [3]byte | [4]byte
}

// load returns a set of some words from a place in a slice, filled up with zeros.
func load(words int, from []uint64, at int) (q quad) {
	if q.a = from[at]; words > 1 {
		q.b = from[at+1]
	}
	if words > 2 {
		q.c = from[at+2]
	}
	if words > 3 {
		q.d = from[at+3]
	}
	return q
}

func (q quad) store(words int, to []uint64, at int) {
	if to[at] = q.a; words > 1 {
		to[at+1] = q.b
	}
	if words > 2 {
		to[at+2] = q.c
	}
	if words > 3 {
		to[at+3] = q.d
	}
}

func (q quad) and(r quad) quad { return quad{q.a & r.a, q.b & r.b, q.c & r.c, q.d & r.d} }

func (q quad) equals(r quad) bool { return (q.a^r.a)|(q.b^r.b)|(q.c^r.c)|(q.d^r.d) == 0 }

// entry returns where a set belongs in the memo. Another may be there.
func (m *memo) entry(q quad) int {
	const k = 0x9e3779b97f4a7c15
	return int(((q.a+q.b*0xff51afd7ed558ccd+q.c*0xc4ceb9fe1a85ec53+q.d*0x94d049bb133111eb)*k)>>(m.shift&63)) * m.stride
}

// reviseByTable is propagate's inner loop, for few options. The trail must have room.
func reviseByTable[W width](s *Solver, limit int) {
	var w W
	words, t, graph := len(w), &s.trail, s.problem.Graph
	for ; limit > 0 && t.head < len(t.cells); limit-- {
		cell := int(t.cells[t.head])
		t.head++
		s.queued[cell] = 0
		options := load(words, s.wave, cell*words)
		entry := s.memo.entry(options)
		if !options.equals(load(words, s.memo.entries, entry+1)) {
			s.memo.fill(entry, s.Options(cell))
		}
		wave, entries, row := s.wave, s.memo.entries, entry+1+words
		for _, l := range graph.links[graph.first[cell]:graph.first[cell+1]] {
			far, side := int(l.to), int(l.side)
			had := load(words, wave, far*words)
			keeps := had.and(load(words, entries, row+side*words))
			if keeps.equals(had) {
				continue
			}
			if keeps.store(words, wave, far*words); s.queued[far] == 0 {
				tail := len(t.cells)
				t.resize(tail+1, words)
				t.cells[tail], s.queued[far] = int32(far), 1
				had.store(words, t.before, tail*words)
			}
			if keeps.equals(quad{}) {
				s.event.Emptied = far
				return
			}
		}
	}
}

func rerankByMemo[W width](s *Solver, cells []int32) {
	var w W
	words := len(w)
	for _, cell := range cells {
		options := load(words, s.wave, int(cell)*words)
		entry := s.memo.entry(options)
		if !options.equals(load(words, s.memo.entries, entry+1)) {
			s.memo.fill(entry, s.Options(int(cell)))
		}
		if s.memo.entries[entry] == unmeasured {
			s.memo.entries[entry] = s.measure(s.Options(int(cell)))
		}
		s.agenda.set(int(cell), s.bases[cell]|s.memo.entries[entry])
	}
}

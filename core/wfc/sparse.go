package wfc

import "math/bits"

// sparse is what propagation keeps when there are too many options for tables.
type sparse struct {
	// sources has, for a cell in the queue, the link by which all its losses came, or noSource.
	sources        []link
	pieces         []piece
	options, spare []int32
}

var noSource = link{-1, -1}

func newSparse(r *Rules, cells int) sparse {
	return sparse{make([]link, cells), make([]piece, r.words), make([]int32, r.options), make([]int32, r.options)}
}

func (p *sparse) forgetSource(cell int32) {
	if p.sources != nil {
		p.sources[cell] = noSource
	}
}

// reviseByClass is reviseByTable for many options. It starts from whichever are fewer: those that went, or those that are left.
func reviseByClass(s *Solver, limit int) {
	t, p, classes := &s.trail, &s.sparse, s.problem.Rules.classes
	for ; limit > 0 && t.head < len(t.cells); limit-- {
		cell := t.cells[t.head]
		options, source := s.Options(int(cell)), p.sources[cell]
		listed := p.difference(t.before[t.head*s.words:][:s.words], options)
		s.queued[cell] = 0
		t.head++
		afresh := len(listed) == 0 || options.fewerThan(len(listed)-s.words)
		if afresh {
			clear(s.scratch)
			listed = p.difference(options, s.scratch)
		}
		for _, l := range s.problem.Graph.linksOf(cell) {
			if l == source { // what that neighbour took away, it did not need
				continue
			}
			c, far := &classes[l.side], s.Options(int(l.to))
			if afresh {
				if c.allowed(s.scratch, listed); !far.Within(s.scratch) && !s.narrow(l.to, s.scratch) {
					return
				}
				continue
			}
			if s.event.Action == Started && !far.Within(c.viable) && !s.narrow(l.to, c.viable) {
				return
			}
			from, joins := noSource, s.queued[l.to] == 0
			if joins {
				s.enqueue(l.to, far)
				from = link{cell, l.side ^ 1}
			}
			if c.subtract(far, listed, options, p.spare) {
				if p.sources[l.to] = from; far.First() < 0 {
					s.event.Emptied = int(l.to)
					return
				}
			} else if joins {
				s.queued[l.to] = 0
				t.resize(len(t.cells)-1, s.words)
			}
		}
	}
}

// difference returns the options of one set that another lacks, until the next call.
// It does without the jumps that a loop over each word's bits would guess wrong.
func (p *sparse) difference(all, except Set) []int32 {
	pieces, count, total := p.pieces, 0, 0
	except = except[:len(all)]
	for i, word := range all {
		word &^= except[i]
		pieces[count] = piece{i, word}
		count, total = count+int((word|-word)>>63), total+bits.OnesCount64(word)
	}
	options, at := p.options[:total], 0
	for i := range options {
		next := &pieces[at]
		options[i] = int32(next.word<<6 | bits.TrailingZeros64(next.bits))
		next.bits &= next.bits - 1
		at += 1 - int((next.bits|-next.bits)>>63)
	}
	return options
}

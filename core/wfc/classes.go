package wfc

import (
	"encoding/binary"
	"math/bits"
)

// classes are the rules for many options. On each side, the far options that depend on the same near
// options form a class, which goes when the last of those goes. For patterns, a class is a face.
type classes struct {
	first  [][]int32 // by side and near option: where its classes start in all
	all    []class
	pieces []piece
}

// A class has two runs of pieces: the near options that it needs one of, and then its members.
type class struct{ needs, members, end int32 }

// A piece is the part of a sparse Set that lies in one word.
type piece struct {
	word int
	bits uint64
}

func (c *classes) addPieces(s Set) (end int32) {
	for i, word := range s {
		if word != 0 {
			c.pieces = append(c.pieces, piece{i, word})
		}
	}
	return int32(len(c.pieces))
}

func newClasses(r *Rules) *classes {
	c, needs, members := &classes{}, NewSet(r.options), NewSet(r.options)
	for _, relation := range r.bySide {
		matchesOf := make([][]byte, r.options) // by far option, packed to serve as a map key
		for i, m := range relation {
			for _, far := range m.Far {
				matchesOf[far] = binary.LittleEndian.AppendUint32(matchesOf[far], uint32(i))
			}
		}
		alike := map[string][]int{}
		for far, matches := range matchesOf {
			alike[string(matches)] = append(alike[string(matches)], far)
		}
		supported := make([][]class, r.options)
		for far, matches := range matchesOf {
			if alike[string(matches)][0] != far {
				continue
			}
			clear(needs)
			for rest := matches; len(rest) > 0; rest = rest[4:] {
				needs.Add(relation[binary.LittleEndian.Uint32(rest)].Near...)
			}
			clear(members)
			members.Add(alike[string(matches)]...)
			k := class{needs: int32(len(c.pieces))}
			k.members, k.end = c.addPieces(needs), c.addPieces(members)
			for near := range needs.All() {
				supported[near] = append(supported[near], k)
			}
		}
		first := []int32{int32(len(c.all))}
		for _, list := range supported {
			c.all = append(c.all, list...)
			first = append(first, int32(len(c.all)))
		}
		c.first = append(c.first, first)
	}
	return c
}

// allowed writes what some options allow on a side.
func (c *classes) allowed(far Set, side int32, options []int32) {
	clear(far)
	for _, option := range options {
		for _, k := range c.all[c.first[side][option]:c.first[side][option+1]] {
			for _, p := range c.pieces[k.members:k.end] {
				far[p.word] |= p.bits
			}
		}
	}
}

// reviseByClass is reviseByTable for many options. It starts from whichever are fewer: those that went, or those that are left.
func reviseByClass(s *Solver, limit int) {
	t, c := &s.trail, s.problem.Rules.classes
	for ; limit > 0 && t.head < len(t.cells); limit-- {
		cell := t.cells[t.head]
		options, before := s.Options(int(cell)), t.before[t.head*s.words:][:s.words]
		s.queued[cell] = 0
		t.head++
		listed, left := s.listed[:0], 0
		for i, word := range options {
			left += bits.OnesCount64(word)
			listed = appendOptions(listed, i, before[i]&^word)
		}
		afresh := len(listed) == 0 || left <= len(listed)
		if afresh {
			listed = listed[:0]
			for i, word := range options {
				listed = appendOptions(listed, i, word)
			}
		}
		s.listed = listed
		for _, l := range s.problem.Graph.linksOf(cell) {
			if !afresh {
				s.subtract(c, l, options)
			} else if c.allowed(s.scratch, l.side, listed); !s.Options(int(l.to)).Within(s.scratch) {
				s.narrow(l.to, s.scratch)
			}
			if s.event.Contradiction() {
				return
			}
		}
	}
}

func appendOptions(list []int32, index int, word uint64) []int32 {
	for ; word != 0; word &= word - 1 {
		list = append(list, int32(index<<6|bits.TrailingZeros64(word)))
	}
	return list
}

// subtract takes from a neighbour the classes that needed the listed options, and have none among those left.
func (s *Solver) subtract(c *classes, l link, left Set) {
	far, first, thinned := s.Options(int(l.to)), c.first[l.side], false
	for _, option := range s.listed {
		for _, k := range c.all[first[option]:first[option+1]] {
			var support uint64
			for i := k.needs; i < k.members && support == 0; i++ {
				support = left[c.pieces[i].word] & c.pieces[i].bits
			}
			for i := k.members; i < k.end && support == 0; i++ {
				if p := c.pieces[i]; far[p.word]&p.bits != 0 {
					if !thinned && s.queued[l.to] == 0 {
						s.enqueue(l.to, far)
					}
					far[p.word], thinned = far[p.word]&^p.bits, true
				}
			}
		}
	}
	if thinned && far.First() < 0 {
		s.event.Emptied = int(l.to)
	}
}

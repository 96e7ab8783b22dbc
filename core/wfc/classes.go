package wfc

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/breath"
)

// classes are the rules for many options. On each side, the far options that depend on the same near
// options form a class, which goes when the last of those goes. For patterns, a class is a face.
type classes struct {
	// supports starts with the first of every near option, which for a pattern is the only one.
	supports []support
	rests    []rest
	// partners has, by near option, the one far option that depends on it, if on nothing else; or shared.
	partners []int32
	// viable has the far options that are in a class. The others are dead ends, which step 0 removes.
	viable Set
}

const shared = math.MinInt32

// A support is a class as one of its near options sees it: the near options that it needs one of, and its members.
// Most lie in a few words, which are at hand without a loop.
type support struct {
	needs, members         [atHand]uint64
	needsWord, membersWord [atHand]uint16
	rest, next             int32 // its further pieces, and the option's next support; or 0
}

const atHand = 3

type rest struct{ needs, members []piece }

// A piece is the part of a sparse Set that lies in one word.
type piece struct {
	word int
	bits uint64
}

// split puts a set's first pieces at hand, and returns the others.
func split(s Set, bits *[atHand]uint64, words *[atHand]uint16) (others []piece) {
	count := 0
	for i, word := range s {
		if word != 0 && count < atHand {
			bits[count], words[count], count = word, uint16(i), count+1
		} else if word != 0 {
			others = append(others, piece{i, word})
		}
	}
	return others
}

func newClasses(options int, relation Relation) classes {
	c := classes{make([]support, options), make([]rest, 1), slices.Repeat([]int32{shared}, options), NewSet(options)}
	matchesOf := make([][]byte, options) // by far option, packed to serve as a map key
	for i, m := range relation {
		for _, far := range m.Far {
			matchesOf[far] = binary.LittleEndian.AppendUint32(matchesOf[far], uint32(i))
		}
	}
	alike := map[string][]int{}
	for far, matches := range matchesOf {
		alike[string(matches)] = append(alike[string(matches)], far)
	}
	needs, members := NewSet(options), NewSet(options)
	for far, matches := range matchesOf {
		if alike[string(matches)][0] != far {
			continue
		}
		breath.Take()
		clear(needs)
		clear(members)
		for left := matches; len(left) > 0; left = left[4:] {
			needs.Add(relation[binary.LittleEndian.Uint32(left)].Near...)
		}
		members.Add(alike[string(matches)]...)
		c.add(needs, members)
	}
	return c
}

func (c *classes) add(needs, members Set) {
	var k support
	if more := (rest{split(needs, &k.needs, &k.needsWord), split(members, &k.members, &k.membersWord)}); more.needs != nil || more.members != nil {
		k.rest, c.rests = int32(len(c.rests)), append(c.rests, more)
	}
	if needs.First() >= 0 {
		c.viable.Unite(members)
	}
	pair := needs.Count() == 1 && members.Count() == 1
	for near := range needs.All() {
		if k.next, c.partners[near] = 0, shared; c.supports[near].members[0] != 0 {
			k.next, c.supports = int32(len(c.supports)), append(c.supports, c.supports[near])
		} else if pair {
			c.partners[near] = int32(members.First())
		}
		c.supports[near] = k
	}
}

// allowed writes what some options allow.
func (c *classes) allowed(far Set, options []int32) {
	clear(far)
	for _, index := range options {
		for more := true; more; more = index != 0 {
			k := &c.supports[index]
			far[k.membersWord[0]] |= k.members[0]
			far[k.membersWord[1]] |= k.members[1]
			far[k.membersWord[2]] |= k.members[2]
			for _, p := range c.rests[k.rest].members {
				far[p.word] |= p.bits
			}
			index = k.next
		}
	}
}

// subtract takes from a neighbour the classes that needed some options, and have none among those left.
// It reports whether the neighbour lost any. Spare is room for as many options.
func (c *classes) subtract(far Set, gone []int32, left Set, spare []int32) bool {
	var lost uint64
	count := 0
	for _, option := range gone { // the partners go without a jump, which could not be guessed
		partner := uint32(c.partners[option])
		word, isShared := &far[partner<<1>>7], uint64(partner>>31)
		taken := *word & ((1 - isShared) << (partner & 63))
		lost, *word, spare[count] = lost|taken, *word^taken, option
		count += int(isShared)
	}
	return count > 0 && c.subtractShared(far, spare[:count], left) || lost != 0
}

func (c *classes) subtractShared(far Set, gone []int32, left Set) bool {
	var lost uint64
	take := func(word int, bits uint64) { lost, far[word] = lost|far[word]&bits, far[word]&^bits }
	for _, index := range gone {
		for {
			k := &c.supports[index]
			held := left[k.needsWord[0]]&k.needs[0] | left[k.needsWord[1]]&k.needs[1] | left[k.needsWord[2]]&k.needs[2]
			if held == 0 && k.rest != 0 {
				more := &c.rests[k.rest]
				for i := 0; held == 0 && i < len(more.needs); i++ {
					held = left[more.needs[i].word] & more.needs[i].bits
				}
				for i := 0; held == 0 && i < len(more.members); i++ {
					take(more.members[i].word, more.members[i].bits)
				}
			}
			if held == 0 {
				if take(int(k.membersWord[0]), k.members[0]); k.members[1] != 0 {
					take(int(k.membersWord[1]), k.members[1])
					take(int(k.membersWord[2]), k.members[2])
				}
			}
			if index = k.next; index == 0 {
				break
			}
		}
	}
	return lost != 0
}

package wfc

import (
	"encoding/binary"
	"math/bits"
)

// classes is the supporter for many options. On each side, the far options that depend on the same
// near options form a class, which goes when the last of those goes. For patterns, a class is a face.
type classes struct {
	supported [][]*class // by near option
	viable    []uint64   // the row that a cell with every option allows
}

type class struct {
	needs   []piece // of a Set
	members []piece // of a row
}

// A piece is the part of a sparse bitset that lies in one word.
type piece struct {
	word int
	bits uint64
}

func addPiece(pieces []piece, word, option int) []piece {
	if len(pieces) == 0 || pieces[len(pieces)-1].word != word {
		pieces = append(pieces, piece{word: word})
	}
	pieces[len(pieces)-1].bits |= 1 << (option & 63)
	return pieces
}

func newClasses(r *Rules, sides []Relation) *classes {
	c := &classes{supported: make([][]*class, r.options), viable: r.newRow()}
	needs := NewSet(r.options)
	for side, relation := range sides {
		matchesOf := make([][]byte, r.options) // by far option, packed to serve as a map key
		for i, m := range relation {
			for _, far := range m.Far {
				if len(m.Near) > 0 {
					matchesOf[far] = binary.LittleEndian.AppendUint32(matchesOf[far], uint32(i))
					r.side(c.viable, side).Add(far)
				}
			}
		}
		found := map[string]*class{}
		for far, matches := range matchesOf {
			k := found[string(matches)]
			if k == nil {
				k = &class{}
				found[string(matches)] = k
				clear(needs)
				for rest := matches; len(rest) > 0; rest = rest[4:] {
					for _, near := range relation[binary.LittleEndian.Uint32(rest)].Near {
						needs.Add(near)
					}
				}
				for near := range needs.All() {
					k.needs = addPiece(k.needs, near>>6, near)
					c.supported[near] = append(c.supported[near], k)
				}
			}
			k.members = addPiece(k.members, side*r.words+far>>6, far)
		}
	}
	return c
}

// allowed starts from whichever is fewer: the options that are left, or those that went.
func (c *classes) allowed(row []uint64, before, now Set) {
	if left := now.Count(); left <= before.Count()-left {
		c.gather(row, now)
	} else {
		c.subtract(row, before, now)
	}
}

func (c *classes) gather(row []uint64, now Set) {
	clear(row)
	for option := range now.All() {
		for _, k := range c.supported[option] {
			for _, p := range k.members {
				row[p.word] |= p.bits
			}
		}
	}
}

func (c *classes) subtract(row []uint64, before, now Set) {
	copy(row, c.viable)
	for i, word := range before {
		for gone := word &^ now[i]; gone != 0; gone &= gone - 1 {
		nextClass:
			for _, k := range c.supported[i<<6|bits.TrailingZeros64(gone)] {
				for _, p := range k.needs {
					if now[p.word]&p.bits != 0 {
						continue nextClass
					}
				}
				for _, p := range k.members {
					row[p.word] &^= p.bits
				}
			}
		}
	}
}

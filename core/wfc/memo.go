package wfc

import "math/bits"

// A memo remembers what was worked out for the sets that were met last, since most come up again soon.
// An entry is the set's measure, the set, and the row of what it allows. One of zeros matches no cell that has an option.
type memo struct {
	entries []uint64
	stride  int
	shift   uint8
	tables  *byteTables
}

// unmeasured is in no measure, whose low bits are 0, unless it is decided.
const unmeasured = 1

func newMemo(r *Rules, cells int) memo {
	size := min(bits.Len(uint(cells)), r.options*2/3+1, 13)
	stride := 1 + r.words + len(r.newRow())
	return memo{make([]uint64, stride<<size), stride, uint8(64 - size), r.tables}
}

// fill makes an entry that of a set.
func (m *memo) fill(entry int, options Set) {
	m.entries[entry] = unmeasured
	for i, word := range options { // quicker than a call to memmove
		m.entries[entry+1+i] = word
	}
	m.tables.allowed(m.entries[entry+1+len(options):entry+m.stride], options)
}

package wfc

// byteTables are the rules for few options: each byte of a Set looks up all that its eight options allow.
type byteTables struct {
	blocks []tableBlock // one for each word of a Set and each quad of the row
}

// A quad is four words of a row. Go does not unroll loops, and in WebAssembly a loop's jump costs more
// than the work in it, so lookups go a quad at a time in straight lines.
type quad struct{ a, b, c, d uint64 }

type tableBlock [8][256]quad

func (q quad) or(r *quad) quad { return quad{q.a | r.a, q.b | r.b, q.c | r.c, q.d | r.d} }

func newByteTables(r *Rules) *byteTables {
	rows := make([][]uint64, r.options)
	for option := range rows {
		rows[option] = r.newRow()
	}
	for side, relation := range r.bySide {
		for _, m := range relation {
			for _, near := range m.Near {
				r.side(rows[near], side).Add(m.Far...)
			}
		}
	}

	quads := len(r.newRow()) / 4
	t := &byteTables{blocks: make([]tableBlock, r.words*quads)}
	for option, row := range rows {
		bit := 1 << (option & 7)
		for q := range quads {
			own := quad{row[4*q], row[4*q+1], row[4*q+2], row[4*q+3]}
			table := &t.blocks[option>>6*quads+q][option>>3&7]
			for lower := range bit {
				table[bit|lower] = own.or(&table[lower])
			}
		}
	}
	return t
}

func (t *byteTables) allowed(row []uint64, now Set) {
	quads := len(row) / 4
	for q := range quads {
		var sum quad
		for i, w := range now {
			if w != 0 {
				b := &t.blocks[i*quads+q]
				sum = sum.or(&b[0][uint8(w)]).or(&b[1][uint8(w>>8)]).or(&b[2][uint8(w>>16)]).or(&b[3][uint8(w>>24)]).
					or(&b[4][uint8(w>>32)]).or(&b[5][uint8(w>>40)]).or(&b[6][uint8(w>>48)]).or(&b[7][w>>56])
			}
		}
		out := (*[4]uint64)(row[4*q:])
		out[0], out[1], out[2], out[3] = sum.a, sum.b, sum.c, sum.d
	}
}

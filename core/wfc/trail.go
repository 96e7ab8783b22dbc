package wfc

import "slices"

// A trail lists each cell that changed, with the options it had before. Read forwards from head it is
// the queue of propagation, and read backwards it is the undo log.
type trail struct {
	cells  []int32
	before []uint64 // one Set per entry
	head   int
}

func (t *trail) cut(length, words int) {
	t.resize(length, words)
	t.head = length
}

// resize stays within the room that is reserved. In one assignment, the slices' pointers would be written too, at a price.
func (t *trail) resize(length, words int) {
	t.cells = t.cells[:length]
	t.before = t.before[:length*words]
}

// reserve makes room for some more entries.
func (t *trail) reserve(entries, words int) {
	t.cells, t.before = slices.Grow(t.cells, entries), slices.Grow(t.before, entries*words)
}

// drop removes entries that lie before the head.
func (t *trail) drop(from, to, words int) {
	t.cells, t.before = slices.Delete(t.cells, from, to), slices.Delete(t.before, from*words, to*words)
	t.head -= to - from
}

// compact keeps only each cell's first entry between a position and the head, which is all that undoing needs.
func (t *trail) compact(from, words, cells int) {
	seen, kept := NewSet(cells), from
	for i := from; i < t.head; i++ {
		if cell := t.cells[i]; !seen.Has(int(cell)) {
			seen.Add(int(cell))
			t.cells[kept] = cell
			copy(t.before[kept*words:][:words], t.before[i*words:])
			kept++
		}
	}
	t.drop(kept, t.head, words)
}

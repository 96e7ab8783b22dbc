package search

import (
	"math"
	"slices"
)

// A frontier holds the cells that wait for their turn: in a queue, or by lowest key and within a pile newest first.
// A cell that is found again is added again, and its other entry is passed over when it comes up.
//
// On a grid, many cells tie. So those of one key nearly always share a pile, and only piles are sorted.
type frontier struct {
	queue []int32
	head  int

	heap   heap
	piles  []pile
	spare  []int32    // piles out of use
	recent [512]int32 // by the hash of a key: the pile that was last made for such a key
}

type pile struct {
	key   float64
	cells []int32
}

const noKey = -1

func (f *frontier) clear() {
	for len(f.heap) > 0 {
		f.retire()
	}
	if f.queue, f.head = f.queue[:0], 0; f.piles == nil {
		f.piles = []pile{{key: noKey}} // for recent to start with
	}
}

func (f *frontier) enqueue(cell int) { f.queue = append(f.queue, int32(cell)) }

func (f *frontier) dequeue() int {
	f.head++
	return int(f.queue[f.head-1])
}

func (f *frontier) insert(cell int, key float64) {
	slot := &f.recent[math.Float64bits(key)*0x9e3779b97f4a7c15>>55]
	if f.piles[*slot].key != key {
		*slot = f.newPile(key)
	}
	p := &f.piles[*slot]
	p.cells = append(p.cells, int32(cell))
}

func (f *frontier) newPile(key float64) (index int32) {
	if last := len(f.spare) - 1; last >= 0 {
		index, f.spare = f.spare[last], f.spare[:last]
	} else {
		index, f.piles = int32(len(f.piles)), append(f.piles, pile{})
	}
	f.piles[index].key = key
	f.heap.push(entry{key, index})
	return index
}

func (f *frontier) retire() {
	index := f.heap.pop()
	p := &f.piles[index]
	p.key, p.cells, f.spare = noKey, p.cells[:0], append(f.spare, index)
}

// top returns the pile whose last cell is the next that is not visited. There must be such a cell.
func (f *frontier) top(marks []byte) *pile {
	for {
		p := &f.piles[f.heap[0].pile]
		for cells := p.cells; len(cells) > 0; cells = cells[:len(cells)-1] {
			if marks[cells[len(cells)-1]]&visited == 0 {
				p.cells = p.cells[:len(cells)]
				return p
			}
		}
		f.retire()
	}
}

// all yields the entries in their order, and leaves them there.
func (f *frontier) all(yield func(cell int32) bool) {
	for _, cell := range f.queue[f.head:] {
		if !yield(cell) {
			return
		}
	}
	for rest := slices.Clone(f.heap); len(rest) > 0; {
		for _, cell := range slices.Backward(f.piles[rest.pop()].cells) {
			if !yield(cell) {
				return
			}
		}
	}
}

package search

import (
	"math"
	"slices"
)

// A frontier holds the cells that wait for their turn. A cell that is found again by a better way is added
// again, and its older entry is passed over when it comes up.
type frontier struct {
	// line is a queue or a stack. Beside a heap it holds the cells that tie with the last one taken, newest first.
	line []int32
	head int
	heap []entry // each entry has four children, which makes for few levels
	last float64
}

type entry struct {
	key  float64
	cell int32
}

func (f *frontier) clear() { *f = frontier{line: f.line[:0], heap: f.heap[:0], last: -1} }

// peek returns a copy to take cells from.
func (f *frontier) peek() *frontier { return &frontier{f.line, f.head, slices.Clone(f.heap), f.last} }

func (f *frontier) append(cell int) { f.line = append(f.line, int32(cell)) }

func (f *frontier) insert(cell int, key float64) {
	heap := append(f.heap, entry{})
	f.heap = heap
	i := uint(len(heap) - 1)
	for i > 0 && key < heap[(i-1)/4].key {
		heap[i], i = heap[(i-1)/4], (i-1)/4
	}
	heap[i] = entry{key, int32(cell)}
}

// take removes the next entry, of which there must be one.
func (f *frontier) take(oldest bool) int {
	if oldest {
		f.head++
		return int(f.line[f.head-1])
	}
	if last := len(f.line) - 1; last >= 0 {
		cell := f.line[last]
		f.line = f.line[:last]
		return int(cell)
	}
	heap := f.heap
	first, moved := heap[0], heap[len(heap)-1]
	f.heap, f.last = heap[:len(heap)-1], first.key
	i, child := 0, 1
	for ; child+4 <= len(heap); child = 4*i + 1 { // the moved entry is still there, and can win no place above its own
		c := (*[4]entry)(heap[child:])
		left, right := less(c[1], c[0]), 2+less(c[3], c[2])
		least := left + (right-left)*less(c[right&3], c[left&3])
		if c[least&3].key >= moved.key {
			break
		}
		heap[i], i = c[least&3], child+least
	}
	if child+4 > len(heap) {
		least := len(heap) - 1
		for ; child < len(heap); child++ {
			least += (child - least) * less(heap[child], heap[least])
		}
		heap[i], i = heap[least], least
	}
	heap[i] = moved
	return int(first.cell)
}

// less is 1 or 0, without a jump that could be guessed wrong.
func less(a, b entry) int { return int(math.Float64bits(a.key-b.key) >> 63) }

package search

import "math"

// A heap has its lowest key first. It is not container/heap, whose calls would be most of a search's time.
type heap []entry

type entry struct {
	key  float64
	pile int32
}

func (h *heap) push(e entry) {
	*h = append(*h, e)
	entries := *h
	i := uint(len(entries) - 1)
	for ; i > 0 && e.key < entries[(i-1)/2].key; i = (i - 1) / 2 {
		entries[i] = entries[(i-1)/2]
	}
	entries[i] = e
}

func (h *heap) pop() (pile int32) {
	entries := *h
	last := len(entries) - 1
	pile, moved, i := entries[0].pile, entries[last], 0
	for child := 1; child < last; child = 2*i + 1 {
		child += int(math.Float64bits(entries[child+1].key-entries[child].key) >> 63) // without a jump that could be guessed wrong
		if entries[child].key >= moved.key {
			break
		}
		entries[i], i = entries[child], child
	}
	entries[i], *h = moved, (*h)[:last]
	return pile
}

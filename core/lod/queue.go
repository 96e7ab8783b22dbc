package lod

import (
	"math"
	"math/bits"
	"slices"
)

// A queue has points by cost. Costs within about 3% of each other share a rank, so each operation takes the same short time.
// A long queue hands out its cheapest few ranks together, in the order in which the points lie in memory, which is much quicker.
type queue struct {
	rankOf []uint16 // by point, or absent
	length int
	lists  [ranks][]int32 // which may still name a point that has left
	filled [ranks / 64]uint64
	lowest int // no word of filled before this one has a bit

	batch []int32
	next  int
	due   uint16 // the batch's highest rank
	taken []uint64
}

const ranks, absent = 1 << 13, math.MaxUint16

// A batch has two thirds of what the queue has over strictLength.
const strictLength = 4096

func rank(cost float64) uint16 {
	if !(cost > 0) {
		return 0
	}
	return uint16(math.Float32bits(float32(cost)) >> 18)
}

func newQueue(points int) *queue {
	return &queue{rankOf: slices.Repeat([]uint16{absent}, points), taken: make([]uint64, points/64+1)}
}

func (q *queue) has(p int32) bool { return q.rankOf[p] != absent }

func (q *queue) remove(p int32) {
	if q.has(p) {
		q.rankOf[p] = absent
		q.length--
	}
}

func (q *queue) put(p int32, rank uint16) {
	if !q.has(p) {
		q.length++
	}
	q.rankOf[p], q.lists[rank] = rank, append(q.lists[rank], p)
	q.filled[rank>>6] |= 1 << (rank & 63)
	q.lowest = min(q.lowest, int(rank>>6))
}

// pop takes out a point whose rank is at most due, or returns none.
func (q *queue) pop() int32 {
	for q.length > 0 {
		if q.next == len(q.batch) {
			q.refill()
		}
		p := q.batch[q.next]
		if q.next++; q.rankOf[p] <= q.due {
			q.remove(p)
			return p
		}
	}
	return none
}

func (q *queue) refill() {
	q.batch, q.next = q.batch[:0], 0
	wanted := (q.length - strictLength) * 2 / 3
	for len(q.batch) <= max(wanted, 0) {
		for q.filled[q.lowest] == 0 {
			q.lowest++
		}
		q.due = uint16(q.lowest<<6 + bits.TrailingZeros64(q.filled[q.lowest]))
		for _, p := range q.lists[q.due] {
			if q.rankOf[p] == q.due {
				q.batch = append(q.batch, p)
			}
		}
		q.lists[q.due] = q.lists[q.due][:0]
		q.filled[q.lowest] &= q.filled[q.lowest] - 1
	}
	if wanted > 0 {
		q.sortBatch()
	}
}

func (q *queue) sortBatch() {
	for _, p := range q.batch {
		q.taken[p>>6] |= 1 << (p & 63)
	}
	q.batch = q.batch[:0]
	for i, word := range q.taken {
		for ; word != 0; word &= word - 1 {
			q.batch = append(q.batch, int32(i<<6+bits.TrailingZeros64(word)))
		}
	}
	clear(q.taken)
}

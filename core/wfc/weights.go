package wfc

import (
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/exact"
)

// A weight of 0 is held as a number so far below the least positive weight that it never wins a draw
// against one. A cell with nothing but such options still has to take one, and then they are equals.
const (
	leastWeight = 0x1p-800
	zeroWeight  = 0x1p-900
)

// Weights are the options' odds, prepared for drawing and for entropy.
type Weights struct {
	each []float64
	sums [][8][256]weightSum // by word, byte and the byte's value
	keys []uint64            // that luck goes by, if not the options' numbers
}

type weightSum struct{ w, wLogW float64 }

func (s weightSum) plus(t *weightSum) weightSum { return weightSum{s.w + t.w, s.wLogW + t.wLogW} }

// NewWeights prepares one finite weight of 0 or more per option. Only their ratios matter.
func NewWeights(weights []float64) *Weights {
	w := &Weights{each: make([]float64, len(weights)), sums: make([][8][256]weightSum, len(NewSet(len(weights))))}
	greatest := slices.Max(weights)
	for option, weight := range weights {
		share := zeroWeight
		if weight > 0 {
			share = max(rounded(weight/greatest), leastWeight)
		}
		w.each[option] = share
		own := weightSum{share, float64(share * exact.Log2(share))}
		table, bit := &w.sums[option>>6][option>>3&7], 1<<(option&7)
		for lower := range bit {
			table[bit|lower] = own.plus(&table[lower])
		}
	}
	return w
}

// rounded drops the last bits, in which 0.1/0.3 and 1/3 differ.
func rounded(x float64) float64 {
	return math.Float64frombits((math.Float64bits(x) + 1<<19) &^ (1<<20 - 1))
}

// Of returns an option's weight relative to the greatest.
func (w *Weights) Of(option int) float64 { return w.each[option] }

// Total returns the sum of the weights in a set.
func (w *Weights) Total(s Set) float64 { return w.sum(s).w }

// Entropy returns the Shannon entropy, in bits, of a draw from a set.
func (w *Weights) Entropy(s Set) float64 {
	if s.Count() < 2 {
		return 0
	}
	return w.sum(s).entropy()
}

func (s weightSum) entropy() float64 {
	if h := exact.Log2(s.w) - s.wLogW/s.w; h > 0 {
		return h
	}
	return 0
}

func (w *Weights) sum(s Set) (sum weightSum) {
	for i, x := range s {
		if x != 0 {
			t := &w.sums[i]
			sum = sum.plus(&t[0][uint8(x)]).plus(&t[1][uint8(x>>8)]).plus(&t[2][uint8(x>>16)]).plus(&t[3][uint8(x>>24)]).
				plus(&t[4][uint8(x>>32)]).plus(&t[5][uint8(x>>40)]).plus(&t[6][uint8(x>>48)]).plus(&t[7][x>>56])
		}
	}
	return sum
}

func luck(seed uint64, option int) float64 { return exact.Unit(exact.Hash(seed, uint64(option))) }

func (w *Weights) luck(seed uint64, option int) float64 {
	if w.keys != nil {
		return luck(seed, int(w.keys[option]))
	}
	return luck(seed, option)
}

// draw picks from a set in proportion to weight, by a race: each option arrives after an exponential
// time that its weight divides. A small change to one weight rarely changes the winner, which keeps
// the picture steady where one random stream would deal a new one.
func (w *Weights) draw(s Set, seed uint64) (winner int) {
	earliest := math.Inf(1)
	for option := range s.All() {
		u := w.luck(seed, option)
		if float64((1-u)*1.44) > float64(earliest*w.each[option]) { // -log2(u) is more still, so it cannot win
			continue
		}
		if arrival := -exact.Log2(u) / w.each[option]; arrival < earliest {
			winner, earliest = option, arrival
		}
	}
	return winner
}

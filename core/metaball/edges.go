package metaball

import (
	"math"
	"math/bits"
)

// A mask has a bit for each pixel that is above a threshold, so that the rest can be passed over 64 at a time.
type mask struct {
	bits         []uint64
	width, words int // of a row
}

func (m *mask) row(y int) []uint64 { return m.bits[y*m.words:][:m.words] }

func (m *mask) mark(p *Plane, threshold float32) {
	m.width, m.words = p.Width, (p.Width+63)/64
	m.bits = append(m.bits[:0], make([]uint64, m.words*p.Height)...)
	for y := range p.Height {
		row, from := m.row(y), p.Energy[y*p.Stride:][:p.Stride]
		for x := uint(0); len(from) >= 8; x, from = x+8, from[8:] {
			bit := func(i int) uint64 { return uint64(math.Float32bits(threshold-from[i])>>31) << i }
			row[x/64] |= (bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7)) << (x % 64)
		}
		row[m.words-1] &= m.lastBits()
	}
}

// lastBits returns those of a row's last word that are pixels.
func (m *mask) lastBits() uint64 { return math.MaxUint64 >> (-m.width & 63) }

// eachEdge visits once each pixel that has a neighbour on the other side of the threshold.
func (m *mask) eachEdge(visit func(x, y int)) {
	height := len(m.bits) / m.words
	for y := range height {
		row, above, below := m.row(y), m.row(max(y-1, 0)), m.row(min(y+1, height-1))
		for i, word := range row {
			left, right, pixels := word<<1|word&1, word>>1, uint64(math.MaxUint64)
			if i > 0 {
				left = word<<1 | row[i-1]>>63
			}
			if i+1 < len(row) {
				right |= row[i+1] << 63
			} else {
				pixels = m.lastBits()
				right |= word &^ (pixels >> 1)
			}
			for edges := ((word ^ left) | (word ^ right) | (word ^ above[i]) | (word ^ below[i])) & pixels; edges != 0; edges &= edges - 1 {
				visit(64*i+bits.TrailingZeros64(edges), y)
			}
		}
	}
}

// slope returns how the energy changes from pixel to pixel, across and down.
func (p *Plane) slope(x, y int) (across, down float32) {
	left, right, up, below := max(x-1, 0), min(x+1, p.Width-1), max(y-1, 0), min(y+1, p.Height-1)
	return (p.At(right, y) - p.At(left, y)) / float32(max(right-left, 1)), (p.At(x, below) - p.At(x, up)) / float32(max(below-up, 1))
}

// coverage returns about how much of a pixel lies inside the outline.
func (p *Plane) coverage(x, y int, threshold float32) float32 {
	across, down := p.slope(x, y)
	return covered(p.At(x, y)-threshold, across, down)
}

func covered(excess, across, down float32) float32 {
	share := 0.5 + excess/(sqrt(across*across+down*down)+1e-20)
	if share < 0 {
		return 0
	} else if share > 1 {
		return 1
	}
	return share
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

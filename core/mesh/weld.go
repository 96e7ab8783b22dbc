package mesh

import (
	"math"
	"math/bits"
)

// Weld numbers the different positions in the order in which they come, and returns each vertex's number and how many there are.
// It keeps a table of its own, which holds only numbers and never grows.
func (m *Mesh) Weld() (numbers []int32, count int) {
	shift := 64 - bits.Len(uint(2*len(m.Positions)))
	table := make([]int32, 1<<(64-shift)) // a vertex, counted from 1
	numbers = make([]int32, len(m.Positions))
	for i, p := range m.Positions {
		var hash uint64
		for _, x := range &p {
			if x != 0 { // which may have either sign
				hash ^= uint64(math.Float32bits(x))
			}
			hash = (hash ^ hash>>29) * 0x9e3779b97f4a7c15
		}
		slot := int(hash >> shift)
		for table[slot] > 0 && m.Positions[table[slot]-1] != p {
			slot = (slot + 1) & (len(table) - 1)
		}
		switch first := table[slot]; {
		case first > 0:
			numbers[i] = numbers[first-1]
			continue
		case !math.IsNaN(VecOf(p).Square()): // those would pile up, being unequal
			table[slot] = int32(i + 1)
		}
		numbers[i] = int32(count)
		count++
	}
	return numbers, count
}

// Bare returns the triangles over one vertex for each position, with no other data.
func (m *Mesh) Bare() *Mesh {
	numbers, count := m.Weld()
	bare := &Mesh{Positions: make([][3]float32, count), Indices: make([]uint32, len(m.Indices))}
	for i, number := range numbers {
		bare.Positions[number] = m.Positions[i]
	}
	for i, index := range m.Indices {
		bare.Indices[i] = uint32(numbers[index])
	}
	return bare
}

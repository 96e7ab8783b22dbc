package polish

import (
	"math"
	"slices"
)

// An orderer puts blocks into Bourdoncle's weak topological order: each loop lies together, and starts with the
// block that it is entered by. The Go compiler puts a loop's test in its middle, and its rare paths far behind it.
type orderer struct {
	blocks   []block
	number   []int // by block: 0 before it is met, then when it was, and at last placed
	count    int
	stack    []int
	reversed []int
}

const placed = math.MaxInt

// order returns the blocks' numbers, with the first one first.
func order(blocks []block) (all []int) {
	o := orderer{blocks: blocks, number: make([]int, len(blocks))}
	for root := range blocks { // a deferred call's block can be reached only by resuming
		if o.reversed = nil; o.number[root] == 0 {
			o.visit(root)
			slices.Reverse(o.reversed)
			all = append(all, o.reversed...)
		}
	}
	return all
}

// visit returns when the earliest block was met that this one leads back to.
func (o *orderer) visit(block int) (earliest int) {
	o.count++
	o.number[block], o.stack = o.count, append(o.stack, block)
	if earliest = o.visitNext(block); earliest < o.number[block] {
		return earliest
	}
	members := slices.Index(o.stack, block)
	for _, member := range o.stack[members:] {
		o.number[member] = 0
	}
	o.number[block], o.stack = placed, o.stack[:members]
	o.visitNext(block) // the rest of its loop, if it starts one
	o.reversed = append(o.reversed, block)
	return placed
}

func (o *orderer) visitNext(block int) (earliest int) {
	earliest = placed
	for _, p := range o.blocks[block].pieces {
		switch {
		case p.to < 0:
		case o.number[p.to] == 0:
			earliest = min(earliest, o.visit(p.to))
		default:
			earliest = min(earliest, o.number[p.to])
		}
	}
	return earliest
}

// reorder moves the function's blocks.
func (f *function) reorder(order []int) {
	place, blocks := make([]int, len(order)), make([]block, len(order))
	for i, old := range order {
		place[old], blocks[i] = i, f.blocks[old]
	}
	for counter, old := range f.table {
		f.table[counter] = place[old]
	}
	for index, b := range blocks {
		for i, p := range b.pieces {
			if p.to >= 0 {
				b.pieces[i].to = place[p.to]
			}
		}
		if last := &b.pieces[len(b.pieces)-1]; last.to == index+1 {
			last.to = nowhere // it falls through
		}
	}
	f.blocks = blocks
}

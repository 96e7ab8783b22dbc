package polish

import "slices"

// directJumps rewrites each function with true branches and loops in place of its one table of jumps,
// which keeps a browser from seeing any loop or holding a value in a register.
//
// Tables remain only for what WebAssembly cannot say otherwise: resuming a goroutine after a call, and jumping
// into the middle of a loop. The counter then leads through a table at the top of each loop on the way.
func directJumps(section []byte) (bodies []body, err error) {
	r := reader{data: section}
	bodies = make([]body, r.number())
	for i := range bodies {
		data := r.take(r.number())
		f, compiled := parse(data)
		if compiled {
			f.reorder(order(f.blocks))
			data = rewrite(f)
		}
		if bodies[i], err = readBody(data); err != nil {
			return nil, err
		}
		if compiled {
			bodies[i].shorten()
		}
	}
	return bodies, r.err()
}

const outside = -1

type writer struct {
	function
	loopEnd []int // by block: the last one of the loop that it starts, or outside
	source  []int // by block: the earliest that leads to it other than by falling through, or outside, or itself
	labels  []label
	out     []byte
}

// A label leads to the blocks from first to last, which are more than one if they are a loop.
type label struct{ first, last int }

func rewrite(f function) []byte {
	w := writer{function: f, loopEnd: slices.Repeat([]int{outside}, len(f.blocks)), out: slices.Clone(f.head)}
	for i, b := range f.blocks {
		if w.source = append(w.source, i); b.resumed {
			w.source[i] = outside
		}
		if !slices.Contains(f.table, i) { // every block needs a counter
			w.table = append(w.table, i)
		}
	}
	for i, b := range f.blocks {
		for _, p := range b.pieces {
			if p.to < 0 {
				continue
			}
			if p.to <= i {
				w.loopEnd[p.to] = i
			} else {
				w.source[p.to] = min(w.source[p.to], i)
			}
		}
	}
	for first := range slices.Backward(w.loopEnd) { // loops must nest
		for inner := first + 1; inner <= w.loopEnd[first]; inner++ {
			w.loopEnd[first] = max(w.loopEnd[first], w.loopEnd[inner])
		}
	}
	w.region(label{0, len(f.blocks) - 1}, false)
	return append(w.out, f.tail...)
}

// earliest returns the earliest source of some blocks.
func (w *writer) earliest(l label) int { return slices.Min(w.source[l.first : l.last+1]) }

// hasTable reports whether a region can be entered past its first block.
func (w *writer) hasTable(l label) bool {
	return l.first < l.last && w.earliest(label{l.first + 1, l.last}) < l.first
}

// region writes a loop's blocks, or the whole function's.
func (w *writer) region(whole label, isLoop bool) {
	parts := []label{{whole.first, whole.first}}
	if !isLoop {
		parts[0].last = max(whole.first, w.loopEnd[whole.first])
	}
	for next := parts[0].last + 1; next <= whole.last; next = parts[len(parts)-1].last + 1 {
		parts = append(parts, label{next, max(next, w.loopEnd[next])})
	}
	labelled := func(i int) bool { return i > 0 && w.earliest(parts[i]) < parts[i].first || i == 0 && w.hasTable(whole) }
	for i, part := range slices.Backward(parts) {
		if labelled(i) {
			w.open(opBlock, part)
		}
	}
	if w.hasTable(whole) {
		w.dispatch(whole)
	}
	for i, part := range parts {
		loops := w.loopEnd[part.first] != outside && (i > 0 || !isLoop)
		if loops && i > 0 {
			w.clearCounter(part.first)
		}
		if labelled(i) {
			w.close()
		}
		if loops {
			w.open(opLoop, label{part.first, part.first})
			w.region(part, true)
			w.close()
		} else {
			w.block(part.first)
		}
	}
}

func (w *writer) open(op byte, l label) {
	w.out, w.labels = append(w.out, op, noResult), append(w.labels, l)
}

func (w *writer) close() { w.out, w.labels = append(w.out, opEnd), w.labels[:len(w.labels)-1] }

// labelOf returns the innermost label that leads to a block, and how deep that lies.
func (w *writer) labelOf(block int) (l label, depth int) {
	for i, l := range slices.Backward(w.labels) {
		if l.first <= block && block <= l.last {
			return l, len(w.labels) - 1 - i
		}
	}
	panic("no label leads to the block")
}

// dispatch writes a region's table. A counter that is not in it leads to the first block.
func (w *writer) dispatch(whole label) {
	entered := func(block int) bool {
		return block > whole.first && block <= whole.last && w.source[block] < whole.first
	}
	first, last := slices.IndexFunc(w.table, entered), len(w.table)-1
	for !entered(w.table[last]) {
		last--
	}
	w.out = appendNumber(append(appendCounter(append(w.out, opLocalGet, 0), first), opI32Sub, opBrTable), last+1-first)
	for _, block := range w.table[first : last+1] {
		depth := 0
		if entered(block) {
			_, depth = w.labelOf(block)
		}
		w.out = appendNumber(w.out, depth)
	}
	w.out = append(w.out, 0)
}

// appendCounter writes a constant, which is signed.
func appendCounter(out []byte, counter int) []byte {
	out = appendNumber(append(out, opI32Const), counter)
	if last := len(out) - 1; out[last]&0x40 != 0 {
		out = append(out[:last], out[last]|0x80, 0)
	}
	return out
}

func (w *writer) setCounter(counter int) {
	w.out = append(appendCounter(w.out, counter), opLocalSet, 0)
}

// clearCounter comes before going to a block that may start a loop with a table.
func (w *writer) clearCounter(block int) {
	if w.hasTable(label{block, w.loopEnd[block]}) {
		w.setCounter(0)
	}
}

func (w *writer) block(index int) {
	for _, p := range w.blocks[index].pieces {
		if w.out = append(w.out, p.code...); p.to == nowhere {
			continue
		}
		if p.to == unwind { // a branch to the function's end would differ after every call, and so compress badly
			w.out = append(w.out, map[byte][]byte{opBr: {opI32Const, 1, opReturn}, opBrIf: {opIf, noResult, opI32Const, 1, opReturn, opEnd}}[p.op]...)
			continue
		}
		l, depth := w.labelOf(p.to)
		if l.first == p.to {
			w.clearCounter(l.first)
		} else {
			w.setCounter(slices.Index(w.table, p.to))
		}
		w.out = appendNumber(append(w.out, p.op), p.depth+depth)
	}
}

package polish

import "slices"

const (
	opUnreachable  = 0x00
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opI32Const     = 0x41
	opI32Sub       = 0x6b
	noResult       = 0x40
)

// A function is as the Go compiler lays one out (cmd/internal/obj/wasm): a loop, and in it a table that
// leads from a program counter, in local 0, to one of the basic blocks. Every jump sets that counter and repeats the loop.
type function struct {
	head, tail []byte // before and after the loop
	table      []int  // by program counter: the block
	blocks     []block
}

type block struct {
	pieces []piece
	// resumed says whether a goroutine may come back to here: after a call, or for a deferred one before it.
	resumed bool
}

// A piece is some code and the branch after it. The last of a block has the branch that ends it, even to the next block.
type piece struct {
	code  []byte
	op    byte
	depth int // of the ifs around it
	to    int // a block, or one of these
}

const (
	nowhere = -1
	unwind  = -2 // out of the function, so that another goroutine can run
)

// parse reads a function's body. It reports false if that has another layout, as those without jumps and some in assembly do.
func parse(body []byte) (f function, ok bool) {
	r := reader{data: body}
	for range r.number() { // the locals
		r.number()
		r.byte()
	}
	for r.skip(0x23) { // registers are loaded from globals
		if r.number(); !r.skip(opLocalSet) {
			return f, false
		}
		r.number()
	}
	r.skip(opBlock, noResult)
	if f.head = r.since(body); !r.skip(opLoop, noResult) {
		return f, false
	}
	for r.skip(opBlock, noResult) {
		f.blocks = append(f.blocks, block{})
	}
	if !r.skip(opLocalGet, 0, opBrTable) {
		return f, false
	}
	for range r.number() + 1 {
		f.table = append(f.table, r.number())
	}
	ok = r.skip(opEnd)
	for i := 0; ok && i < len(f.blocks); i++ {
		ok = f.parseBlock(&r, i)
	}
	f.tail = r.data
	return f, ok
}

// parseBlock reads up to a block's end.
func (f *function) parseBlock(r *reader, index int) (ok bool) {
	b, later := &f.blocks[index], len(f.blocks)-1-index // the labels between it and the function's loop
	for start, depth, ended := r.data, 0, false; !r.failed; {
		p, op := piece{code: r.since(start), op: opBr, depth: depth, to: nowhere}, r.byte()
		switch op {
		case opBlock, opLoop, opIf:
			r.byte()
			depth++
		case opEnd:
			if depth--; depth < 0 {
				b.end(p, ended, index+1, later > 0)
				return true
			}
		case opI32Const:
			if counter := r.number(); r.skip(appendNumber([]byte{opLocalSet, 0, opBr}, depth+later)...) {
				p.to, op = f.table[counter], opBr
			}
		case opBr, opBrIf:
			if label := r.number(); label == depth+later+1 {
				if p.to = unwind; depth == 0 { // only a nil check or a stack check calls from an if, and neither comes back
					p.op = op
				}
			} else if label >= depth {
				return false
			}
		default:
			if depth == 0 && (op == opCall || op == opCallIndirect) {
				b.resumed, f.blocks[index+min(later, 1)].resumed = true, true
			}
			if !skipOperands(r, op) {
				return false
			}
		}
		if ended = ended || depth == 0 && (op == opBr || op == opReturn || op == opUnreachable); p.to != nowhere {
			b.pieces, start = append(b.pieces, p), r.data
		}
	}
	return false
}

// end adds a block's last code, which unless it has ended already goes on to the next block, if there is one.
func (b *block) end(last piece, ended bool, next int, exists bool) {
	switch {
	case ended && len(last.code) == 0:
		return
	case !ended && exists:
		last.to = next
	case !ended:
		last.code = append(slices.Clip(last.code), opUnreachable)
	}
	b.pieces = append(b.pieces, last)
}

// skipOperands reports false for an instruction that the Go compiler is not known to write.
func skipOperands(r *reader, op byte) (known bool) {
	numbers := 0
	switch {
	case op == opCall, op >= opLocalGet && op <= 0x24, op >= 0x3f && op <= 0x42: // variables, the memory's size, integers
		numbers = 1
	case op == opCallIndirect, op >= 0x28 && op <= 0x3e: // loads and stores
		numbers = 2
	case op == 0x43, op == 0x44: // floats
		r.take(4 << (op - 0x43))
	case op == 0xfc:
		if numbers, known = map[byte]int{10: 2, 11: 1}[r.data[0]]; r.byte() > 7 && !known { // conversions, then copying and filling memory
			return false
		}
	case op > 1 && op != 0x05 && op != opReturn && op != 0x1a && op != 0x1b && (op < 0x45 || op > 0xc4): // all else has no operand
		return false
	}
	for range numbers {
		r.number()
	}
	return true
}

package polish

import (
	"bytes"
	"slices"
)

const (
	opLocalTee  = 0x22
	opGlobalGet = 0x23
	opGlobalSet = 0x24
	opFirstLoad = 0x28
	opLastLoad  = 0x35
	opLastStore = 0x3e
	opI64Const  = 0x42
	opI32Eqz    = 0x45
	opI64Eqz    = 0x50
	opI32Add    = 0x6a
	opI64Add    = 0x7c
	opWrap      = 0xa7
	opExtend    = 0xad
)

// An instruction keeps its operands as they were written.
type instruction struct {
	op       byte
	operands []byte
}

func (i instruction) number() int { return (&reader{data: i.operands}).number() }

// small returns a constant, unless it is negative or needs over 31 bits.
func (i instruction) small() (value int, ok bool) {
	value = i.number()
	return value, value>>31 == 0 && len(i.operands) <= 5 && i.operands[len(i.operands)-1]&0x40 == 0
}

// A body is a function's locals and code.
type body struct {
	groups int // of locals
	locals []byte
	code   listing
}

func readBody(data []byte) (b body, err error) {
	r := reader{data: data}
	b.groups = r.number()
	start := r.data
	for range b.groups {
		r.number()
		r.byte()
	}
	for b.locals = r.since(start); len(r.data) > 0 && !r.failed; {
		op := r.byte()
		start := r.data
		switch op {
		case opBlock, opLoop, opIf, opBr, opBrIf:
			r.number()
		case opBrTable:
			for range r.number() + 1 {
				r.number()
			}
		case opEnd:
		default:
			r.failed = !skipOperands(&r, op) || r.failed
		}
		b.code = append(b.code, instruction{op, r.since(start)})
	}
	return b, r.err()
}

func (b body) bytes() []byte {
	out := append(appendNumber(nil, b.groups), b.locals...)
	for _, i := range b.code {
		out = append(append(out, i.op), i.operands...)
	}
	return out
}

// shorten rewrites it without the detours that come of Go having only 64-bit registers.
func (b *body) shorten() {
	short := make(listing, 0, len(b.code))
	for _, i := range b.code {
		short.add(i)
	}
	if b.code = short; bytes.HasPrefix(b.locals, stackPointer) && b.code.shareAddress() {
		b.groups, b.locals = b.groups+1, slices.Concat(stackPointer, ownAddress, b.locals[len(stackPointer):])
	}
}

type listing []instruction

// ends reports whether the last instructions are some.
func (l listing) ends(ops ...byte) bool {
	return len(l) >= len(ops) && slices.EqualFunc(l[len(l)-len(ops):], ops, func(i instruction, op byte) bool { return i.op == op })
}

func (l listing) back(count int) instruction { return l[len(l)-count] }

func (l listing) smallAt(back int) bool {
	_, ok := l.back(back).small()
	return ok
}

// replace puts others in place of the last few.
func (l *listing) replace(count int, others ...instruction) {
	*l = (*l)[:len(*l)-count]
	for _, i := range others {
		l.add(i)
	}
}

// add appends an instruction, and then says in fewer what the listing ends with.
func (l *listing) add(next instruction) {
	*l = append(*l, next)
	switch {
	case l.ends(opExtend, opWrap):
		l.replace(2)
	case l.ends(opI64Const, opWrap) && l.smallAt(2):
		l.replace(2, instruction{opI32Const, l.back(2).operands})
	case l.ends(opExtend, opI64Const, opI64Add, opWrap) && l.smallAt(3):
		l.replace(4, instruction{opI32Const, l.back(3).operands}, instruction{op: opI32Add})
	case l.ends(opExtend, opI64Eqz):
		l.replace(2, instruction{op: opI32Eqz})
	case l.ends(opI32Eqz, opI32Eqz, opIf):
		l.replace(3, next)
	case l.ends(opIf, opBr, opEnd) && l.back(2).operands[0] > 0:
		l.replace(3, instruction{opBrIf, appendNumber(nil, l.back(2).number()-1)})
	case l.ends(opReturn, opUnreachable), l.ends(opUnreachable, opUnreachable):
		l.replace(1)
	case l.ends(opGlobalGet, opLocalSet, opI32Const, opReturn):
		l.replace(4, l.back(2), next)
	case next.op >= opFirstLoad && next.op <= opLastLoad:
		l.foldOffset(len(*l) - 1)
	case next.op > opLastLoad && next.op <= opLastStore:
		l.foldOffset(l.startOfValue(len(*l) - 1))
	}
}

// startOfValue returns where the simple expression begins that ends before a place, or 0 if it is not simple.
func (l listing) startOfValue(end int) int {
	for at, wanted := end-1, 1; at >= 0; at-- {
		switch op := l[at].op; {
		case op == opLocalGet || op == opI32Const || op == opI64Const:
			if wanted--; wanted == 0 {
				return at
			}
		case op == opI32Add || op == opI64Add:
			wanted++
		case op != opWrap && op != opExtend && (op < opFirstLoad || op > opLastLoad):
			return 0
		}
	}
	return 0
}

// foldOffset moves a constant that is added to the stack pointer, just before a place, into the last instruction's offset.
// That pointer is the one local of 32 bits that is added to, and a sum with it never wraps round.
func (l *listing) foldOffset(at int) {
	address, last := (*l)[:at], &(*l)[len(*l)-1]
	if !address.ends(opLocalGet, opI32Const, opI32Add) || !slices.Equal(address.back(3).operands, []byte{1}) || !address.smallAt(2) {
		return
	}
	added, _ := address.back(2).small()
	r := reader{data: last.operands}
	last.operands = appendNumber(appendNumber(nil, r.number()), r.number()+added)
	*l = slices.Delete(*l, at-2, at)
}

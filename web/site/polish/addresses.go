package polish

// The declarations of local 1, which is the stack pointer, and of a new local 2.
var stackPointer, ownAddress = []byte{1, 0x7f}, []byte{1, 0x7e}

// shareAddress keeps a function's own address in a new local, and reports whether that was worth it.
// Each call pushes that plus a small counter. Said so, calls are alike in all functions, and compress to much less.
func (l *listing) shareAddress() bool {
	const counterBits, fewest = 16, 2
	var code listing
	own, count := 0, 0
	for _, i := range *l {
		if i.op >= opLocalGet && i.op <= opLocalTee && i.operands[0] > 1 {
			i.operands = appendNumber(nil, i.number()+1)
		}
		if i.op == opI64Const && code.ends(opGlobalSet, opLocalGet) {
			if address, ok := i.small(); ok && address>>counterBits > 0 && (own == 0 || own>>counterBits == address>>counterBits) {
				own, count = address>>counterBits<<counterBits, count+1
				code = append(code, instruction{opLocalGet, []byte{2}}, constant(address-own))
				i = instruction{op: opI64Add}
			}
		}
		code = append(code, i)
	}
	if count >= fewest {
		*l = append(listing{constant(own), {opLocalSet, []byte{2}}}, code...)
	}
	return count >= fewest
}

func constant(value int) instruction { return instruction{opI64Const, appendCounter(nil, value)[1:]} }

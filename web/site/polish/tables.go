package polish

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// tablesMagic starts the runtime's tables about functions, as runtime/symtab.go has them since Go 1.20, for pointers of 8 bytes.
var tablesMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// The places of a function's record (runtime._func). After the fixed part come its tables by program counter, and then its other data.
const (
	nameAt, stackAt, fileAt, lineAt, tableCountAt, unitAt, startLineAt, dataCountAt, fixedSize = 4, 16, 20, 24, 28, 32, 36, 43, 44

	unsafePoints, liveArguments = 0, 3 // tables that only signals and tracebacks read
	firstTracebackData          = 5
)

var order32 = binary.LittleEndian

// shortNames replace all that start like them, and the first replaces the rest. The runtime takes
// a method's name apart, and looks for its own goroutines and for reflect's stubs.
var shortNames = []string{"go.(*any).func", "runtime.", "reflect.makeFuncStub", "reflect.methodValueCall"}

// dropTraces blanks what the runtime only needs to print a traceback, which is an eighth of the download. Stack maps stay.
func dropTraces(memory []byte) {
	start := bytes.Index(memory, tablesMagic)
	if start < 0 {
		return
	}
	header := func(field int) int { return int(binary.LittleEndian.Uint64(memory[start+8+8*field:])) }
	functions, names, units, tables, records := header(0), start+header(3), start+header(4), start+header(6), start+header(7)
	old, kept, places := slices.Clone(memory[tables:records]), []byte{0}, map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		offset := order32.Uint32(field)
		if _, moved := places[offset]; !moved {
			places[offset], kept = uint32(len(kept)), append(kept, tableAt(old[offset:])...)
		}
		order32.PutUint32(field, places[offset])
	}
	oldNames, keptNames := slices.Clone(memory[names:units]), "\x00"+strings.Join(shortNames, "\x00")
	for i := range functions {
		record := memory[records+int(order32.Uint32(memory[records+8*i+4:])):]
		for _, at := range []int{fileAt, lineAt, unitAt, startLineAt} {
			clear(record[at:][:4])
		}
		name := oldNames[order32.Uint32(record[nameAt:]):]
		short := max(slices.IndexFunc(shortNames, func(start string) bool { return bytes.HasPrefix(name, []byte(start)) }), 0)
		order32.PutUint32(record[nameAt:], uint32(strings.Index(keptNames, shortNames[short])))
		keep(record[stackAt:])
		count := int(order32.Uint32(record[tableCountAt:]))
		for table := range count {
			if field := record[fixedSize+4*table:][:4]; table == unsafePoints || table == liveArguments {
				clear(field)
			} else {
				keep(field)
			}
		}
		for data := firstTracebackData; data < int(record[dataCountAt]); data++ {
			order32.PutUint32(record[fixedSize+4*(count+data):], 1<<32-1)
		}
	}
	clear(memory[names:records])
	copy(memory[names:], keptNames)
	copy(memory[tables:], kept)
	coarsenBuckets(memory[records:], functions)
}

// coarsenBuckets makes runtime.findfunc's table repeat itself. That has 16 buckets for each function, which
// say from which one to search on, so they may as well name one a little earlier.
func coarsenBuckets(memory []byte, functions int) {
	const bucketSize, perFunction, stride = 20, 16, 16
	buckets := func(function int) []byte {
		return bytes.Repeat(append(order32.AppendUint32(nil, uint32(function)), make([]byte, bucketSize-4)...), perFunction)
	}
	second := bytes.Index(memory, slices.Concat(buckets(1), buckets(2)))
	for function := 1; second >= 0 && function < functions; function++ {
		if at := memory[min(second+(function-1)*bucketSize*perFunction, len(memory)):]; bytes.HasPrefix(at, buckets(function)) {
			copy(at, buckets(function/stride*stride))
		}
	}
}

// tableAt returns the table that some data starts with: pairs of steps in value and in program counter, up to a later value's step of 0.
func tableAt(data []byte) []byte {
	r := reader{data: data}
	for first := true; r.number() != 0 || first; first = false {
		r.number()
	}
	return r.since(data)
}

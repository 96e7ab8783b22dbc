package polish

import (
	"bytes"
	"encoding/binary"
	"slices"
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

// nameless is what most functions are then called. The runtime takes a method's name apart, and looks for its own and for reflect's stubs.
const nameless = "go.(*any).func\x00"

func needsName(name []byte) bool {
	return slices.ContainsFunc([]string{"runtime.", "reflect.makeFuncStub", "reflect.methodValueCall"}, func(start string) bool { return bytes.HasPrefix(name, []byte(start)) })
}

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
	oldNames, keptNames := slices.Clone(memory[names:units]), []byte("\x00"+nameless)
	for i := range functions {
		record := memory[records+int(order32.Uint32(memory[records+8*i+4:])):]
		for _, at := range []int{fileAt, lineAt, unitAt, startLineAt} {
			clear(record[at:][:4])
		}
		name, _, _ := bytes.Cut(oldNames[order32.Uint32(record[nameAt:]):], []byte{0})
		if order32.PutUint32(record[nameAt:], 1); needsName(name) {
			order32.PutUint32(record[nameAt:], uint32(len(keptNames)))
			keptNames = append(append(keptNames, name...), 0)
		}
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
}

// tableAt returns the table that some data starts with: pairs of steps in value and in program counter, up to a later value's step of 0.
func tableAt(data []byte) []byte {
	r := reader{data: data}
	for first := true; r.number() != 0 || first; first = false {
		r.number()
	}
	return r.since(data)
}

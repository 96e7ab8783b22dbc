package polish

import (
	"cmp"
	"slices"
	"strings"
)

// Functions of up to so many instructions are sorted by their shape, and the most called get the numbers that take one byte.
const shortFunction, oneByte = 600, 128

// ranking returns the functions in the order that compresses best. Gzip looks back only 32 KB, so like has to lie near like.
func ranking(bodies []body, imports int) (order []int) {
	calls, shapes := make([]int, len(bodies)), make([]string, len(bodies))
	for f, b := range bodies {
		var shape strings.Builder
		for _, i := range b.code {
			if i.op == opCall && i.number() >= imports {
				calls[i.number()-imports]++
			}
			if len(b.code) <= shortFunction && i.op != opBlock {
				shape.WriteByte(i.op)
			}
		}
		order, shapes[f] = append(order, f), shape.String()
	}
	slices.SortStableFunc(order, func(a, b int) int { return calls[b] - calls[a] })
	slices.SortFunc(order[min(max(oneByte-imports, 0), len(order)):], func(a, b int) int { return cmp.Or(strings.Compare(shapes[a], shapes[b]), a-b) })
	return order
}

// arrange writes the code section in that order, and renumbers the functions wherever they are named.
func (all sections) arrange(bodies []body) error {
	importList, types, exports, elements := all.find(importSection), all.find(functionSection), all.find(exportSection), all.find(elementSection)
	if importList == nil || types == nil || exports == nil || elements == nil {
		return errModule
	}
	imports := (&reader{data: *importList}).number() // Go imports only functions
	order, places := ranking(bodies, imports), make([]int, imports+len(bodies))
	for i := range places {
		if i < imports {
			places[i] = i
		} else {
			places[imports+order[i-imports]] = i
		}
	}
	code, r := appendNumber(nil, len(bodies)), reader{data: *types}
	kinds := make([]int, r.number())
	for f := range kinds {
		kinds[f] = r.number()
	}
	*types = appendNumber(nil, len(kinds))
	for _, f := range order {
		for at, i := range bodies[f].code {
			if i.op == opCall {
				bodies[f].code[at].operands = appendNumber(nil, places[i.number()])
			}
		}
		code, *types = appendSized(code, bodies[f].bytes()), appendNumber(*types, kinds[f])
	}
	*all.find(codeSection) = code
	return cmp.Or(r.err(), renumberExports(exports, places), renumberTable(elements, places))
}

func renumberExports(section *[]byte, places []int) error {
	const function = 0
	r := reader{data: *section}
	count := r.number()
	*section = appendNumber(nil, count)
	for range count {
		name, kind, index := r.take(r.number()), r.byte(), r.number()
		if kind == function {
			index = places[index]
		}
		*section = appendNumber(append(appendSized(*section, name), kind), index)
	}
	return r.err()
}

func renumberTable(section *[]byte, places []int) error {
	r := reader{data: *section}
	if single, _, ended := r.skip(1, 0, opI32Const), r.number(), r.skip(opEnd); !single || !ended {
		return errModule
	}
	count := r.number()
	*section = slices.Clone(r.since(*section))
	for range count {
		*section = appendNumber(*section, places[r.number()])
	}
	return r.err()
}

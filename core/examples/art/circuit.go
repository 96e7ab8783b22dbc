package art

import "github.com/collapselab/collapselab/core/model/tiled"

// Circuit is a printed board. Chips are rectangles of any size, and every pin needs a bus to lead away from it.
func Circuit() *tiled.Set {
	const (
		green, shade, copper = 0x12503f, 0x0c3b30, 0x3fa873
		gold, silver, hole   = 0xf0c65a, 0xd5dde0, 0x0a2420
		plastic, bevel       = 0x23262e, 0x444a58
	)
	board := fill(green)
	track := func(s shape) layer { return stroke(s, copper) }
	bus := func(s shape) layer { return stroke(s, none, copper, copper) }
	pad := func(u, v int) layer { return stroke(dot(u, v), hole, gold, gold, shade) }
	chip := func(s shape) layer { return stroke(s, plastic, bevel, shade) }
	chamfer := union(box(0, -edge, 0, -9), segment(0, -9, 9, 0), box(9, 0, edge, 0))
	chamfers := union(chamfer, func(u, v int) int { return chamfer(-u, -v) })
	pins := stroke(union(box(-5, -9, -3, -1), box(3, -9, 5, -1)), silver)
	resistor := []layer{
		board, track(across), stroke(box(-11, -1, 11, 1), silver), stroke(box(-6, -2, 6, 2), 0xe8d3a0, 0xc9a96e),
		stroke(union(box(-5, -5, -5, 5), box(5, -5, 5, 5)), 0xc9483c), stroke(box(0, -5, 0, 5), 0x5a3a2a),
	}
	return kit{
		designs: []design{
			{"board", 'X', 2.5, "... ... ...", turned(board)},
			{"track", 'I', 2, "... ttt ...", turned(board, track(across))},
			{"turn", 'L', 0.6, ".t. .tt ...", turned(board, track(chamfer))},
			{"slant", '\\', 0.3, ".t. t.t .t.", turned(board, track(chamfers))},
			{"pad", 'T', 0.15, "... .t. .t.", turned(board, pad(0, 0), track(box(0, 7, 0, edge)))},
			{"resistor", 'I', 0.4, "... ttt ...", turned(resistor...)},
			{"bus", 'I', 1.4, "... bbb ...", turned(board, bus(across))},
			{"bus-turn", 'L', 0.7, ".b. .bb ...", turned(board, bus(chamfer))},
			{"jumper", 'I', 0.6, ".t. bbb .t.", turned(board, bus(across), track(down), stroke(box(0, -9, 0, 9), silver, shade), stroke(union(dot(0, -10), dot(0, 10)), gold, gold))},
			{"capacitor", 'T', 0.3, ".t. .t. .b.", turned(board, track(box(0, -edge, 0, 0)), bus(box(0, 0, 0, edge)), stroke(dot(0, 0), 0x9aa7b0, silver, silver, 0x4a8fe0, 0x2f62b5, shade))},
			{"chip", 'X', 1.2, "### ### ###", turned(fill(plastic))},
			{"pins", 'T', 2, ".b. ### ###", turned(board, bus(down), chip(box(-edge, 1, edge, edge)), pins, stroke(box(-edge, 1, edge, edge), plastic, bevel))},
			{"corner", 'L', 1.8, ".## .## ...", turned(board, chip(box(1, -edge, edge, -1)))},
		},
		apart: "corner jumper resistor capacitor bus-turn turn",
		subsets: []subset{
			{"tracks", "board track turn slant pad resistor"},
			{"chips", "board bus bus-turn chip pins corner"},
		},
	}.assemble()
}

package art

import "github.com/collapselab/collapselab/core/model/tiled"

// Knots is ribbons of two colours that pass over and under each other and never end.
func Knots() *tiled.Set {
	const outline = 0x161a33
	cloth := fill(0x252b52)
	gold := func(s shape) layer { return stroke(s, 0xffdf8a, 0xf2b84b, 0xc4842f, outline) }
	teal := func(s shape) layer { return stroke(s, 0x9be8dc, 0x45bdb8, 0x278494, outline) }
	opposite := ring(-edge, edge, edge)
	// The lower ribbon darkens where it dives under the upper one.
	goldDive, tealDive := stroke(box(-9, -5, 9, 5), 0xc4842f), stroke(box(-9, -5, 9, 5), 0x278494)
	return kit{
		designs: []design{
			{"cloth", 'X', 2, "... ... ...", turned(cloth, stroke(dot(0, 0), 0x3d4678))},
			{"gold", 'I', 0.4, "... ggg ...", turned(cloth, gold(across))},
			{"gold-bend", 'L', 1, ".g. .gg ...", turned(cloth, gold(bend))},
			{"gold-cross", 'I', 1.5, ".g. ggg .g.", turned(cloth, gold(across), goldDive, gold(down))},
			{"gold-pair", '\\', 0.3, ".g. g.g .g.", turned(cloth, gold(union(bend, opposite)))},
			{"teal", 'I', 0.4, "... ttt ...", turned(cloth, teal(across))},
			{"teal-bend", 'L', 1, ".t. .tt ...", turned(cloth, teal(bend))},
			{"teal-cross", 'I', 1.5, ".t. ttt .t.", turned(cloth, teal(across), tealDive, teal(down))},
			{"gold-over", 'I', 2, ".g. tgt .g.", turned(cloth, teal(across), tealDive, gold(down))},
			{"teal-over", 'I', 2, ".t. gtg .t.", turned(cloth, gold(across), goldDive, teal(down))},
		},
		subsets: []subset{
			{"gold", "cloth gold gold-bend gold-cross gold-pair"},
			{"dense", "gold-bend gold-cross teal-bend teal-cross gold-over teal-over"},
			{"curls", "cloth gold-bend gold-pair teal-bend"},
			{"plaid", "cloth gold teal gold-cross teal-cross gold-over teal-over"},
		},
	}.assemble()
}

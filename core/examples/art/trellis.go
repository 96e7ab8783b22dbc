package art

import "github.com/collapselab/collapselab/core/model/tiled"

// Trellis is vines that wind round wooden laths. A lath never bends or ends, so it crosses the whole picture,
// and the pane that it closes often has an odd number of loose vines, which cannot all be joined.
func Trellis() *tiled.Set {
	const shadow = 0xd9c9ae
	paints := palette{'r': 0xf07890, 'R': 0xc9446a, 'y': 0xffd766, 'l': 0x9ad46c, 'm': 0x4fa356}
	rose := paints.sprite(`
		..RR.RR..
		.RrrRrrR.
		RRrrrrrRR
		RrrryrrrR
		.RryyyrR.
		RrrryrrrR
		RRrrrrrRR
		.RrrRrrR.
		..RR.RR..`)
	wall := fill(0xf3e9d4)
	lath := func(s shape) layer { return stroke(s, 0xc99a66, 0xa87a4e, shadow) }
	vine := func(s shape) layer { return stroke(s, 0x4fa356, 0x276646) }
	leaf := paints.sprite(`
		...mmmm.
		..mlllmm
		.mlllmlm
		.mllmllm
		.mlmlllm
		.mllllm.
		.mmmmm..
		m.......`)
	return kit{
		designs: []design{
			{"wall", 'X', 1, "... ... ...", turned(wall)},
			{"lath", 'I', 0.6, "... lll ...", turned(wall, lath(across))},
			{"joint", 'X', 2, ".l. lll .l.", turned(wall, lath(union(across, down)), stroke(dot(0, 0), 0x5e3b2c))},
			{"curl", 'L', 0.5, ".v. .vv ...", turned(wall, vine(bend))},
			{"leaf", 'L', 1.5, ".v. .vv ...", turned(wall, leaf.at(2, 6), vine(bend))},
			{"rose", 'L', 0.3, ".v. .vv ...", upright(func(p plan) []layer { return []layer{wall, vine(p.route('v'))} }, rose.centred())},
			{"tangle", 'I', 0.3, ".v. vvv .v.", turned(wall, vine(across), vine(down))},
			{"over", 'I', 2, ".v. lvl .v.", turned(wall, lath(across), vine(down))},
			{"under", 'I', 2, ".v. lll .v.", turned(wall, vine(down), lath(across))},
		},
		apart: "rose",
	}.assemble()
}

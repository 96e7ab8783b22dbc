package art

import "github.com/collapselab/collapselab/core/model/tiled"

// Village is a winter valley. Roads end only at buildings, and rivers do not end at all.
func Village() *tiled.Set {
	const snow, drift = 0xe4edf6, 0xc3d3e8
	paints := palette{
		'W': 0xffffff, 's': drift, 'l': 0xa5d2c8, 'm': 0x2f7d68, 'd': 0x1d564f, 'b': 0x8a5636, 'k': 0x47302e,
		'r': 0xd65445, 'R': 0x9e3838, 'y': 0xffd766, 'c': 0xe8c493, 'a': 0x9aa3b8, 'A': 0x6c7590, 'n': 0x3d4a7a,
	}
	pine := paints.sprite(`
		...m...
		..mmd..
		..lmd..
		.mmmdd.
		.llmmd.
		mmmmmdd
		mmmmddd
		..sksss`)
	house := paints.sprite(`
		........kk..
		..RRRRRRkk..
		.RWWWWWWWWR.
		.rWWrrWWWrR.
		rrrrrrrrrrRR
		RRRRRRRRRRRR
		.bbbbbbbbbbs
		.cyyckkcyycs
		.cyyckkcyycs
		.cccckkccccs`)
	tower := paints.sprite(`
		.....krr..
		.....k....
		....Wnn...
		...Wnnnn..
		..Wnnnnnn.
		.nnnnnnnnn
		..AAAAAAA.
		..aaayaAA.
		..aaayaAA.
		..aaaaaAA.
		..aakkkAAs
		..aakkkAAs`)
	river := func(s shape) layer { return stroke(s, 0x3f83c4, 0x3f83c4, 0x4f9bd4, 0x93cdea, 0xffffff, drift) }
	road := func(s shape) layer { return stroke(s, 0xc9ad8f, 0xab8c72, drift) }
	valley := func(p plan) []layer {
		return []layer{fill(snow), river(p.route('w')), road(p.route('r'))}
	}
	bridge := []layer{
		fill(snow), river(down), road(across),
		stroke(box(-11, -3, 11, 3), 0xb97f4b), stroke(union(box(-11, -5, 11, -5), box(-11, 5, 11, 5)), 0x5e3b2c),
	}
	return kit{
		designs: []design{
			{"snow", 'X', 4, "... ... ...", upright(valley)},
			{"pine", 'X', 2, "... ... ...", upright(valley, pine.at(5, 4))},
			{"pines", 'X', 5, "... ... ...", upright(valley, pine.at(1, 1), pine.at(8, 3), pine.at(3, 7))},
			{"road", 'I', 0.8, "... rrr ...", upright(valley)},
			{"bend", 'L', 0.3, ".r. .rr ...", upright(valley)},
			{"fork", 'T', 0.8, "... rrr .r.", upright(valley)},
			{"house", 'T', 0.5, "... .r. .r.", upright(valley, house.centred())},
			{"tower", 'T', 0.06, "... .r. .r.", upright(valley, tower.centred())},
			{"river", 'I', 0.25, "... www ...", upright(valley)},
			{"meander", 'L', 0.3, ".w. .ww ...", upright(valley)},
			{"bridge", 'I', 0.3, ".w. rrr .w.", turned(bridge...)},
		},
		apart: "bridge fork tower house",
		subsets: []subset{
			{"roads", "snow pine pines road bend fork house tower"},
			{"wilds", "snow pine pines river meander"},
		},
	}.assemble()
}

package art

import "github.com/collapselab/collapselab/core/model/tiled"

// Village is a winter valley. Roads end only at buildings, and rivers do not end at all.
func Village() *tiled.Set {
	const snow, drift = 0xe4edf6, 0xc3d3e8
	paints := palette{
		'W': 0xffffff, 's': drift, 'm': 0x2f7d68, 'd': 0x1d564f, 'b': 0x8a5636, 'k': 0x47302e,
		'r': 0xd65445, 'R': 0x9e3838, 'y': 0xffd766, 'c': 0xe8c493, 'a': 0x9aa3b8, 'A': 0x6c7590, 'n': 0x3d4a7a,
	}
	pine := paints.sprite(`
		...m...
		..Wmd..
		..mmd..
		.WWmWd.
		.mmmdd.
		WWmmWWd
		mmmmddd
		..sksss`)
	house := paints.sprite(`
		........kk..
		..WWWWWWkk..
		.WWrWWWrWWW.
		.rrrrWrrrrR.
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
	valley := func(p plan) []layer {
		layers := []layer{fill(snow)}
		if p.exits('w') != nil {
			layers = append(layers, stroke(p.route('w'), 0x3f83c4, 0x3f83c4, 0x4f9bd4, 0x93cdea, 0xffffff, drift))
		}
		if p.exits('r') != nil {
			layers = append(layers, stroke(p.route('r'), 0xc9ad8f, 0xab8c72, drift))
		}
		return layers
	}
	bridge := []layer{
		fill(snow), valley(plan{{1: 'w'}, {}, {1: 'w'}})[1], valley(plan{1: {'r', 0, 'r'}})[1],
		stroke(box(-11, -3, 11, 3), 0xb97f4b), stroke(union(box(-11, -5, 11, -5), box(-11, 5, 11, 5)), 0x5e3b2c),
	}
	return assemble([]design{
		{"snow", 'X', 6, "... ... ...", upright(valley)},
		{"pine", 'X', 2, "... ... ...", upright(valley, pine.at(5, 4))},
		{"pines", 'X', 4, "... ... ...", upright(valley, pine.at(1, 1), pine.at(8, 3), pine.at(3, 7))},
		{"road", 'I', 1.5, "... rrr ...", upright(valley)},
		{"bend", 'L', 0.4, ".r. .rr ...", upright(valley)},
		{"fork", 'T', 0.4, "... rrr .r.", upright(valley)},
		{"house", 'T', 0.15, "... .r. .r.", upright(valley, house.centred())},
		{"tower", 'T', 0.02, "... .r. .r.", upright(valley, tower.centred())},
		{"river", 'I', 0.5, "... www ...", upright(valley)},
		{"meander", 'L', 0.25, ".w. .ww ...", upright(valley)},
		{"bridge", 'I', 0.6, ".w. rrr .w.", turned(bridge...)},
	},
		subset{"roads", "snow pine pines road bend fork house tower"},
		subset{"wilds", "snow pine pines river meander"},
	)
}

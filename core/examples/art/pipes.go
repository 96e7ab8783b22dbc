package art

import "github.com/collapselab/collapselab/core/model/tiled"

// Pipes is copper mains and thin steel lines on a tiled wall. No piece caps a main.
func Pipes() *tiled.Set {
	const outline, shadow = 0x1b2029, 0x29323f
	paints := palette{'k': outline, 'r': 0xf0574f, 'R': 0xb03339, 'y': 0xf5cf6b, 'Y': 0xc2933d, 'w': 0xfaf6ea}
	valve := paints.sprite(`
		...kkkkkk...
		..krrrrrrk..
		.krrkrRkRRk.
		krrk.rR.kRRk
		krk..rR..kRk
		krrrryyrrrRk
		krRRRyYRRRRk
		krk..rR..kRk
		krrk.rR.kRRk
		.krRkrRkRRk.
		..kRRRRRRk..
		...kkkkkk...`)
	gauge := paints.sprite(`
		...kkkk...
		.kkyyyykk.
		.kywwwwYk.
		kywwwwrwYk
		kywwwrwwYk
		kywwkwwwYk
		kywwwwwwYk
		.kYwwwwYk.
		.kkYYYYkk.
		...kkkk...`)
	wall := pixels(func(x, y int) colour {
		if x == 7 || y == 7 {
			return 0x313b4a
		}
		return 0x384454
	})
	plumbing := func(p plan) []layer {
		line, main := p.route('s'), p.route('c')
		layers := []layer{
			wall,
			stroke(line.moved(2, 2), shadow, shadow, shadow),
			stroke(line, 0x5fa9b8, 0x3c7489, outline),
			stroke(line.moved(-1, -1), 0xaee3e3),
			stroke(main.moved(2, 2), shadow, shadow, shadow, shadow),
			stroke(main, 0xa9552f, 0xa9552f, 0x853f2b, outline),
			stroke(main.moved(-2, -2), 0xf7b57a, 0xdb7f45),
		}
		if p[1][1] == '+' { // a fitting
			for _, exit := range p.exits('c') {
				at := exit.Mul(11)
				flange := box(at.X-7*exit.Y, at.Y-7*exit.X, at.X+7*exit.Y, at.Y+7*exit.X)
				layers = append(layers, stroke(flange, 0xf5cf6b, outline))
			}
		}
		return layers
	}
	return kit{
		designs: []design{
			{"wall", 'X', 3, "... ... ...", upright(plumbing)},
			{"main", 'I', 2, "... ccc ...", upright(plumbing)},
			{"elbow", 'L', 1, ".c. .cc ...", upright(plumbing)},
			{"tee", 'T', 0.15, "... c+c .c.", upright(plumbing)},
			{"valve", 'I', 0.2, "... ccc ...", upright(plumbing, valve.centred())},
			{"line", 'I', 1, "... sss ...", upright(plumbing)},
			{"bend", 'L', 0.6, ".s. .ss ...", upright(plumbing)},
			{"overpass", 'I', 1, ".s. ccc .s.", upright(plumbing)},
			{"branch", 'T', 0.2, "... c+c .s.", upright(plumbing)},
			{"gauge", 'T', 0.03, "... .s. .s.", upright(plumbing, gauge.centred())},
		},
		apart: "elbow tee valve bend branch gauge",
		subsets: []subset{
			{"copper", "wall main elbow tee valve"},
			{"crowded", "main elbow tee valve overpass branch bend"},
		},
	}.assemble()
}

package kit

// A feature stands in the middle of a square, and leaves a way round it.
func feature(name string, weight float64, turns int, parts ...part) Module {
	return module(name, weight, turns, "floor floor floor floor air solid", Ground, append(parts, pavement)...)
}

// tall keeps bridges and balconies from passing through a module's top.
func tall(m Module) Module {
	m.Sockets[Top] = "peak"
	return m
}

func pot(plant paint) part {
	return all(lathe(inlay, 6, 0.16, 0, 0.27, 0.45), ball(plant, 0.34, 0.68))
}

func tree(crown paint) part {
	return all(lathe(timber, 5, 0.16, 0, 0.1, 1.9), obstacle(0.3, 1.9), ball(crown, 1.15, 2.6), at(0.7, 0, 0.4, ball(crown, 0.75, 2.15)), at(-0.6, 0, -0.5, ball(crown, 0.8, 2.3)))
}

// shaft is a Roman column.
func shaft(radius, height float64) part {
	return all(post(marble, 2.7*radius, 0, 0.14), lathe(marble, 8, 1.25*radius, 0.14, radius, 0.3, 0.85*radius, height-0.35, 1.3*radius, height-0.14), post(marble, 2.8*radius, height-0.14, height))
}

func floors() []Module {
	bench := all(block(timber, 1.8, 0.35, 0.43, 0.6, 1.1), pair(0.7, block(stone, 0.16, 0, 0.35, 0.65, 1.05)), barrier(1.8, 0, 0.43, 0.6, 1.1))
	plinth := all(lathe(stone, 4, 0.8, 0, 0.8, 0.2, 0.55, 0.25, 0.55, 1, 0, 1), obstacle(1.3, 1))
	return []Module{
		feature("paving", 16, 1),
		feature("mosaic", 0.8, 1, lathe(inlay, 16, 1.6, 0.015, 1.35, 0.015), lathe(blue, 4, 0.7, 0.015, 0, 0.015), on("0123", at(0, 0, 1.02, lathe(inlay, 3, 0.16, 0.015, 0, 0.015)))),
		feature("lamp", 0.5, 1, lamp, obstacle(0.2, 2.8)),
		feature("statue", 0.2, 1, plinth, lathe(marble, 7, 0.36, 1, 0.22, 1.8, 0.33, 2.25, 0.08, 2.42), ball(marble, 0.17, 2.56), beam(marble, 0.12, vec{0.25, 2.2, 0}, vec{0.6, 2.75, 0.1})),
		tall(feature("obelisk", 0.15, 1, plinth, lathe(marble, 4, 0.36, 1, 0.22, 4.2), lathe(gold, 4, 0.22, 4.2, 0, 4.6))),
		feature("benches", 0.2, 2, on("02", bench)),
		feature("market-stall", 0.15, 2, solid(timber, 2.2, 0, 0.8, -0.6, 0.6), row(3, 0.7, ball(gold, 0.26, 0.9)), on("02", pair(1.05, at(0, 0, 0.55, post(timber, 0.07, 0, 2.2)))),
			on("1", prism(blue, figure{{-1, 2.15}, {1, 2.15}, {0, 2.65}}, -1.3, 1.3))),
		feature("urns", 0.15, 1, on("0123", at(0.8, 0, 0.8, pot(blossom)))),
	}
}

func columns() []Module {
	column := all(shaft(0.24, 2.75), obstacle(0.42, 2.75))
	lintel := all(block(marble, 0.66, 2.75, 3.05, -0.33, half), block(stone, 0.86, 3.05, 3.17, -0.43, half), at(0, 0, 1.33, column))
	colonnade := func(name string, weight float64, turns int, sockets, sides string) Module {
		return module(name, weight, turns, sockets+" air solid", Ground, pavement, column, on(sides, lintel))
	}
	gable := figure{{-2.3, 0.3}, {2.3, 0.3}, {0, 1.5}}
	return []Module{
		tall(feature("victory-column", 0.12, 1, post(stone, 1.3, 0, 0.6), at(0, 0.6, 0, shaft(0.36, 4)), ball(gold, 0.4, 5), obstacle(1.3, Height))),
		feature("ruin", 0.12, 1, at(-0.6, 0, -0.5, shaft(0.26, 2.9), obstacle(0.6, 2.9)), at(0.6, 0, 0.6, lathe(marble, 8, 0.33, 0, 0.26, 0.2, 0.25, 1.1, 0, 0.95)), beam(marble, 0.42, vec{0.3, 0.21, -0.9}, vec{1.1, 0.21, -0.3})),
		colonnade("colonnade", 1.4, 2, "beam floor beam floor", "02"),
		colonnade("colonnade-end", 0.07, 4, "beam floor floor floor", "0"),
		colonnade("colonnade-corner", 0.15, 4, "beam beam floor floor", "01"),
		module("portico", 0.5, 1, "floor floor floor floor solid solid", Ground, pavement, block(marble, Width, 2.8, Height-0.03, -half, half), barrier(Width, 2.8, Height, -half, half),
			on("0123", at(1.7, 0, 1.7, shaft(0.2, 2.8)), at(1.9, 0, 1.9, obstacle(0.2, 2.8)), cornice)),
		module("rotunda", 0.12, 1, "floor floor floor floor round solid", Ground, pavement, on("0123", at(1.1, 0, 1.1, shaft(0.22, 2.8), obstacle(0.4, 2.8))), lathe(marble, 12, 0, 2.8, 1.85, 2.8, 1.85, 3.15, 0, 3.17), barrier(Width, 2.8, Height, -half, half)),
		module("pediment", 0.5, 2, "eave eave eave eave peak roof", Ground, block(marble, 4.4, -0.02, 0.3, -2.2, 2.2), prism(plaster, gable, -2.1, 2.1), on("02", decal(blue, disc(0.25, 0.8), 2.12), func(b *builder) {
			b.face(clay, vec{2.5, 0.25, 2.3}, vec{2.5, 0.25, -2.3}, vec{0, 1.56, -2.3}, vec{0, 1.56, 2.3})
		}), footing(func(x, _ float64) float64 { return 1.5 - 0.52*max(x, -x) })),
	}
}

// bed is a piece of a lawn or a pool, with a kerb along its edges.
func bed(name, kind string, weight float64, turns int, edges string, filling paint, level float64, parts ...part) Module {
	reach := [4]float64{half, half, half, half}
	for _, side := range edges {
		reach[side-'0'] = 1.4
	}
	for _, side := range edges {
		s := int(side - '0')
		left, right := reach[(s+3)%4], reach[(s+1)%4]
		if right < half {
			right += 0.25
		}
		parts = append(parts, on(string(side), at((right-left)/2, 0, 0, solid(marble, left+right, 0, level+0.1, 1.4, 1.65))))
	}
	return module(name, weight, turns, outline(edges, "", "floor", kind, "", kind)+"air solid", Ground, append(parts, pavement, sheet(filling, -reach[3], reach[1], level, -reach[2], reach[0]))...)
}

func gardens() []Module {
	plot := all(lathe(marble, 4, 1.2, 0, 1.2, 0.22, 1.05, 0.22), sheet(turf, -1.05, 1.05, 0.18, -1.05, 1.05), obstacle(2.4, 0.22))
	cypress := lathe(needles, 7, 0.1, 0.2, 0.45, 0.9, 0.42, 2, 0, 4)
	return []Module{
		tall(feature("plane-tree", 1.2, 1, plot, tree(leaves))),
		tall(feature("cherry-tree", 0.7, 1, lathe(stone, 8, 1, 0, 1, 0.3, 0.85, 0.3), lathe(turf, 8, 0.85, 0.26, 0, 0.3), tree(blossom))),
		tall(feature("cypresses", 0.8, 1, plot, on("02", at(0.5, 0, 0.5, cypress, obstacle(0.5, 2))))),
		tall(feature("pine", 0.25, 1, plot, obstacle(0.3, 2.6), lathe(timber, 5, 0.16, 0, 0.09, 3.2), lathe(needles, 8, 0, 2.9, 1.7, 3.1, 1.2, 3.7, 0, 4), at(0.7, 0, 0.3, lathe(needles, 7, 0, 2.1, 0.9, 2.2, 0, 2.6)))),
		feature("flower-beds", 0.3, 1, on("0123", at(0.68, 0, 0.68, post(stone, 1, 0, 0.25), post(leaves, 0.8, 0.25, 0.4), ball(gold, 0.24, 0.5)))),
		feature("topiary", 0.25, 1, plot, on("0123", block(needles, 2, 0.18, 0.7, 0.7, 1)), lathe(leaves, 4, 0.4, 0.2, 0.45, 0.6, 0, 2)),
		feature("pergola", 0.25, 2, on("02", pair(1.15, at(0, 0, 1.15, post(marble, 0.18, 0, 2.5))), block(timber, 3.2, 2.5, 2.62, 1.08, 1.22)), row(5, 1.3, block(timber, 0.1, 2.62, 2.72, -1.7, 1.7)),
			on("02", at(0.8, 0, 0.9, ball(leaves, 0.55, 2.8)), at(-0.9, 0, 0.7, ball(0xa58ad6, 0.4, 2.65)))),
		bed("lawn-corner", "lawn", 0.3, 4, "01", turf, 0.08, at(0.6, 0, 0.6, ball(leaves, 0.5, 0.45))),
		bed("lawn-edge", "lawn", 0.5, 4, "0", turf, 0.08, row(3, 1.2, at(0, 0, 1, ball(blossom, 0.25, 0.25)))),
		tall(bed("lawn", "lawn", 1, 1, "", turf, 0.08, tree(leaves))),
	}
}

func fountains() []Module {
	basin := func(sides int, radius, y0, y1 float64) part {
		return all(lathe(marble, sides, 0.8*radius, y0, radius, y1-0.1, radius, y1, radius-0.14, y1, radius-0.14, y1-0.08), lathe(water, sides, radius-0.14, y1-0.08, 0, y1-0.08))
	}
	jet := func(y, height float64) part {
		return lathe(0xcdeef7, 6, 0.04, y, 0.06, y+0.7*height, 0.22, y+0.85*height, 0, y+height)
	}
	return []Module{
		feature("fountain", 0.3, 1, basin(12, 1.35, 0, 0.45), obstacle(2.4, 0.45), jet(0.3, 1.5)),
		feature("tiered-fountain", 0.25, 1, basin(8, 1.35, 0, 0.45), obstacle(2.4, 0.45), lathe(marble, 6, 0.22, 0.3, 0.1, 2), basin(8, 0.8, 1.05, 1.3), basin(8, 0.45, 1.85, 2.05), jet(2, 0.7)),
		feature("well", 0.12, 2, basin(8, 0.8, 0, 0.8), obstacle(1.6, 0.8), pair(0.75, post(timber, 0.1, 0.8, 2)), on("1", prism(clay, figure{{-0.8, 2}, {0.8, 2}, {0, 2.5}}, -1, 1))),
		bed("pool-corner", "pool", 0.2, 4, "01", water, 0.22, at(0.3, 0, 0.3, lathe(leaves, 6, 0.3, 0.24, 0, 0.24))),
		bed("pool-edge", "pool", 0.4, 4, "0", water, 0.22, at(0, 0, -1, jet(0.2, 1.2))),
	}
}

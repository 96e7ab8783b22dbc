package kit

var pavement = all(sheet(paving, -half, half, 0, -half, half), barrier(Width, -0.2, 0, -half, half))

// railHeight is low enough to jump over.
const railHeight = 0.9

// balustrade stands along the front edge.
func balustrade(length float64) part {
	return all(barrier(length, 0, railHeight, 1.8, half), block(marble, length, railHeight-0.14, railHeight, 1.8, half),
		row(int(length*2)-1, length/2-0.5, at(0, 0, 1.9, lathe(marble, 4, 0.075, 0, 0.045, railHeight-0.14))), pair(length/2-0.11, at(0, 0, 1.89, post(marble, 0.23, 0, railHeight+0.08))))
}

var parapet = all(solid(plaster, Width, 0, 0.7, 1.8, half), block(marble, Width, 0.7, 0.8, 1.76, half+0.04))

var lamp = all(lathe(glass, 4, 0.1, 0, 0.04, 0.5, 0.04, 2.3), lathe(gold, 4, 0.09, 2.3, 0.17, 2.65), lathe(glass, 4, 0.22, 2.65, 0, 2.85))

func railings() []Module {
	terrace := func(name string, weight float64, turns int, edges string, rail part, more ...part) Module {
		m := feature(name, weight, turns, append(more, on(edges, rail))...)
		for _, side := range edges {
			m.Sockets[side-'0'] = "rail"
		}
		return m
	}
	return []Module{
		terrace("balustrade", 1.6, 4, "0", balustrade(Width)),
		terrace("balustrade-corner", 1, 4, "01", balustrade(Width)),
		terrace("walkway", 0.6, 2, "02", balustrade(Width)),
		terrace("lookout", 0.25, 4, "013", balustrade(Width)),
		terrace("roof-garden", 0.05, 1, "0123", parapet, tree(leaves)),
		terrace("parapet", 0.9, 4, "0", parapet, pair(1, at(0, 0, 1.45, pot(leaves)))),
		terrace("parapet-corner", 0.4, 4, "01", parapet, post(timber, 0.07, 0, 2.3), lathe(lacquer, 8, 1.3, 2.05, 0, 2.55)),
		terrace("lamp-corner", 0.4, 4, "01", balustrade(Width), at(1.89, 0.3, 1.89, lamp)),
	}
}

// flight rises from the front to the back.
func flight(b *builder) {
	const steps, run, rise = 16, Width / 16, Height / 16
	for i := range steps {
		y, z := rise*float64(i+1), half-run*float64(i)
		sheet(stone, -half, half, y, z-run, z)(b)
		decal(marble, oblong(Width, y-rise, y), z)(b)
		barrier(Width, -0.2, y, z-run, z)(b)
	}
	on("2", decal(plaster, oblong(Width, 0, Height), half-0.01))(b)
}

// stringer is the wall along one side of a flight, which is to the right for 1 and to the left for -1.
func stringer(side float64) part {
	return func(b *builder) {
		at(1.9*side, 0, 0, on("1", prism(plaster, figure{{half, 0}, {half, Height + 0.7}, {-half, 0.7}, {-half, 0}}, -0.11, 0.11)), beam(marble, 0.26, vec{0, 0.72, half}, vec{0, Height + 0.72, -half}))(b)
		for i := range 8 {
			at(1.9*side, 0, 0, barrier(0.2, 0, 0.4*float64(i)+railHeight, 1.5-float64(i)/2, 2-float64(i)/2))(b)
		}
	}
}

func stairs() []Module {
	potted := func(step float64) part { return pair(1.45, at(0, 0.8*step+0.2, 1.85-step, pot(blossom))) }
	return []Module{
		module("stair", 0.8, 4, "path flank flank flank flight^ solid", Ground, flight, stringer(1), stringer(-1)),
		module("flower-stair", 0.25, 4, "path flank flank flank flight^ solid", Ground, flight, stringer(1), stringer(-1), potted(0), potted(1.5), potted(3)),
		module("wide-stair-left", 0.4, 4, "path steps> flank flank flight^ solid", Ground, flight, stringer(-1)),
		module("wide-stair-right", 0.4, 4, "path flank flank steps< flight^ solid", Ground, flight, stringer(1)),
		module("stair-head", 1, 4, "air air path air air flight^", Ground, pair(1.86, at(0, 0, -1.86, post(marble, 0.32, 0, 1), ball(marble, 0.2, 1.18)))),
	}
}

func bridges() []Module {
	deck := all(solid(plaster, Width, -0.3, -0.01, -half, half), pavement)
	rails := on("13", balustrade(Width))
	// A haunch is half an arch under the front, reaching some way back.
	haunch := func(reach float64) part {
		curve := figure{{-half, -0.3}, {-half, -1.5}}
		for _, p := range arc(1, 0, 1, 0.5, 5)[1:] {
			curve = append(curve, [2]float64{-half + reach*(p[0]+1), -1.5 + 1.2*p[1]})
		}
		return pair(1.8, on("1", prism(plaster, curve, -0.2, 0.2)))
	}
	return []Module{
		module("footbridge", 9, 2, "path rail path rail air aloft", Ground, deck, rails, on("02", haunch(half))),
		module("bridge-end", 2.5, 4, "path rail span rail air aloft", Ground, deck, rails, haunch(Width)),
		module("bridge-span", 3, 2, "span rail span rail air aloft", Ground, deck, rails, on("13", at(0, 0.3, 1.89, lamp))),
		module("bridge-bend", 1, 4, "path path rail rail air pier", Ground, deck, on("23", balustrade(Width))),
		module("bridge-on-pier", 3, 2, "path rail path rail air pier", Ground, deck, on("13", parapet)),
		module("pier", 0.2, 1, "floor floor floor floor pier solid", Ground, pavement, obstacle(1.4, Height-0.3), lathe(plaster, 8, 0.8, 0, 0.8, 0.3, 0.6, 0.4, 0.6, 2, 1.5, 2.9)),
	}
}

func corridors() []Module {
	frame := all(pavement, on("0123", at(1.88, 0, 1.88, post(lacquer, 0.22, 0, Height), obstacle(0.22, Height)), block(lacquer, Width-0.1, 2.85, Height-0.03, 1.82, 1.94), block(gold, 3.5, 2.62, 2.7, 1.85, 1.91)))
	fence := all(barrier(Width, 0, 0.7, 1.8, half), block(lacquer, 3.6, 0.6, 0.7, 1.82, 1.94), row(7, 1.35, at(0, 0, 1.88, post(lacquer, 0.06, 0, 0.6))))
	moon := func(side float64) figure {
		f := figure{{half * side, 2.7}, {0, 2.7}}
		for _, p := range arc(1.2, 1.15, 0.5, 0, 4) {
			f = append(f, [2]float64{p[0] * side, p[1]})
		}
		return append(f, [2]float64{half * side, 1.15})
	}
	foot := figure{{half, 0}, {half, 1.15}, {1.2, 1.15}, {1.11, 0.69}, {0.85, 0.3}, {0.5, 0}}
	return []Module{
		module("corridor", 1.2, 2, "corridor floor corridor floor posts solid", Ground, frame, on("13", fence)),
		module("corridor-end", 0.1, 4, "path floor corridor floor posts solid", Ground, frame, on("13", fence), at(0, 0, 1.88, ball(lacquer, 0.24, 2.35))),
		module("corridor-bend", 0.2, 4, "corridor corridor floor floor posts solid", Ground, frame, on("23", fence)),
		module("pavilion", 0.2, 1, "floor floor floor floor posts solid", Ground, frame, lathe(stone, 8, 0.2, 0, 0.2, 0.65, 0.6, 0.7, 0.6, 0.78, 0, 0.78), obstacle(1, 0.78)),
		module("moon-gate", 0.06, 2, "path flank path flank air solid", Ground, pavement, block(tiles, Width, 2.7, 2.9, -0.32, 0.32),
			on("02", prism(plaster, moon(1), -0.15, 0.15), prism(plaster, foot, -0.15, 0.15), at(1.5, 0, 0, barrier(1, 0, 2.9, -0.15, 0.15)))),
	}
}

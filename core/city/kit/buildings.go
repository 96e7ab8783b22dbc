package kit

import "strings"

// mass is the body of a building. It lies just within its facades, and just under whatever floor it carries.
var mass = all(block(plaster, Width-0.1, 0, Height-0.03, 0.05-half, half-0.05), barrier(Width, 0, Height, -half, half))

// cornice reaches round both corners.
var cornice = block(marble, Width+0.24, Height-0.26, Height-0.04, half, half+0.12)

func glazed(f figure) part { return decal(glass, f, half+0.04) }

func sill(width, y float64) part { return block(marble, width, y-0.1, y, half, half+0.16) }

// The facades.
var (
	window   = all(glazed(oblong(0.7, 1.1, 2.3)), sill(0.95, 1.1))
	windows  = pair(0.95, window)
	bays     = pair(0.95, decal(stone, arched(1.15, 0.9, 2.6), half+0.02), glazed(arched(0.8, 0.9, 2.42)), sill(1.25, 0.9))
	lancets  = all(row(3, 0.75, glazed(arched(0.42, 0.9, 2.5))), sill(2.3, 0.9))
	shutters = all(window, pair(0.58, block(blue, 0.42, 1.1, 2.3, half, half+0.06)), block(timber, 0.9, 0.72, 0.98, half, half+0.26), block(blossom, 0.8, 0.98, 1.14, half+0.04, half+0.24))
	oculus   = all(decal(stone, disc(0.68, 1.75), half+0.02), glazed(disc(0.5, 1.75)), pair(1.5, block(marble, 0.4, 0, Height-0.26, half, half+0.1)))
	doorway  = all(decal(stone, arched(1.7, 0, 2.65), half+0.02), decal(blue, arched(1.25, 0, 2.42), half+0.04), block(stone, 1.9, 0, 0.12, half, half+0.35), pair(1.4, at(0, 0, half+0.12, post(gold, 0.18, 1.9, 2.2))))
	shop     = all(glazed(oblong(2.6, 0.7, 2.2)), sill(2.8, 0.7), func(b *builder) {
		for i := range 6 {
			x, cloth := float64(i)/2-1.5, []paint{lacquer, marble}[i%2]
			b.face(cloth, vec{x, 2.25, half + 0.9}, vec{x + 0.5, 2.25, half + 0.9}, vec{x + 0.5, 2.75, half}, vec{x, 2.75, half})
		}
	})
	french = all(decal(stone, oblong(1.5, 0, 2.55), half+0.02), pair(0.3, glazed(oblong(0.52, 0.1, 2.4))))
)

// house gives each side a facade and its socket. A side without one joins the next house.
func house(name string, weight float64, turns int, sockets string, facades ...part) Module {
	parts := []part{mass}
	for side, socket := range strings.Fields(sockets) {
		if socket != "in" {
			parts, facades = append(parts, on("0123"[side:side+1], decal(plaster, oblong(Width, 0, Height), half), facades[0], at(0, -0.004*float64(side%2), 0, cornice))), append(facades[1:], facades[0])
		}
	}
	return module(name, weight, turns, sockets+" solid solid", Filled, parts...)
}

func walls() []Module {
	return []Module{
		house("block", 24, 1, "in in in in"),
		house("windows", 1.8, 4, "wall in in in", windows),
		house("arched-windows", 1.8, 4, "wall in in in", bays),
		house("lancets", 0.6, 4, "wall in in in", lancets),
		house("shutters", 0.7, 4, "wall in in in", shutters),
		house("door", 1.5, 4, "door in in in", doorway),
		house("shop", 0.7, 4, "door in in in", shop),
		house("french-window", 0.9, 4, "sill in in in", french),
		house("corner-windows", 0.8, 4, "wall wall in in", windows),
		house("corner-arches", 0.8, 4, "wall wall in in", bays),
		house("corner-pilasters", 0.35, 4, "wall wall in in", oculus),
		house("corner-door", 0.6, 4, "door wall in in", doorway, shutters),
		house("wing", 0.1, 2, "wall in wall in", windows),
		house("gallery", 0.1, 2, "wall in wall in", lancets),
		house("wing-end", 0.05, 4, "wall wall in wall", bays, window, window),
		house("cottage", 0.03, 1, "wall wall wall wall", shutters),
	}
}

func arches() []Module {
	passage := all(pavement, vault(Width, 2.3, 2.75, Height-0.03, -half, half), barrier(Width, 2.75, Height, -half, half))
	portal := all(cornice, pair(1.35, block(stone, 0.4, 0, 1.6, half, half+0.08)), block(stone, 0.36, 2.62, 2.94, half, half+0.1))
	lid := all(block(plaster, Width, 2.8, Height-0.03, -half, half), barrier(Width, 2.8, Height, -half, half))
	return []Module{
		module("gateway", 1.6, 2, "gate in gate in solid solid", Ground, passage, on("02", portal)),
		module("passage-mouth", 0.9, 4, "gate in passage in solid solid", Ground, passage, portal),
		module("passage", 0.8, 2, "passage in passage in solid solid", Ground, passage, post(gold, 0.25, 2.4, 2.75)),
		module("triumphal-arch", 0.12, 2, "gate wall gate wall solid solid", Ground, passage, on("02", cornice, pair(1.6, at(0, 0, half+0.05, shaft(0.2, 2.94)))), on("13", oculus, at(0, -0.004, 0, cornice))),
		module("crossing-arch", 0.5, 1, "floor floor floor floor solid solid", Ground, pavement, lid, on("0123", vault(Width-0.01, 3, 2.75, 2.8, 1.8, half-0.005), cornice)),
		module("arcade", 0.5, 2, "floor floor floor floor solid solid", Ground, pavement, lid, on("02", row(3, Width/3, vault(Width/3, 1.05, 2.6, 2.8, 1.8, half)), cornice)),
	}
}

func balconies() []Module {
	const sockets = "air air ledge air air aloft"
	deck := all(solid(marble, 2.6, -0.2, 0, -half, -0.8), pair(0.9, at(0, 0, -half, on("3", prism(stone, figure{{0, -0.2}, {0, -0.9}, {0.9, -0.2}}, -0.1, 0.1)))))
	return []Module{
		module("balcony", 12, 4, sockets, Hollow, deck, at(0, 0, -0.8-half, balustrade(2.6)), pair(1.2, solid(marble, 0.16, 0.76, 0.9, -half, -0.9))),
		module("flower-balcony", 9, 4, sockets, Hollow, deck, solid(plaster, 2.6, 0, 0.7, -1.05, -0.8), pair(1.2, solid(plaster, 0.2, 0, 0.7, -half, -1.05)),
			row(4, 0.95, at(0, 0, -0.9, ball(blossom, 0.3, 0.8))), block(leaves, 2.3, 0.45, 0.75, -1.1, -0.74)),
		module("oriel", 7, 4, sockets, Hollow, barrier(2, 0, 2.4, -half, -1), at(0, 0, -half, lathe(plaster, 8, 0, -0.9, 1.1, 0, 1.1, 0.9), lathe(glass, 8, 1.02, 0.9, 1.02, 2.2), lathe(clay, 8, 1.3, 2.2, 0, 3))),
	}
}

func towers() []Module {
	const upper = "air air air air shaft shaft"
	const inset = -0.25 // of a tower's face
	whole := barrier(Width, 0, Height, -half, half)
	storey := all(whole, lathe(plaster, 4, 1.75, 0, 1.75, 2.9), lathe(marble, 4, 1.75, 2.9, 1.92, 2.98, 1.92, 3.15, 0, 3.17))
	faces := func(parts ...part) part { return on("0123", at(0, 0, inset, parts...)) }
	drum := all(whole, lathe(plaster, 12, 1.7, 0, 1.7, 2.95), lathe(marble, 12, 1.7, 2.95, 1.85, 3, 1.85, 3.15, 0, 3.17))
	crown := func(name string, weight float64, under string, parts ...part) Module {
		return module(name, weight, 1, "air air air air peak "+under, Ground, append(parts, barrier(Width, -0.2, 0, -half, half))...)
	}
	finial := func(y float64) part { return lathe(gold, 5, 0.1, y-0.1, 0.2, y+0.15, 0.06, y+0.35, 0, y+0.9) }
	return []Module{
		module("tower-foot", 0.2, 1, "flank flank flank flank shaft solid", Filled, pavement, storey, post(stone, 3.8, 0, 0.5), faces(glazed(arched(0.4, 1.2, 2.3)))),
		module("tower-storey", 3, 1, upper, Filled, storey, faces(lancets)),
		module("clock-tower", 0.7, 1, upper, Filled, storey, faces(decal(blue, disc(1, 1.55), half+0.02), decal(marble, disc(0.82, 1.55), half+0.04),
			decal(glass, oblong(0.1, 1.5, 2.25), half+0.06), at(0.22, 0, 0, decal(glass, oblong(0.55, 1.5, 1.6), half+0.06)))),
		module("belfry", 1.2, 1, upper, Filled, whole, faces(vault(3.49, 2, 2.6, 2.9, 1.6, half)), lathe(marble, 4, 0, 2.9, 1.92, 2.9, 1.92, 3.15, 0, 3.17), lathe(gold, 8, 0.6, 1.3, 0.42, 1.6, 0.35, 2.1, 0.05, 2.3, 0.05, 2.9)),
		module("pagoda-storey", 1.6, 1, upper, Filled, storey, faces(glazed(disc(0.45, 1.9)), pair(1.6, block(lacquer, 0.3, 0, 2.9, half-0.2, half+0.03))), at(0, -0.35, 0, roofing("0123", "", 0.4))),
		module("round-tower-foot", 0.12, 1, "flank flank flank flank round solid", Filled, pavement, drum, lathe(stone, 12, 1.95, 0, 1.95, 0.4, 1.7, 0.6)),
		module("round-tower", 1.6, 1, "air air air air round round", Filled, drum, on("0123", at(0, 0, -0.3, glazed(arched(0.5, 1, 2.4))))),
		crown("dome", 1, "round", obstacle(2.4, 1.8), lathe(blue, 12, 1.7, 0, 1.68, 0.5, 1.45, 1.1, 1.05, 1.6, 0.55, 1.88, 0, 2), finial(2)),
		crown("cone", 0.6, "round", obstacle(2, 2), lathe(clay, 12, 0, 0, 2.05, 0, 1.1, 1.2, 0, 3.6), finial(3.5)),
		crown("spire", 0.6, "shaft", obstacle(2, 2), lathe(clay, 4, 0, 0, 2, 0, 1.1, 0.9, 0, 4.2), finial(4.1)),
		crown("battlements", 0.5, "shaft", sheet(paving, -1.9, 1.9, 0, -1.9, 1.9), on("0123", solid(plaster, 3.8, 0, 0.5, 1.6, 1.9), at(0.4, 0, 0, row(3, 1.2, block(plaster, 0.6, 0.5, 0.95, 1.6, 1.9)))),
			post(timber, 0.08, 0, 3), obstacle(0.08, 3), at(0.6, 0, 0, decal(lacquer, oblong(1.1, 2.3, 2.95), 0))),
		crown("cupola", 0.6, "shaft", obstacle(2.4, 2), lathe(plaster, 8, 1.25, 0, 1.25, 1.4, 1.45, 1.5), on("0123", at(0, 0, -0.76, glazed(arched(0.5, 0.3, 1.2)))), lathe(gold, 8, 1.45, 1.5, 1.2, 2.1, 0.7, 2.6, 0, 2.8), finial(2.8)),
	}
}

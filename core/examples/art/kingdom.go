package art

import (
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/model/tiled"
)

// Kingdom has the leaves of the built-in hierarchy: sea, coast, meadow, forest, highland, farm, village and castle.
func Kingdom() *tiled.Set {
	countryside, castle := countryside(), castle()
	k := kit{designs: slices.Concat(countryside, castle)}
	set, apart := k.assemble(), k.indexes("boat rocks lodge mill well fork keep fountain")
	var plans [][]plan
	for i, d := range k.designs {
		plans, set.Tiles[i].Upright = append(plans, variants(d.plan, d.symmetry)), i >= len(countryside)
	}
	landmark := func(tile int) bool {
		name := set.Tiles[tile].Name
		return name == "gate" || strings.HasSuffix(name, "tower")
	}
	set.Derive(func(r tiled.Rule) bool {
		a, b := r.Left.Tile, r.Right.Tile
		first, second := plans[a][r.Left.K], plans[b][r.Right.K]
		fits, between := first.fitsLeftOf(second), first[1][2]
		if r.Down {
			fits, between = first.fitsAbove(second), first[2][1]
		}
		backToBack := set.Tiles[a].Upright && set.Tiles[b].Upright && between == '2'
		return fits && !backToBack && (!landmark(a) || !landmark(b)) && (a != b || !slices.Contains(apart, a))
	})
	return set
}

const (
	water  = "000 000 000"
	turf   = "222 222 222"
	canopy = "333 333 333"
)

func countryside() []design {
	pine := outdoors.sprite("...d... ..mdD.. ..mdD.. .mmddD. .mdddD. mmdddDD mdddDDD ..gkgg.")
	rock := outdoors.sprite(".aaA.. aaaAA. aaAAAz AAAzzz")
	sheep := outdoors.sprite(".WWW.. WWWWkk vWWvk. .k.k..")
	hut := outdoors.sprite("...tttt... ..ttttttT. .tttttttTT TTTTTTTTTT .vvvvvvvvg .WkWWbbWvg .WWWWbbWvg")
	stack := outdoors.sprite("..tt.. .tytT. tytttT ttttTT .TTTTg")
	mill := outdoors.sprite(`
		.WW......WW.
		.WWW....WWW.
		..WWb..bWW..
		....brrb....
		....rkkR....
		....bkkbR...
		...bvaabA...
		..WWvaaAWW..
		.WWWvaaAWWW.
		.WWvvaaAAWW.
		...vvkkAA...
		...vvkkAAgg.`)
	well := outdoors.sprite(".rrrr. rrrrRR .b..b. aanNAA aaaAAA .AAzz.")
	bloom := func(petal string) sprite { return outdoors.sprite(strings.ReplaceAll(".#. #y# .#.", "#", petal)) }
	rows := func(bands ...colour) layer {
		return pixels(func(x, y int) colour {
			if min(x, y) == 0 || max(x, y) == last {
				return none
			}
			return bands[(y-1)%len(bands)] + colour(0x060604*((x+y/2)%2))
		})
	}
	street := func(p plan) []layer { return append(land(p), stroke(p.route('r'), 0xe3cb9c, 0xd9bd88, 0xb49a66)) }
	return []design{
		{"water", 'X', 10, water, upright(land)},
		{"waves", 'X', 2, water, upright(land, ripple.at(2, 4), ripple.at(8, 10))},
		{"boat", 'X', 0.06, water, upright(land, boat.centred())},
		{"rocks", 'X', 0.06, water, upright(land, ripple.at(2, 9), ripple.at(8, 11), rock.at(3, 5), rock.at(8, 8))},
		{"beach", 'T', 1, "000 ... 222", upright(land)},
		{"cape", 'L', 1, "0.2 0.. 000", upright(land)},
		{"bay", 'L', 1, "2.0 2.. 222", upright(land)},
		{"strait", '\\', 0.01, "2.0 ... 0.2", upright(land)},
		{"grass", 'X', 6, turf, upright(land, tuft.at(3, 4), tuft.at(10, 10))},
		{"flowers", 'X', 1, turf, upright(land, bloom("W").at(2, 3), bloom("p").at(10, 5), bloom("W").at(6, 10))},
		{"sheep", 'X', 0.4, turf, upright(land, sheep.at(2, 3), sheep.at(8, 9))},
		{"tree", 'X', 0.5, turf, upright(land, tree.centred())},
		{"treeline", 'T', 0.1, "222 ... 333", upright(land)},
		{"grove", 'L', 0.1, "2.3 2.. 222", upright(land)},
		{"glade", 'L', 0.1, "3.2 3.. 333", upright(land)},
		{"thicket", '\\', 0.01, "3.2 ... 2.3", upright(land)},
		{"oaks", 'X', 4, canopy, upright(land)},
		{"pines", 'X', 2, canopy, upright(land, pine.at(1, 1), pine.at(8, 2), pine.at(4, 7))},
		{"lodge", 'X', 0.05, canopy, upright(land, hut.centred())},
		{"peak", 'X', 1, turf, upright(land, peak.centred())},
		{"boulders", 'X', 0.3, turf, upright(land, rock.at(2, 3), rock.at(8, 9))},
		{"firs", 'X', 0.3, turf, upright(land, pine.at(1, 2), pine.at(8, 6))},
		{"wheat", 'X', 1, turf, upright(land, rows(0xefcf68, 0xd9ab45))},
		{"cabbages", 'X', 0.5, turf, upright(land, rows(0x9a7048, 0x57a648))},
		{"haystacks", 'X', 0.2, turf, upright(land, stack.at(1, 2), stack.at(8, 8))},
		{"mill", 'X', 0.1, turf, upright(land, mill.centred())},
		{"road", 'I', 0.5, "222 rrr 222", upright(street)},
		{"bend", 'L', 0.1, "2r2 2rr 222", upright(street)},
		{"fork", 'T', 0.5, "222 rrr 2r2", upright(street)},
		{"well", 'X', 0.3, "2r2 rrr 2r2", upright(street, stroke(dot(0, 0), 0, 0, 0, 0xe3cb9c, 0xe3cb9c, 0xd9bd88), well.centred())},
		{"house", 'T', 0.3, "222 2r2 2r2", upright(street, house.centred())},
		{"hut", 'X', 0.3, turf, upright(land, hut.centred())},
	}
}

// castle has walls that can only close into a rectangle. The south wall is of one kind west of the gate and of another east of it, so there is just one gate.
func castle() []design {
	tower := outdoors.sprite(`
		.....nN.....
		....nnnN....
		...nnnnNN...
		..nnnnnNNN..
		.nnnnnnNNNN.
		nnnnnnnNNNNN
		.AAAAAAzzzz.
		.aaaaaaAAAz.
		.aaaakkAAAz.
		.aaaakkAAAz.
		.aaaaaaAAAz.
		.aaaaaaAAAz.
		..aaaaAAAz..`)
	gate := outdoors.sprite(`
		aa.aa.aa.aa.aa
		aaaaaaaaaaaaaa
		AAAAAAAAAAAAAA
		aaarraaaarraaz
		aaarrakkarraaz
		aaaRakkkkaRaaz
		aaaakbkkbkaaaz
		aaaakbkkbkaaaz
		AAAAkbkkbkAAAz
		....eeeeee....
		....bbbbbb....
		....eeeeee....`)
	keep := outdoors.sprite(`
		......krrr..
		......krr...
		......k.....
		aa.aa.aa.aa.
		aaaaaaaaaaA.
		AAAAAAAAAAz.
		aakaaaaakaA.
		aakaayaakaA.
		aaaaayaaaaA.
		aaaaaaaaaaA.
		aaaabbbaaaA.
		aaaabbbaaaAz
		AAAAbbbAAAAz`)
	stall := outdoors.sprite("nWnWnWnWnW nWnWnWnWnW NvNvNvNvNv .b......b. .beeeeeeb. .b.tyrt.b.")
	paving := pixels(func(x, y int) colour {
		if y%5 == 0 || (x+y/5*3)%5 == 0 {
			return 0xc2b9a4
		}
		return 0xd5cdb9
	})
	rampart := func(p plan) []layer {
		yard := func(c *canvas) {
			var paved canvas
			paving(&paved)
			for i := range size * size {
				if x, y := i%size, i/size; p[y/8*2][x/8*2] == 'c' {
					c[y][x] = paved[y][x]
				}
			}
		}
		wall := union(p.route('n'), p.route('w'), p.route('e'))
		battlements := pixels(func(x, y int) colour {
			if wall(2*x-edge, 2*y-edge)/2 == 2 && (min(x, last-x)+min(y, last-y)+1)/2%2 == 0 {
				return 0xd7dbe4
			}
			return none
		})
		return append(land(variants(turf, 'X')[0]), yard, stroke(wall, 0x8890a6, 0x8890a6, 0x666d88, 0x4d5270), battlements)
	}
	const court = "ccc ccc ccc"
	return []design{
		{"north-west-tower", 'X', 0.05, "222 2.n 2nc", upright(rampart, tower.centred())},
		{"north-east-tower", 'X', 0.05, "222 n.2 cn2", upright(rampart, tower.centred())},
		{"south-west-tower", 'X', 0.05, "2nc 2.w 222", upright(rampart, tower.centred())},
		{"south-east-tower", 'X', 0.05, "cn2 e.2 222", upright(rampart, tower.centred())},
		{"north-wall", 'X', 0.3, "222 n.n ccc", upright(rampart)},
		{"west-wall", 'X', 0.3, "2nc 2.c 2nc", upright(rampart)},
		{"east-wall", 'X', 0.3, "cn2 c.2 cn2", upright(rampart)},
		{"south-west-wall", 'X', 0.3, "ccc w.w 222", upright(rampart)},
		{"south-east-wall", 'X', 0.3, "ccc e.e 222", upright(rampart)},
		{"gate", 'X', 0.3, "ccc w.e 222", upright(rampart, gate.at(1, 3))},
		{"paving", 'X', 1, court, turned(paving)},
		{"lawn", 'X', 0.5, court, turned(paving, stroke(box(-9, -9, 9, 9), 0x82c45e, 0x82c45e, 0x62ab52), tuft.at(6, 7))},
		{"keep", 'X', 0.3, court, turned(paving, keep.centred())},
		{"stall", 'X', 0.2, court, turned(paving, stall.centred())},
		{"fountain", 'X', 0.1, court, turned(paving, stroke(dot(0, 0), 0xeefaf2, 0x86dadd, 0x55bcd8, 0x3b9fd0, 0xb9bfcc, 0x8890a6))},
	}
}

package art

import "github.com/collapselab/collapselab/core/model/tiled"

// Dungeon is rectangular rooms and the corridors between them, cut into rock.
func Dungeon() *tiled.Set {
	paints := palette{
		'k': 0x2b2030, 'b': 0xa8622f, 'B': 0x74401f, 'y': 0xffd766, 's': 0xb08f68,
		'a': 0xb4aec8, 'A': 0x8781a3, 'z': 0x575273, 'w': 0x4fb4e0, 'W': 0xc4f0f7,
	}
	chest := paints.sprite(`
		.kkkkkkkk.
		kbybbbbybk
		kbybbbbybk
		kkkkyykkkk
		kByByyByBk
		kByBBBByBk
		kkkkkkkkkk
		.sssssssss`)
	fountain := paints.sprite(`
		...aaaaaa...
		.aazzzzzzaa.
		.azwwWWwwza.
		azwwWwwWwwza
		awwwwWWwwwwa
		awWwwaAwwWwa
		aawwwaAwwwaa
		zaawwwwwwaaz
		.zzaaaaaazz.
		..szzzzzzss.`)
	stairs := paints.sprite(`
		kkkkkkkk
		kkkkkkaa
		kkkkAAaa
		kkzzAAaa
		kkzzAAaa
		kkzzAAaa
		kkzzAAaa
		kkzzAAaa`)
	return kit{
		designs: []design{
			{"rock", 'X', 5, "### ### ###", upright(masonry)},
			{"floor", 'X', 2, "... ... ...", upright(masonry)},
			{"chest", 'X', 0.25, "... ... ...", upright(masonry, chest.centred())},
			{"fountain", 'X', 0.15, "... ... ...", upright(masonry, fountain.centred())},
			{"wall", 'T', 1.2, "### ... ...", upright(masonry)},
			{"corner", 'L', 1, "#.. #.. ###", upright(masonry)},
			{"door", 'T', 2, "#=# ... ...", upright(masonry)},
			{"side-door", 'F', 0.2, "#.. =.. ###", upright(masonry)},
			{"corridor", 'I', 1.5, "### === ###", upright(masonry)},
			{"turn", 'L', 0.5, "#=# #== ###", upright(masonry)},
			{"fork", 'T', 0.3, "### === #=#", upright(masonry)},
			{"stairs", 'T', 0.02, "### #=# #=#", upright(masonry, stairs.centred())},
		},
		apart: "chest fountain corner door side-door turn fork stairs",
		subsets: []subset{
			{"rooms", "rock floor chest fountain wall corner door side-door"},
			{"corridors", "rock corridor turn fork stairs"},
		},
	}.assemble()
}

// masonry walls a plan in. The view is from the south, so the north walls show their faces.
func masonry(p plan) []layer {
	// The middle of a plan is half of the tile, and its sides go on past the border.
	part := func(n int) int { return min(max(n+4, 0)/8, 2) }
	at := func(x, y int) byte { return p[part(y)][part(x)] }
	nearFloor := func(x, y, reach int) bool {
		for _, dy := range [...]int{-reach, reach} {
			if at(x-reach, y+dy) != '#' || at(x+reach, y+dy) != '#' {
				return true
			}
		}
		return false
	}
	return []layer{pixels(func(x, y int) colour {
		here, joint := at(x, y), x%5 == 2 || y%5 == 2
		switch {
		case here == '#' && nearFloor(x, y, 2):
			return 0x958fb0
		case here == '#' && nearFloor(x, y, 3):
			return 0x15121f
		case here == '#':
			return 0x262238
		case at(x, y-2) == '#' && (x+2*y)%5 == 0:
			return 0x45405f
		case at(x, y-2) == '#':
			return 0x5d587c
		}
		stone, mortar, shadow := colour(0xe0c495), colour(0xcfb083), colour(0xb08f68)
		if here == '=' {
			stone, mortar, shadow = 0xb5805a, 0xa06d4c, 0x80553f
		}
		switch {
		case at(x, y-3) == '#' || at(x-1, y) == '#':
			return shadow
		case joint:
			return mortar
		}
		return stone
	})}
}

package art

// The things that stand on the island and in the kingdom.
var (
	outdoors = palette{
		'w': 0x3b78bd, 'W': 0xfaf6ea, 'v': 0xd9d2c0, 'b': 0x7a4a32, 'r': 0xd9553f, 'R': 0xa83c35, 'k': 0x4a3a3a,
		'g': 0x5fa850, 'y': 0xf7e27a, 'l': 0x62b45a, 'm': 0x378a4c, 'd': 0x256b45, 'D': 0x1c5340,
		'a': 0xb9bfcc, 'A': 0x8890a6, 'z': 0x666d88, 's': 0xcbd8ee,
		't': 0xe0b34f, 'T': 0xb5843a, 'n': 0x4f5fb0, 'N': 0x394585, 'p': 0xf2a0c0, 'e': 0x8a6242,
	}
	tree = outdoors.sprite(`
		..mmm..
		.mllmm.
		mlllmmd
		mllmmmd
		mmmmmdd
		DdmdddD
		.DDDDD.`)
	boat = outdoors.sprite(`
		.....r......
		.....bW.....
		....WbWW....
		...WWbWWW...
		..WWvbWWWv..
		.WWvvbWWvvv.
		.....b......
		.bbbbbbbbbb.
		w.kkkkkkkk.w
		.wwwwwwwwww.`)
	house = outdoors.sprite(`
		.......k....
		..rrrrrkrr..
		.rrrrrrrrrR.
		rrrrrrrrrrRR
		RRRRRRRRRRRR
		.vvvvvvvvvvg
		.WkkWWWbbWvg
		.WkkWWWbbWvg
		.WWWWWWbbWvg
		..gggggggggg`)
	peak = outdoors.sprite(`
		......Ws......
		.....WWss.....
		.....WWss.....
		....WWWsss....
		....WaWsAs....
		...aaaaAAAz...
		...aaaAAAAz...
		..aaaaAAAzzz..
		..aaaaaAAAzz..
		.aaAaaaAAAzzz.
		.aAaaaAAAzAzz.
		aaAaaaAAAAzzzz
		.DaaaAAAAzzzD.
		..DDDDDDDDDD..`)
	ripple, tuft = outdoors.sprite(".ww.. w..ww"), outdoors.sprite("g.g .g.")
)

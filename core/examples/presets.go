package examples

// A Preset is an example with settings that show it well.
type Preset struct {
	Title string
	About string // one sentence on what to watch for
	Scene string // JSON
}

// Presets lists the examples in the order of the galleries. A lab opens with its first.
var Presets = []Preset{
	{"Flowers", "Stems rise from the ground and branch, and each one ends in a flower.",
		`{"lab":"overlapping","sample":"flowers","width":64,"height":48,"symmetry":2,"ground":true,"periodic":true}`},
	{"Rooms", "Walls close into rooms, and every corridor leads somewhere.",
		`{"lab":"overlapping","sample":"rooms","width":64,"height":48,"periodic":true}`},
	{"Skyline", "A pattern sees only three pixels each way, so towers get any width and height.",
		`{"lab":"overlapping","sample":"skyline","width":64,"height":48,"symmetry":2,"ground":true,"periodic":true}`},
	{"Islands", "Grass never meets the sea without sand and shallows between them.",
		`{"lab":"overlapping","sample":"islands","width":64,"height":48,"periodic":true}`},
	{"Knots", "Two linked rings are enough to teach ribbons that turn and cross.",
		`{"lab":"overlapping","sample":"knots","width":64,"height":48,"periodic":true}`},
	{"Circuit", "Every track ends at a pad or a pin.",
		`{"lab":"overlapping","sample":"circuit","width":64,"height":48,"periodic":true}`},
	{"Reef", "Coral and kelp are rooted in the sand, while fish float free.",
		`{"lab":"overlapping","sample":"reef","width":64,"height":48,"symmetry":2,"ground":true,"periodic":true}`},
	{"Caves", "Chambers and tunnels keep their rough rim, but nothing makes them all connect.",
		`{"lab":"overlapping","sample":"caves","width":64,"height":48,"periodic":true}`},
	{"Stained glass", "Each pane keeps one colour, however large it grows.",
		`{"lab":"overlapping","sample":"glass","width":64,"height":48,"periodic":true}`},
	{"Platforms", "The sample is mirrored but never turned, so the grass stays on top.",
		`{"lab":"overlapping","sample":"platforms","width":64,"height":48,"symmetry":2,"periodic":true}`},
	{"Maze", "Paths stay one pixel wide, though no local rule can promise a way out.",
		`{"lab":"overlapping","sample":"maze","width":64,"height":48,"periodic":true}`},
	{"Pebbles", "Stones pack tightly.",
		`{"lab":"overlapping","sample":"pebbles","width":64,"height":48,"periodic":true}`},
	{"Bricks", "Rows line up across the whole wall, while bricks vary in length.",
		`{"lab":"overlapping","sample":"bricks","width":64,"height":48,"symmetry":1,"periodic":true}`},
	{"Weave", "The first choice fixes the whole grid of strands, and the rest only pick which lies on top.",
		`{"lab":"overlapping","sample":"weave","width":64,"height":48,"symmetry":1,"periodic":true}`},
	{"Island", "Land rises one level at a time, from open sea through beaches to forest.",
		`{"lab":"tiled","tileset":"island","width":28,"height":21}`},
	{"Knots", "Ribbons pass over and under each other and never end.",
		`{"lab":"tiled","tileset":"knots","width":24,"height":18}`},
	{"Dungeon", "Rooms close into rectangles, and doors open onto corridors.",
		`{"lab":"tiled","tileset":"dungeon","width":24,"height":18}`},
	{"Circuit", "Chips.",
		`{"lab":"tiled","tileset":"circuit","width":24,"height":18}`},
	{"Village", "Roads end only at buildings and cross rivers only by bridges.",
		`{"lab":"tiled","tileset":"village","width":24,"height":18}`},
	{"Pipes", "Pipes.",
		`{"lab":"tiled","tileset":"pipes","width":24,"height":18}`},
	{"Coast", "Sea never touches land without a coast between them.",
		`{"lab":"tiled","example":"coast","width":40,"height":30}`},
	{"Strata", "Rules have a direction, so the sky stays above the grass and the magma below the rock.",
		`{"lab":"tiled","example":"strata","width":40,"height":30}`},
	{"Volcano", "Lava cools in rings, because each tile touches only the next hotter and the next colder.",
		`{"lab":"tiled","example":"volcano","width":40,"height":30}`},
	{"Farms", "Two crops never touch, so hedges grow between the fields.",
		`{"lab":"tiled","example":"farms","width":40,"height":30}`},
}

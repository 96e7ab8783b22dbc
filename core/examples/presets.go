package examples

// A Preset is an example with settings that show it well.
type Preset struct {
	Title string
	About string // one sentence on what to watch for
	Scene string // JSON
}

// Presets lists the examples in the order of the galleries. A lab opens with its first.
var Presets = []Preset{
	{"Rooms", "Walls close into rooms.", `{"lab":"overlapping","sample":"rooms","periodic":true}`},
	{"Coast", "Sea never touches land without a coast between them.", `{"lab":"tiled","example":"coast","width":38,"height":30}`},
}

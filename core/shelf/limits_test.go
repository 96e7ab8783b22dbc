package shelf_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/collapselab/collapselab/core/format/link"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/shelf"
	"github.com/collapselab/collapselab/core/square"
	"github.com/collapselab/collapselab/core/studio"
)

const mb = 1 << 20

// memoryCap is the most that a refusal may allocate, garbage included.
const memoryCap = 160 * mb

// An attempt hands over input that has been built beforehand, so that only its refusal is measured.
type attempt func() error

// refusals follows the table of limits in docs/scenes.md. The bombs come last.
var refusals = []struct {
	name, want string
	build      func() attempt
}{
	{"output", "width: 2049 is out of range; use 1 to 2048", func() attempt { return run(`{"lab":"tiled","width":2049}`, nil) }},
	{"patterns", "8192", func() attempt { return open(scene.Files{"a.png": noise(512)}) }},
	{"tile variants", "more than 8192 tile variants", func() attempt { return open(tiles(1025, 1)) }},
	{"memory budget", "memory budget of 256 MB", func() attempt { return run(`{"lab":"tiled","width":2048,"height":2048}`, nil) }},
	{"image", "limit of 1024 × 1024", func() attempt { return open(scene.Files{"a.png": pngOf(1025, 1024, nil)}) }},
	{"tile side", "up to 512 pixels", func() attempt { return open(tiles(1, 513)) }},
	{"tile pixels", "more than 16 million pixels", func() attempt { return open(tiles(9, 512)) }},

	{"map image", "limit of 4096 × 4096", func() attempt { return open(tiledMap(1, sheet+oneTile, pngOf(4097, 4096, nil))) }},
	{"map cells", "4 million in all", func() attempt { return open(tiledMap(2048, sheet+oneTile+oneTile, nil)) }},
	{"map layers", "limit of 64 layers", func() attempt { return open(tiledMap(1, sheet+strings.Repeat(oneTile, 65), nil)) }},
	{"map tilesets", "limit of 64 layers or tilesets", func() attempt { return open(tiledMap(1, strings.Repeat(sheet, 65)+oneTile, nil)) }},
	{"map tiles", "more than 1024 different tiles", func() attempt {
		return open(tiledMap(33, sheet+layer(`"csv"`, numbered(33*33, "%d")), blank(33)))
	}},

	{"variants in the editor", "1 to 1024 tile variants", func() attempt {
		set, _ := scene.Tiles{Tileset: "a.xml"}.Set(tiles(129, 1))
		return func() error { return studio.Retile(&scene.Document{Scene: scene.NewTiled()}, set) }
	}},

	{"counts", "limit of 32", func() attempt { return run(`{"lab":"tiled","counts":[`+list(33, `{}`)+`]}`, nil) }},
	{"counts when large", "limit of 9 at this size", func() attempt {
		return run(`{"lab":"tiled","width":1900,"height":1900,"counts":[`+list(10, `{}`)+`]}`, nil)
	}},
	{"connection", "up to 1024 × 1024", func() attempt { return run(`{"lab":"tiled","width":1025,"height":1024,"connect":{}}`, nil) }},
	{"locked squares", "limit of 1024 × 1024", func() attempt { return run(`{"lab":"tiled","locked":`+squares(1025)+`}`, nil) }},
	{"held squares", "limit of 1024 × 1024", func() attempt { return run(`{"lab":"tiled","held":`+squares(1025)+`}`, nil) }},

	{"seeds", "use 1 to 1000", func() attempt { return export(`{"lab":"tiled"}`, nil, "png", scene.ExportOptions{Seeds: 1001}) }},
	{"bytes of seeds", "limit of 64 MB", func() attempt {
		long := scene.Files{"a.csv": []byte(strings.Repeat(list(2, strings.Repeat("a", 200_000))+"\n", 2))}
		return export(`{"lab":"tiled","example":"a.csv"}`, long, "csv", scene.ExportOptions{Seeds: 2})
	}},
	{"example tiles", "more than 256 different tiles", func() attempt {
		return open(scene.Files{"a.csv": []byte(strings.Repeat(numbered(257, "t%d")+"\n", 2))})
	}},
	{"example colours", "256", func() attempt { return run(`{"lab":"tiled","example":"a.png"}`, scene.Files{"a.png": noise(64)}) }},
	{"example bytes", "1 MB at most", func() attempt { return open(scene.Files{"a.txt": make([]byte, mb+1)}) }},
	{"changes", "limit of 16384", func() attempt { return run(`{"lab":"tiled","changes":[`+list(16385, `{}`)+`]}`, nil) }},

	{"scene bytes", "16 MB", func() attempt {
		return load(scene.Document{Scene: scene.NewTiled(), Files: scene.Files{"a.png": make([]byte, 16*mb)}}.Save())
	}},
	{"many scene bytes", "limit of 16 MB", func() attempt {
		return load(slices.Concat([]byte(`{"format":1,"files":{"a.png":"`), bytes.Repeat([]byte("A"), 60*mb), []byte(`"}}`)))
	}},
	{"scene files", "limit of 10000", func() attempt {
		return load(scene.Document{Scene: scene.NewTiled(), Files: empties("a", 10_001)}.Save())
	}},
	{"model bytes", "with 256 MB", func() attempt {
		part := make([]byte, 16*mb)
		files := empties("a", 16)
		for name := range files {
			files[name] = part
		}
		files["a.obj"] = nil
		return files.Check
	}},
	{"link bytes", "limit of 20 MB", func() attempt { return follow(linkTo(deflated(21))) }},
	{"link files", "limit of 10000 files", func() attempt {
		return follow(scene.Document{Scene: scene.NewTiled(), Files: empties("a", 10_001)}.Link())
	}},
	{"zip bytes", "limit of 64 MB", func() attempt { return open(scene.Files{"a.zip": zipOf(65*mb, deflated(65), "a.png")}) }},
	{"zip files", "10000 files", func() attempt { return open(scene.Files{"a.zip": zipOfEmpties("a", 10_001)}) }},
	{"bytes of two zips", "limit of 64 MB", func() attempt {
		return open(scene.Files{"a.zip": zipOf(63*mb, deflated(63), "a.png"), "b.zip": zipOf(63*mb, deflated(63), "b.png")})
	}},
	{"files of two zips", "10000 files", func() attempt {
		return open(scene.Files{"a.zip": zipOfEmpties("a", 5001), "b.zip": zipOfEmpties("b", 5000)})
	}},
	{"XML bytes", "XML of 8 MB", func() attempt { return open(scene.Files{"a.xml": make([]byte, 8*mb+1)}) }},
	{"XML tags", "150000 tags", func() attempt { return open(scene.Files{"a.xml": bytes.Repeat([]byte("<a>"), 150_001)}) }},

	{"meta-tiles", "give 1 to 64", func() attempt { return run(metas(65, 1), nil) }},
	{"levels", "limit of 8", func() attempt { return run(metas(9, 1), nil) }},
	{"paths", "1024", func() attempt { return run(metas(8, 8), nil) }},
	{"guests", "name 1 to 1000", func() attempt { return run(`{"lab":"seating","guests":[`+numbered(1001, `"g%d"`)+`]}`, nil) }},
	{"seats", "up to 1000 seats", func() attempt { return run(`{"lab":"seating","tables":[`+list(26, "40")+`]}`, nil) }},
	{"tables", "use 1 to 128", func() attempt { return run(`{"lab":"seating","tables":[`+list(129, "1")+`]}`, nil) }},
	{"table size", "use 1 to 40", func() attempt { return run(`{"lab":"seating","tables":[41]}`, nil) }},
	{"rules", "limit of 1000", func() attempt { return run(`{"lab":"seating","rules":[`+list(1001, `{}`)+`]}`, nil) }},
	{"pairs", "more than 20000 pairs", func() attempt {
		return run(fmt.Sprintf(`{"lab":"seating","guests":[%s],"rules":[{"kind":"apart","guests":[%[1]s]}]}`, numbered(201, `"g%d"`)), nil)
	}},
	{"guest list bytes", "limit of 2 MB", func() attempt { return openIn(scene.NewSeating(), scene.Files{"a.csv": make([]byte, 2*mb+1)}) }},
	{"guest list rows", "limit of 10000 rows", func() attempt {
		return openIn(scene.NewSeating(), scene.Files{"a.csv": bytes.Repeat([]byte("a\n"), mb)})
	}},
	{"lines", "limit of 40 lines", func() attempt { return run(`{"lab":"sonnet","form":"`+strings.Repeat(`x/ A\n`, 41)+`"}`, nil) }},
	{"syllables", "20 syllables", func() attempt { return run(`{"lab":"sonnet","form":"/`+strings.Repeat(`x/`, 10)+` A"}`, nil) }},

	{"chunks", "use 0 to 2048", func() attempt { return run(`{"lab":"city","chunks":[`+list(2049, "[0,0]")+`]}`, nil) }},
	{"chunks as GLB", "use 0 to 256", func() attempt {
		return export(`{"lab":"city","chunks":[`+list(257, "[0,0]")+`]}`, nil, "glb", scene.ExportOptions{})
	}},
	{"far chunk", "within ±2000000000", func() attempt { return run(`{"lab":"city","chunks":[[0,-2000000001]]}`, nil) }},
	{"balls", "use 0 to 4000", func() attempt { return run(`{"lab":"metaballs","balls":[`+list(4001, `{}`)+`]}`, nil) }},
	{"count of balls", "use 0 to 4000", func() attempt { return run(`{"lab":"metaballs","count":2000000000}`, nil) }},
	{"field", "use 2 to 4096", func() attempt { return run(`{"lab":"metaballs","height":4097}`, nil) }},
	{"power", "use -100000 to 100000", func() attempt { return run(`{"lab":"metaballs","balls":[{"power":100001}]}`, nil) }},
	{"marching squares", "limit of 20000", func() attempt { return run(`{"lab":"metaballs","width":4096,"view":"squares","grid":2}`, nil) }},

	{"maze", "to 2048", func() attempt { return run(`{"lab":"maze","width":2049}`, nil) }},
	{"maze file", "use 1 to 2048", func() attempt { return open(scene.Files{"a.map": []byte("height 2049\nwidth 1\nmap\n")}) }},
	{"routes", "use 0 to 20000", func() attempt {
		return run(`{"lab":"maze","routes":[`+list(20_001, `{"from":[0,0],"to":[0,0]}`)+`]}`, nil)
	}},
	{"routes in a file", "limit of 20000 routes", func() attempt {
		return run(`{"lab":"maze","scenario":"a.scen"}`, scene.Files{"a.scen": bytes.Repeat([]byte("0 a.map 2 1 0 0 1 0 1\n"), 20_001)})
	}},
	{"path cells", "over 8 million cells", func() attempt {
		return run(`{"lab":"maze","map":"blank","width":2048,"height":1,"algorithm":"jps","routes":[`+list(4097, `{"from":[0,0],"to":[2047,0]}`)+`]}`, nil)
	}},
	{"strokes", "limit of 64 million cells", func() attempt {
		return run(`{"lab":"maze","map":"blank","width":2048,"height":2048,"strokes":[`+list(17, `{"tool":"rectangle","points":[[0,0],[2047,2047]]}`)+`]}`, nil)
	}},
	{"race", "use up to 4", func() attempt {
		return run(`{"lab":"maze","map":"caves","width":2048,"height":2048,"view":"race","race":["bfs","dfs","dijkstra","greedy","astar"]}`, nil)
	}},

	{"triangles in OBJ", "over 1,200,000 triangles", func() attempt {
		return model("a.obj", []byte("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"+strings.Repeat("f 1 2 3 4\n", 600_001)))
	}},
	{"triangles in STL", "over 1,200,000 triangles", func() attempt { return model("a.stl", make([]byte, 84+50*1_200_001)) }},
	{"triangles in GLB", "over 1,200,000 triangles", func() attempt {
		const doc = `{"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"accessors":[{"componentType":5126,"type":"VEC3","count":2000000000}]}`
		return model("a.glb", append(binary.LittleEndian.AppendUint32([]byte("glTF\x02\x00\x00\x00size"), uint32(len(doc))), "JSON"+doc...))
	}},
	{"corners", "to 4096 corners", func() attempt { return model("a.obj", []byte("v 0 0 0\nf"+strings.Repeat(" 1", 4097))) }},
	{"locks", "use 0 to 1000", func() attempt { return run(`{"lab":"mesh","locks":[`+list(1001, "[0,0,0,1]")+`]}`, nil) }},
	{"lesson text", "limit of 10000", func() attempt { return lesson(`"text":%q`, 10_001) }},
	{"lesson title", "limit of 500", func() attempt { return lesson(`"title":%q`, 501) }},
	{"lesson question", "limit of 500", func() attempt { return lesson(`"task":{"kind":"finish","question":%q}`, 501) }},
	{"lesson hint", "limit of 500", func() attempt { return lesson(`"task":{"kind":"finish","hint":%q}`, 501) }},

	{"PNG export", "8192 × 8192", func() attempt { return export(large, nil, "png", scene.ExportOptions{}) }},
	{"PNG export of seeds", "8192 × 8192", func() attempt { return export(large, nil, "png", scene.ExportOptions{Seeds: 2}) }},
	{"GIF export", "1024 × 1024", func() attempt { return export(large, nil, "gif", scene.ExportOptions{}) }},
	{"metaballs export", "4096 × 4096", func() attempt { return export(`{"lab":"metaballs"}`, nil, "png", scene.ExportOptions{Scale: 15}) }},
	{"maze export", "8192 × 8192", func() attempt { return export(`{"lab":"maze"}`, nil, "png", scene.ExportOptions{Scale: 1000}) }},

	{"link bomb", "limit of 20 MB", func() attempt { return follow(linkTo(deflated(bomb))) }},
	{"link to millions of balls", "balls: it is past the limit", func() attempt { return followScene(`{"lab":"metaballs","balls":[` + list(2*mb, `{}`) + `]}`) }},
	{"link to millions of rules", "rules: it is past the limit", func() attempt { return followScene(`{"lab":"seating","rules":[` + list(3*mb, `0`) + `]}`) }},
	{"link to millions of squares", "past the limit", func() attempt { return followScene(`{"lab":"tiled","locked":` + squares(9000) + `}`) }},
	{"scene with a million files", "files: it is past the limit", func() attempt {
		return load([]byte(`{"format":1,"scene":{"lab":"tiled"},"files":{` + numbered(mb, `"%d":""`) + `}}`))
	}},
	{"zip bomb", "limit of 64 MB", func() attempt { return open(scene.Files{"a.zip": zipOf(bomb*mb, deflated(bomb), "a.png")}) }},
	{"zip bomb in parts", "limit of 64 MB", func() attempt {
		return open(scene.Files{"a.zip": zipOf(32*mb, deflated(32), strings.Split(numbered(100, "%d.png"), ",")...)})
	}},
	{"zip bomb that claims less", "a.png in the zip is damaged", func() attempt {
		return open(scene.Files{"a.zip": zipOf(63*mb, deflated(bomb), "a.png")})
	}},
	{"zip bomb in a zip", "b.zip: a zip within a zip", func() attempt {
		return open(scene.Files{"a.zip": zipped("b.zip", zipOf(bomb*mb, deflated(bomb), "a.png"))})
	}},
	{"zip of very many files", "10000 files", func() attempt { return open(scene.Files{"a.zip": zipOfEmpties("a", 200_000)}) }},
	{"zip of a scene with millions of balls", "balls: it is past the limit", func() attempt {
		return open(scene.Files{"a.zip": zipped("a.json", []byte(`{"lab":"metaballs","balls":[`+list(4*mb, `{}`)+`]}`))})
	}},
	{"PNG bomb", "limit of 1024 × 1024", func() attempt { return open(scene.Files{"a.png": pngOf(32768, 32768, deflated(bomb))}) }},
	{"PNG bomb that claims less", "too much pixel data", func() attempt { return open(scene.Files{"a.png": pngOf(1024, 1024, deflated(bomb))}) }},
	{"GIF bomb", "limit of 1024 × 1024", func() attempt { return open(scene.Files{"a.gif": gifOf("\xff\xff\xff\xff")}) }},
	{"GIF bomb that claims less", "frame bounds larger", func() attempt { return open(scene.Files{"a.gif": gifOf("\x01\x00\x01\x00")}) }},
	{"zlib bomb in a map", "the map's 4194304 tiles", func() attempt { return packedMap("zlib", zlibHead) }},
	{"gzip bomb in a map", "the map's 4194304 tiles", func() attempt { return packedMap("gzip", gzipHead) }},
	{"millions of tiles in a small map", "the map's 4 tiles", func() attempt { return open(tiledMap(2, sheet+layer(`"csv"`, list(4_000_000, "1")), nil)) }},
}

func TestInputPastALimitIsRefusedUnderTheMemoryCap(t *testing.T) {
	for _, c := range refusals {
		t.Run(c.name, func(t *testing.T) {
			try := c.build()
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			err := try()
			runtime.ReadMemStats(&after)
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %.300v, want %s", err, c.want)
			}
			taken := after.TotalAlloc - before.TotalAlloc
			if t.Logf("%d MB", taken/mb); taken > memoryCap {
				t.Errorf("that is past the cap of %d MB", memoryCap/mb)
			}
		})
	}
}

// BenchmarkRefusal reports the slowest case, which should take under a second.
func BenchmarkRefusal(b *testing.B) {
	var slowest time.Duration
	var name string
	for b.Loop() {
		for _, c := range refusals {
			b.StopTimer()
			try := c.build()
			b.StartTimer()
			start := time.Now()
			_ = try()
			if taken := time.Since(start); taken > slowest {
				slowest, name = taken, c.name
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	b.Log("the slowest is:", name)
}

func open(files scene.Files) attempt { return openIn(nil, files) }

func openIn(shown scene.Scene, files scene.Files) attempt {
	return func() error {
		_, err := new(shelf.Shelf).Add(files, shown)
		return err
	}
}

func load(data []byte) attempt {
	return func() error {
		_, err := scene.Load(data)
		return err
	}
}

func follow(fragment string) attempt {
	return func() error {
		d, err := scene.Open(fragment)
		if err != nil {
			return err
		}
		return d.Scene.Check(d.Files)
	}
}

func followScene(json string) attempt { return follow(link.Encode(link.Contents{Scene: []byte(json)})) }

func parsed(json string, use func(scene.Scene) (any, error)) attempt {
	return func() error {
		s, err := scene.Parse([]byte(json))
		if err == nil {
			_, err = use(s)
		}
		return err
	}
}

func run(json string, files scene.Files) attempt {
	return parsed(json, func(s scene.Scene) (any, error) { return s.Run(files) })
}

func export(json string, files scene.Files, format string, options scene.ExportOptions) attempt {
	return parsed(json, func(s scene.Scene) (any, error) { return s.Export(files, format, options) })
}

func model(name string, data []byte) attempt {
	return run(fmt.Sprintf(`{"lab":"mesh","mesh":%q}`, name), scene.Files{name: data})
}

func lesson(field string, length int) attempt {
	return run(fmt.Sprintf(`{"lab":"tiled","lesson":{`+field+`}}`, strings.Repeat("é", length)), nil)
}

// large takes seconds to solve, so a refusal has to come first.
const large = `{"lab":"tiled","width":1500,"height":1500}`

func list(count int, item string) string { return strings.Repeat(item+",", count-1) + item }

// numbered lists items that count from 1.
func numbered(count int, format string) string {
	var items []byte
	for i := range count {
		items = append(fmt.Appendf(items, format, i+1), ',')
	}
	return string(items[:len(items)-1])
}

func squares(rows int) string { return `{"rows":[` + list(rows, "["+list(1024, "0")+"]") + `]}` }

// metas returns a hierarchy in which each meta-tile has all of the next level as its children.
func metas(levels, width int) string {
	var all []string
	for level := range levels {
		children := numbered(width, fmt.Sprintf(`{"name":"m%d-%%d","weight":1}`, level+1))
		if level == levels-1 {
			children = `{"name":"tree","weight":1}`
		}
		all = append(all, numbered(width, fmt.Sprintf(`{"name":"m%d-%%d","color":"#000000","children":[%s]}`, level, children)))
	}
	return `{"lab":"hierarchy","metas":[` + strings.Join(all, ",") + `]}`
}

func empties(prefix string, count int) scene.Files {
	files := scene.Files{}
	for i := range count {
		files[fmt.Sprint(prefix, i, ".png")] = nil
	}
	return files
}

func blank(side int) []byte {
	data, _ := picture.PNG(square.New(side))
	return data
}

func noise(side int) []byte {
	img := square.New(side)
	_, _ = rand.NewChaCha8([32]byte{}).Read(img.Pix)
	data, _ := picture.PNG(img)
	return data
}

// tiles returns a tileset with eight variants of each tile.
func tiles(count, side int) scene.Files {
	files := scene.Files{"a.xml": []byte(`<set><tiles>` + numbered(count, `<tile name="%d" symmetry="F"/>`) + `</tiles><stacks/></set>`)}
	look := blank(side)
	for i := range count {
		files[fmt.Sprint(i+1, ".png")] = look
	}
	return files
}

const (
	sheet   = `<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="a.png"/></tileset>`
	oneTile = `<layer><data encoding="csv">1</data></layer>`
)

func layer(encoding, data string) string {
	return `<layer><data encoding=` + encoding + `>` + data + `</data></layer>`
}

func tiledMap(side int, parts string, img []byte) scene.Files {
	return scene.Files{"a.tmx": fmt.Appendf(nil, `<map width="%d" height="%[1]d" tilewidth="1" tileheight="1">%s</map>`, side, parts), "a.png": img}
}

func packedMap(compression, head string) attempt {
	data := base64.StdEncoding.EncodeToString(append([]byte(head), deflated(bomb)...))
	return open(tiledMap(2048, sheet+layer(`"base64" compression="`+compression+`"`, data), nil))
}

// bomb is the megabytes that one unpacks to.
const bomb = 4096

const zlibHead, gzipHead = "\x78\x9c", "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"

// deflated returns megabytes of zeros for the price of one: a flushed block ends on a byte, so it can be repeated.
func deflated(megabytes int) []byte {
	var block bytes.Buffer
	w, _ := flate.NewWriter(&block, flate.DefaultCompression)
	_, _ = w.Write(make([]byte, mb))
	_ = w.Flush()
	return append(bytes.Repeat(block.Bytes(), megabytes), "\x01\x00\x00\xff\xff"...)
}

func linkTo(stream []byte) string {
	return "v1." + base64.RawURLEncoding.EncodeToString(append([]byte(zlibHead), stream...)) + ".s2"
}

// zipOf gives each name the same stream, and claims a size for it. A checksum of 0 is not checked.
func zipOf(size uint64, stream []byte, names ...string) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range names {
		entry, _ := w.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: size, CompressedSize64: uint64(len(stream))})
		_, _ = entry.Write(stream)
	}
	_ = w.Close()
	return out.Bytes()
}

func zipOfEmpties(prefix string, count int) []byte {
	return zipOf(0, deflated(0), strings.Split(numbered(count, prefix+"%d.png"), ",")...)
}

func zipped(name string, data []byte) []byte {
	var stream bytes.Buffer
	w, _ := flate.NewWriter(&stream, flate.BestSpeed)
	_, _ = w.Write(data)
	_ = w.Close()
	return zipOf(uint64(len(data)), stream.Bytes(), name)
}

// pngOf claims a size for a stream of RGBA.
func pngOf(width, height uint32, stream []byte) []byte {
	big := binary.BigEndian
	chunk := func(body []byte) []byte {
		return big.AppendUint32(append(big.AppendUint32(nil, uint32(len(body)-4)), body...), crc32.ChecksumIEEE(body))
	}
	header := append(big.AppendUint32(big.AppendUint32([]byte("IHDR"), width), height), 8, 6, 0, 0, 0)
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk(header), chunk(append([]byte("IDAT"+zlibHead), stream...)), chunk([]byte("IEND")))
}

// gifOf claims a size for a frame of 65,535 pixels a side.
func gifOf(size string) []byte {
	return []byte("GIF89a" + size + "\x80\x00\x00\x00\x00\x00\xff\xff\xff" + ",\x00\x00\x00\x00\xff\xff\xff\xff\x00" + "\x02\x02\x44\x01\x00;")
}

package tmx

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model/tiled"
)

const (
	inline   = `<tileset firstgid="1" name="land" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="../art/land.png"/><tile id="1" type="sand" probability="0.5"/></tileset>`
	asCSV    = `<layer name="ground"><data encoding="csv">1,1,2,` + "\r\n" + `1,2,2147483650</data></layer>`
	usualMap = `<map orientation="orthogonal" width="3" height="2" tilewidth="2" tileheight="2">` + inline + asCSV + `</map>`
	learned  = "tile-1×3 sand-2×1 sand-2h×0.5 | 0>0 0>1 0v0 0v1 1>2 1v2"
)

func read(text string) (*tiled.Set, error) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 7, 4))
	for i := range sheet.Pix {
		sheet.Pix[i] = byte(i) | byte(i%4/3*255)
	}
	png, _ := picture.PNG(sheet)
	files := map[string][]byte{"art/land.png": png, "sets/land.tsx": []byte(inline)}
	return Read([]byte(text), "maps/level.tmx", func(name string) ([]byte, bool) { return files[name], files[name] != nil })
}

func describe(s *tiled.Set) string {
	var parts []string
	for _, tile := range s.Tiles {
		parts = append(parts, fmt.Sprint(tile.Name, "×", tile.Weight))
	}
	parts = append(parts, "|")
	for _, r := range s.Rules {
		parts = append(parts, fmt.Sprint(r.Left.Tile, map[bool]string{false: ">", true: "v"}[r.Down], r.Right.Tile))
	}
	return strings.Join(parts, " ")
}

func packed(compression string) string {
	var out bytes.Buffer
	text := base64.NewEncoder(base64.StdEncoding, &out)
	writer := map[string]io.WriteCloser{"": text, "zlib": zlib.NewWriter(text), "gzip": gzip.NewWriter(text)}[compression]
	_ = binary.Write(writer, binary.LittleEndian, []uint32{1, 1, 2 | 0x10000000, 1, 2, 0x80000002})
	_, _ = writer.Close(), text.Close()
	return fmt.Sprintf("<layer><data encoding=\"base64\" compression=%q>\n  %s\n </data></layer>", compression, &out)
}

func TestEveryWayOfSavingAMapTeachesTheSame(t *testing.T) {
	for name, change := range map[string][2]string{
		"csv": {}, "base64": {asCSV, packed("")}, "zlib": {asCSV, packed("zlib")}, "gzip": {asCSV, packed("gzip")},
		"xml":      {asCSV, `<layer><data><tile gid="1"/><tile gid="1"/><tile gid="2"/><tile gid="1"/><tile gid="2"/><tile gid="2147483650"/></data></layer>`},
		"external": {inline, `<tileset firstgid="1" source="..\sets\land.tsx"/>`},
		"grouped":  {asCSV, `<group>` + asCSV + `</group><layer visible="0"/><objectgroup/>`},
		"marked":   {"<map", "\ufeff<?xml version=\"1.0\"?>\r\n<map"},
	} {
		s, err := read(strings.Replace(usualMap, change[0], change[1], 1))
		if err != nil || describe(s) != learned {
			t.Fatalf("%s: %v, %v", name, s, err)
		}
		// The second tile starts at (4, 1) of the sheet, and the third is its mirror image.
		if s.Tiles[1].Looks[0].Pix[0] != 4*(7+4) || s.Tiles[2].Looks[0].Pix[0] != 4*(7+5) {
			t.Errorf("%s: the looks are cut wrongly", name)
		}
	}
}

func TestLayersAreStacked(t *testing.T) {
	s, err := read(strings.Replace(usualMap, "</map>", `<layer><data encoding="csv">2,0,0,0,0,0</data></layer></map>`, 1))
	if err != nil || s.Tiles[0].Name != "tile-1+sand-2" || len(s.Tiles) != 4 {
		t.Errorf("%v, %v", s, err)
	}
}

func TestWhatIsNotSupportedIsRefusedByName(t *testing.T) {
	for want, change := range map[string][2]string{
		"isometric": {"orthogonal", "isometric"}, "infinite": {"<map", `<map infinite="1"`}, "2 × 3": {`tileheight="2">`, `tileheight="3">`},
		"zstd": {`"csv"`, `"base64" compression="zstd"`}, "offset": {"<layer", `<layer offsetx="4"`}, "JSON": {inline, `<tileset source="a.tsj"/>`},
		"sea.png is missing": {"land.png", "sea.png"}, "embedded": {`source="../art/land.png"`, ""}, "no tile 8": {"1,1,2", "1,9,2"},
		"6 tiles": {"1,1,2", "1,2"}, `"x"`: {"1,1,2", "1,x,2"}, "out of range": {`width="3"`, `width="2000000000"`}, "no visible": {asCSV, ""},
		"on a grid of 2": {`"land" tilewidth="2"`, `"land" tilewidth="3"`},
	} {
		if _, err := read(strings.Replace(usualMap, change[0], change[1], 1)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(usualMap)
	f.Add(strings.Replace(usualMap, asCSV, packed("zlib"), 1))
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := read(text); err == nil {
			if _, err := s.Model(""); err != nil {
				t.Fatal(err)
			}
		}
	})
}

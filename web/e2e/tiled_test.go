package e2e

import (
	"bytes"
	"image"
	"image/color"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/format/archive"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func unzip(data []byte) scene.Files {
	return must(archive.Unzip(data, func(string) bool { return true }))
}

// drawnAlike has Tiled draw an exported map, and compares that with a PNG.
func drawnAlike(t *testing.T, zip, png []byte) {
	t.Helper()
	folder := onDisk(t, unzip(zip))
	rasterizer := exec.CommandContext(t.Context(), "tmxrasterizer", "--no-smoothing", "map.tmx", "out.png")
	rasterizer.Dir, rasterizer.Env = folder, append(rasterizer.Environ(), "QT_QPA_PLATFORM=offscreen")
	if said, err := rasterizer.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	theirs, ours := must(picture.Decode(must(os.ReadFile(filepath.Join(folder, "out.png"))))), must(picture.Decode(png))
	if theirs.Rect != ours.Rect || !bytes.Equal(theirs.Pix, ours.Pix) {
		t.Errorf("Tiled draws %v pixels that differ from our %v", theirs.Rect.Size(), ours.Rect.Size())
	}
}

func TestTiledDrawsAllEightOrientationsAsWeDo(t *testing.T) {
	look := image.NewNRGBA(image.Rect(0, 0, 3, 3))
	for i := range 9 {
		look.SetNRGBA(i%3, i/3, color.NRGBA{uint8(28 * i), 90, 200, 255})
	}
	rules := ""
	for pair := range 64 {
		rules += `<neighbor left="f ` + string(rune('0'+pair/8)) + `" right="f ` + string(rune('0'+pair%8)) + `"/>`
	}
	files := scene.Files{"f.png": must(picture.PNG(look)), "set.xml": []byte(`<set><tiles><tile name="f" symmetry="F"/></tiles><neighbors>` + rules + `</neighbors></set>`)}
	for _, tileset := range []string{"set.xml", "island", "knots", "dungeon", "village"} {
		s := scene.NewTiled()
		s.Tileset, s.Width, s.Height = tileset, 13, 9
		for k := 0; k < 8 && tileset == "set.xml"; k++ {
			s.Pins = append(s.Pins, scene.Pin{Point: scene.Point{X: k}, Tile: "f " + string(rune('0'+k))})
		}
		drawnAlike(t, must(s.Export(files, "tmx", scene.ExportOptions{})), must(s.Export(files, "png", scene.ExportOptions{})))
	}
}

// roadSheet has grass, a straight road and a bend, of 5 pixels, with a margin of 1 and a spacing of 2.
func roadSheet() []byte {
	sheet := image.NewNRGBA(image.Rect(0, 0, 21, 7))
	for i := range 75 {
		tile, x, y := i/25, i%5, i/5%5
		c := color.NRGBA{60, 160, 70, 255}
		if tile == 1 && y == 2 || tile == 2 && (y == 2 && x >= 2 || x == 2 && y >= 2) {
			c = color.NRGBA{230, 210, 150, 255}
		}
		sheet.SetNRGBA(1+7*tile+x, 1+y, c)
	}
	return must(picture.PNG(sheet))
}

func TestFromASheetToATiledMapAndBack(t *testing.T) {
	p := tab.Open(t, "tiled")
	p.Drop(filepath.Join(onDisk(t, scene.Files{"roads.png": roadSheet()}), "roads.png"))
	p.Click(`.open [data-offer^=Cut]`)
	for _, field := range [][3]string{{"margin", "1", "with a margin of 1"}, {"tile size", "5", "4 × 1 places"}, {"spacing", "2", "3 × 1 places hold 3 different tiles"}} {
		p.Type(`[name="`+field[0]+`"]`, field[1]+kb.Enter)
		p.WaitText("dialog", field[2])
	}
	p.Click("button.use")
	p.WaitText(".tileset", "3 tiles")
	p.WaitText(".narration", "Finished")
	grassBesideGrass := func(d scene.Document) bool {
		return must(d.Scene.(*scene.Tiled).Model(d.Files)).Neighbours(0)[1].Has(0)
	}
	if d := p.WaitScene("roads.xml"); !grassBesideGrass(d) || len(must(d.Scene.(*scene.Tiled).Model(d.Files)).Options) != 7 {
		t.Fatal("the sheet did not give 1, 2 and 4 variants with rules from their edges")
	}

	p.Click(`.pairs [data-tile=tile1]`)
	var d scene.Document
	p.Until("the pair switched off", func() (any, bool) { d = p.WaitScene("roads.xml"); return "on", !grassBesideGrass(d) })
	p.Click("button.export")
	for _, about := range []string{"from its start", "a name for each square", "Godot"} {
		p.Type("[name=format]", kb.ArrowDown)
		p.WaitText("dialog", about)
	}
	p.Click("button.download")
	path, zip := p.Downloaded("collapselab-tiled-tmx.zip")
	drawnAlike(t, zip, must(d.Scene.Export(d.Files, "png", scene.ExportOptions{})))

	p.Type("[name=seeds]", kb.ArrowDown)
	must(0, os.Rename(path, path+".zip"))
	p.Click("button.download")
	_, seeds := p.Downloaded("collapselab-tiled-tmx.zip")
	if !bytes.Equal(seeds, must(d.Scene.Export(d.Files, "tmx", scene.ExportOptions{Seeds: 10}))) {
		t.Errorf("the workers made %v, which is not what one makes", slices.Sorted(maps.Keys(unzip(seeds))))
	}

	again := tab.Open(t, "")
	again.Drop(path + ".zip")
	if grassBesideGrass(again.WaitScene("map.tmx")) {
		t.Error("the pair is back")
	}
}

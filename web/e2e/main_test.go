// Package e2e tests the built site as its users meet it.
package e2e

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

func TestMain(m *testing.M) { tab.Main(m) }

// Neighbours differ in this map, which in random order soon runs into a contradiction.
var colours = scene.Files{"colours.txt": []byte("a = #204080\nb = #208040\nc = #606060\nabcacba\nbcabacb\nabcacba")}

const colouring = `{"lab":"tiled","example":"colours.txt","heuristic":"random","width":21,"height":15,`

// drawing returns a PNG of a grid of lines.
func drawing(t *testing.T, size int) []byte {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		if img.SetNRGBA(i%size, i/size, color.NRGBA{250, 240, 220, 255}); i%size == 0 || i/size == 0 {
			img.SetNRGBA(i%size, i/size, color.NRGBA{20, 60, 120, 255})
		}
	}
	data, err := picture.PNG(img)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// onDisk writes files into a new folder.
func onDisk(t *testing.T, files scene.Files) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func count(img *image.NRGBA, c color.NRGBA) (pixels int) {
	for i := 0; i < len(img.Pix); i += 4 {
		if [4]byte(img.Pix[i:]) == [4]byte{c.R, c.G, c.B, c.A} {
			pixels++
		}
	}
	return pixels
}

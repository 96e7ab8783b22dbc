package bench

import (
	"bytes"
	"encoding/json"
	"flag"
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

var samples = flag.String("samples", "", "a folder of PNGs to race on, in place of the built-in samples")

// A heat is one sample of the race. Its fields are those that peer.mjs reads.
type heat struct {
	Name          string
	Width, Height int
	Pixels, PNG   []byte
	Symmetry      int
}

func heats(b *testing.B) (all []heat) {
	b.Helper()
	add := func(name string, img *image.NRGBA, symmetry int, err error) {
		if err != nil {
			b.Fatalf("%s: %v", name, err)
		}
		png, _ := picture.PNG(img) // it is not empty
		all = append(all, heat{name, img.Rect.Dx(), img.Rect.Dy(), img.Pix, png, symmetry})
	}
	if *samples == "" {
		for _, preset := range examples.Presets {
			s, _ := scene.Parse([]byte(preset.Scene))
			if pixels, ok := s.(*scene.Overlapping); ok && pixels.Periodic && !pixels.Ground {
				img, err := pixels.Image(scene.Files{})
				add(pixels.Sample, img, pixels.Symmetry, err)
			}
		}
		return all
	}
	paths, _ := filepath.Glob(filepath.Join(*samples, "*.png"))
	for _, path := range paths {
		data, _ := os.ReadFile(path) // Decode refuses what is missing
		img, err := picture.Decode(data)
		add(strings.TrimSuffix(filepath.Base(path), ".png"), img, 8, err)
	}
	return all
}

// Goal: 14 times the npm package wavefunctioncollapse, and 6 times on the worst sample.
func BenchmarkBesideNpm(b *testing.B) {
	dist := b.TempDir()
	input, _ := json.Marshal(heats(b))
	if err := tab.Site.Write(dist); err != nil {
		b.Fatal(err)
	}
	node := exec.Command("node", "peer.mjs", dist)
	node.Stdin, node.Stderr = bytes.NewReader(input), os.Stderr
	output, err := node.Output()
	var ratios []float64
	if err != nil || json.Unmarshal(output, &ratios) != nil || len(ratios) == 0 {
		b.Fatalf("no sample was finished by both (%v)", err)
	}
	logarithms := 0.0
	for _, ratio := range ratios {
		logarithms += math.Log(ratio)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(math.Exp(logarithms/float64(len(ratios))), "times-as-fast")
	b.ReportMetric(slices.Min(ratios), "times-at-worst")
}

package audit

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/square"
)

func parse(t *testing.T, fields string) scene.Collapse {
	t.Helper()
	s, err := scene.Parse([]byte("{" + fields + "}"))
	if err != nil {
		t.Fatal(err)
	}
	return s.(scene.Collapse)
}

func TestTheCheckerNamesEachKindOfFault(t *testing.T) {
	files := scene.Files{"set.xml": []byte(`<set><tiles><tile name="sea"/><tile name="lava"/><tile name="lonely"/><tile name="sky" turns="False"/></tiles>
		<neighbors><neighbor left="sea" right="sea"/><neighbor left="sea" right="lava"/><neighbor left="sky" right="sky"/></neighbors>
		<stacks><stack above="sky" below="sea"/></stacks></set>`)}
	for name, red := range map[string]uint8{"sea": 0, "lava": 255, "lonely": 0, "sky": 0} {
		look := square.New(2)
		for i := range 4 {
			look.SetNRGBA(i%2, i/2, color.NRGBA{red, 0, 0, 255})
		}
		files[name+".png"], _ = picture.PNG(look)
	}
	r, err := Check(parse(t, `"lab":"tiled","tileset":"set.xml"`), files)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range r.Findings {
		got = append(got, fmt.Sprint(f.Kind, f.Tiles))
	}
	if want := []string{"dead-side[lonely 0]", "dead-side[sky 0]", "never[lonely 0]", "border[sky 0]", "seam[sea 0 lava 0]"}; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	if text := r.Findings[1].Text; text != "Nothing may touch the top side of “sky”." {
		t.Error(text)
	}
}

func TestHolesAreRankedAndNoTileFitsThem(t *testing.T) {
	s := parse(t, `"lab":"tiled","tileset":"trellis"`)
	r, err := Check(s, scene.Files{})
	if err != nil || len(r.Holes) < 2 || r.Holes[0].Seeds < r.Holes[1].Seeds || r.Failed < r.Holes[0].Seeds {
		t.Fatalf("%+v, %v", r, err)
	}
	for _, hole := range r.Holes {
		around := scene.Clone(s).(*scene.Tiled)
		around.Width, around.Height = 3, 3
		for side, at := range []scene.Point{{X: 0, Y: 1}, {X: 2, Y: 1}, {X: 1, Y: 0}, {X: 1, Y: 2}} {
			if hole.Neighbours[side] != "" {
				around.Pins = append(around.Pins, scene.Pin{Point: at, Tile: hole.Neighbours[side]})
			}
		}
		if result, _ := around.Run(scene.Files{}); result.(scene.TiledResult).Status != "unsatisfiable" {
			t.Errorf("something fits between %q", hole.Neighbours)
		}
	}
}

func TestFittedWeightsGiveTheShareOnOtherSeeds(t *testing.T) {
	for _, asked := range []float64{0.1, 0.3, 0.6} {
		s := parse(t, fmt.Sprintf(`"lab":"tiled","tileset":"island","shares":{"sea":%v}`, asked)).(*scene.Tiled)
		fit, err := FitWeights(s, scene.Files{})
		if err != nil || !fit.Reached {
			t.Fatalf("%+v, %v", fit, err)
		}
		sea := 0.0
		for s.Weights, s.Seed = fit.Weights, 9000; s.Seed < 9060; s.Seed++ {
			result, _ := s.Run(scene.Files{})
			for _, tile := range result.(scene.TiledResult).Tiles {
				if strings.HasPrefix(*tile, "sea ") {
					sea += 1.0 / (60 * 24 * 24)
				}
			}
		}
		if math.Abs(sea-asked) > 0.05 {
			t.Errorf("asked for %v, got %v", asked, sea)
		}
	}
}

func TestAShareThatTheRulesForbidSaysHowNearItCame(t *testing.T) {
	// No two chests may touch.
	fit, err := FitWeights(parse(t, `"lab":"tiled","tileset":"dungeon","width":12,"height":12,"shares":{"chest":0.9}`), scene.Files{})
	if err != nil || fit.Reached || fit.Shares[0].Got < 0.25 || fit.Shares[0].Most > 0.5 {
		t.Errorf("%+v, %v", fit, err)
	}
}

package scene

import (
	"fmt"
	"image"
	"maps"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/square"
)

// These are inputs that have broken other implementations.

func solvedTiles(t *testing.T, fields string, files Files) (squaresOf, Outcome) {
	t.Helper()
	s, err := Parse([]byte(`{"lab":"tiled",` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	p, o := runSquaresWith(t, s.(Collapse), files)
	if o.Status != "solved" {
		t.Fatalf("%s: %s", fields, o.Reason)
	}
	return p, o
}

// handMade is a side view: sky over one row of grass over soil, where a post may stand on the grass.
func handMade() Files {
	files := Files{"set.xml": []byte(`<set><tiles>
		<tile name="sky" turns="False"/><tile name="grass" turns="False"/><tile name="soil" turns="False"/><tile name="post" turns="False"/></tiles>
		<neighbors><neighbor left="sky" right="sky"/><neighbor left="grass" right="grass"/><neighbor left="soil" right="soil"/>
		<neighbor left="sky" right="post"/><neighbor left="post" right="sky"/></neighbors>
		<stacks><stack above="sky" below="sky"/><stack above="sky" below="grass"/><stack above="grass" below="soil"/><stack above="soil" below="soil"/>
		<stack above="sky" below="post"/><stack above="post" below="grass"/></stacks></set>`)}
	for _, name := range []string{"sky", "grass", "soil", "post"} {
		files[name+".png"], _ = picture.PNG(square.New(2))
	}
	return files
}

func TestEverySuccessObeysTheXMLAsWrittenAndSeedsVaryWithoutWeights(t *testing.T) {
	files, pictures := handMade(), map[string]bool{}
	for seed := range 30 {
		p, _ := solvedTiles(t, fmt.Sprintf(`"tileset":"set.xml","width":7,"height":5,"pins":[{"x":0,"y":3,"tile":"grass"}],"seed":%d`, seed), files)
		if pictures[fmt.Sprint(p)] = true; len(p) != 35 {
			t.Fatalf("%d cells have one tile", len(p))
		}
		for at, tile := range p {
			for form, other := range map[string]string{`left="%s" right="%s"`: p[at.Add(image.Pt(1, 0))], `above="%s" below="%s"`: p[at.Add(image.Pt(0, 1))]} {
				if rule := fmt.Sprintf(form, strings.TrimSuffix(tile, " 0"), strings.TrimSuffix(other, " 0")); other != "" && !strings.Contains(string(files["set.xml"]), rule) {
					t.Fatalf("seed %d has %s at %v", seed, rule, at)
				}
			}
		}
	}
	if len(pictures) < 10 {
		t.Errorf("30 seeds gave %d pictures", len(pictures))
	}
}

func TestWeightZeroIsNeverDrawnButMayBePinnedOrForced(t *testing.T) {
	p, _ := solvedTiles(t, `"tileset":"set.xml","width":9,"height":5,"weights":{"post":0,"soil":0},"pins":[{"x":4,"y":2,"tile":"post"}]`, handMade())
	counts := map[string]int{}
	for tile := range maps.Values(p) {
		counts[tile]++
	}
	if counts["post 0"] != 1 || counts["soil 0"] != 9 {
		t.Errorf("got %v", counts)
	}
}

func TestABorderOfWaterSurvivesEveryRecovery(t *testing.T) {
	for _, recovery := range Recoveries {
		p, _ := solvedTiles(t, fmt.Sprintf(`"border":"sea","recovery":%q`, recovery), nil)
		p.verify(t, &Solving{Width: 24, Height: 24, Constraints: Constraints{Border: "sea"}}, nil)
	}
}

func TestWhatRestartsCannotFinishAtALargeSizeIsRecoveredLocally(t *testing.T) {
	p, o := solvedTiles(t, `"tileset":"trellis","width":256,"height":256`, nil)
	laths := 0
	for at := range p {
		if p.is(Point(at), "lath") {
			laths++
		}
	}
	if o.Stats.Contradictions < 20 || o.Stats.Restarts > 2 || laths < len(p)/20 {
		t.Errorf("%+v, with %d laths", o.Stats, laths)
	}
}

func TestBlocksKeepTilesThatFitInNoBlock(t *testing.T) {
	if p, o := solvedTiles(t, `"tileset":"trellis","recovery":"blocks"`, nil); o.Stats.Blocks == 0 || !strings.Contains(fmt.Sprint(p), "lath") {
		t.Errorf("there is no lath, after %+v", o.Stats)
	}
}

func TestEndlessBacktrackingEndsAtTheBudget(t *testing.T) {
	s := NewTiled()
	s.Tileset, s.Width, s.Height, s.Recovery = "trellis", 40, 40, "backtrack"
	if _, o := runSquares(t, s); o.Status != "gave-up" || o.Stats.Steps() > 50_000+60*40*40 || !strings.Contains(o.Reason, "budget") {
		t.Errorf("%+v", o)
	}
}

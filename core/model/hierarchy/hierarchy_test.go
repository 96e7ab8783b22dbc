package hierarchy_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/model/hierarchy"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/square"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

const side = 40

// A grown world has the nodes of each cell's path, and ends them with the tile's name alone.
type grown map[image.Point][]string

func (g grown) tile(at image.Point) string {
	if g[at] == nil {
		return ""
	}
	return g[at][len(g[at])-1]
}

func grow(t *testing.T, s *scene.Hierarchy) (grown, map[image.Point]tiled.Pose) {
	t.Helper()
	result, err := s.Run(scene.Files{})
	if err != nil || result.(scene.HierarchyResult).Status != "solved" {
		t.Fatalf("seed %d: %v", s.Seed, err)
	}
	set, _ := examples.Tileset("kingdom")
	world, poses := grown{}, map[image.Point]tiled.Pose{}
	for i, path := range result.(scene.HierarchyResult).Paths {
		at, leaf := image.Pt(i%s.Width, i/s.Width), *result.(scene.HierarchyResult).Tiles[i]
		if !strings.HasSuffix(*path, "/"+leaf) {
			t.Fatalf("%s came by %s", leaf, *path)
		}
		world[at] = strings.Split((*path)[:len(*path)-2], "/")
		poses[at] = tiled.Pose{Tile: slices.IndexFunc(set.Tiles, func(tile tiled.Tile) bool { return tile.Name == world.tile(at) }), K: int(leaf[len(leaf)-1] - '0')}
	}
	return world, poses
}

func sized(seed int64) *scene.Hierarchy {
	s := scene.NewHierarchy()
	s.Width, s.Height, s.Seed, s.Periodic = side, side, seed, seed%5 == 0
	return s
}

func TestAdjacencyAndAncestryHoldOn100Seeds(t *testing.T) {
	set, _ := examples.Tileset("kingdom")
	allowed, metas, seen := set.Allowed(), examples.Kingdom(), map[string]bool{}
	for seed := range int64(100) {
		s := sized(seed)
		world, poses := grow(t, s)
		for at, path := range world {
			seen[world.tile(at)] = true
			for i, name := range path[1:] {
				if path[0] != "world" || !metas[metas.Index(path[i])].Has(name) {
					t.Fatalf("seed %d: %v is no path", seed, path)
				}
			}
			for axis, by := range []image.Point{{1, 0}, {0, 1}} {
				next := at.Add(by).Mod(image.Rect(0, 0, side, side))
				if next != at.Add(by) && !s.Periodic {
					continue
				}
				seam := square.Mismatch(square.Edge(set.Look(poses[at]), 2*axis+1), square.Edge(set.Look(poses[next]), 2*axis))
				if !allowed(tiled.Rule{Left: poses[at], Right: poses[next], Down: axis == 1}) || seam > 0.06 {
					t.Fatalf("seed %d: %s meets %s, with a seam of %.2f", seed, world.tile(at), world.tile(next), seam)
				}
			}
		}
	}
	if len(seen) != len(set.Tiles) || len(seen) < 30 || metas.Levels() < 3 {
		t.Errorf("%d of %d tiles turned up, on %d levels", len(seen), len(set.Tiles), metas.Levels())
	}
}

func TestWoodsAreWoodsAndCastlesAreClosed(t *testing.T) {
	castles, forest, amongForest := 0, 0, 0
	for seed := int64(1); seed < 100; seed += 5 {
		world, _ := grow(t, sized(seed))
		walled := 0
		for at, path := range world {
			if slices.Contains(path, "castle") {
				walled--
			}
			if next := world[at.Add(image.Pt(1, 0))]; slices.Contains(path, "forest") && next != nil {
				if forest++; slices.Contains(next, "forest") {
					amongForest++
				}
			}
			if world.tile(at) == "north-west-tower" {
				castles, walled = castles+1, walled+checkCastle(t, world, at)
			}
		}
		if walled != 0 {
			t.Errorf("seed %d: %d cells of castle lie outside any wall", seed, -walled)
		}
	}
	if castles < 10 || amongForest < forest*3/4 {
		t.Errorf("%d castles; %d of %d cells of forest have forest to their right", castles, amongForest, forest)
	}
}

// checkCastle walks round from the north-west tower, and returns the area.
func checkCastle(t *testing.T, world grown, corner image.Point) int {
	t.Helper()
	at, gates, bounds := corner, 0, image.Rectangle{corner, corner.Add(image.Pt(1, 1))}
	for _, by := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		for at = at.Add(by); !strings.HasSuffix(world.tile(at), "tower"); at = at.Add(by) {
			if world.tile(at) == "gate" {
				gates++
			} else if !strings.HasSuffix(world.tile(at), "wall") {
				t.Fatalf("the wall has %q at %v", world.tile(at), at)
			}
		}
		bounds = bounds.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	if at != corner || gates != 1 {
		t.Fatalf("the wall from %v ends at %v, with %d gates", corner, at, gates)
	}
	return bounds.Dx() * bounds.Dy()
}

func TestACellGoesOneLevelDownAtATime(t *testing.T) {
	board, problem, _ := scene.Prepare(sized(1), scene.Files{})
	run, last := timeline.At(problem, 0), 0
	for run.Status() == wfc.Running && run.Stats().Contradictions == 0 {
		run.RunTo(run.Steps() + 1)
		depth := strings.Count(board.Choice(run.Event().Option).Name, "/")
		if depth < last || depth > last+1 {
			t.Fatalf("step %d chose %s, after a choice at depth %d", run.Steps(), board.Choice(run.Event().Option).Name, last)
		}
		last = depth
	}
	if last < 4 {
		t.Errorf("the run got no deeper than %d", last)
	}
}

func TestEachEdgeHasItsOwnWeight(t *testing.T) {
	s := sized(1)
	s.Metas = hierarchy.Hierarchy{
		{Name: "all", Color: "#000000", Children: []hierarchy.Child{{Name: "a", Weight: 3}, {Name: "b", Weight: 1}}},
		{Name: "a", Color: "#000000", Children: []hierarchy.Child{{Name: "grass", Weight: 1}, {Name: "tree", Weight: 1}}},
		{Name: "b", Color: "#000000", Children: []hierarchy.Child{{Name: "grass", Weight: 900}, {Name: "sheep", Weight: 100}, {Name: "hut", Weight: 0}}},
	}
	world, _ := grow(t, s)
	shares := map[string]float64{}
	for _, path := range world {
		shares[strings.Join(path, " ")] += 1.0 / side / side
	}
	for path, want := range map[string]float64{"all a grass": 0.375, "all a tree": 0.375, "all b grass": 0.225, "all b sheep": 0.025, "all b hut": 0} {
		if math.Abs(shares[path]-want) > 0.1*math.Sqrt(want)/2 {
			t.Errorf("%s has %.3f, not about %v", path, shares[path], want)
		}
	}
}

func TestAnEditOfOneBranchLeavesTheMapAlone(t *testing.T) {
	s := sized(1)
	before, _ := grow(t, s)
	s.Metas = examples.Kingdom().Unlink("sea", "boat").Add("land", "swamp")
	after, _ := grow(t, s)
	changed := 0
	for at, path := range before {
		if path[1] != after[at][1] || path[1] == "land" && path[2] != after[at][2] {
			changed++
		}
	}
	if changed > len(before)/5 {
		t.Errorf("%d cells are in another region", changed)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	many := func(h hierarchy.Hierarchy) hierarchy.Hierarchy {
		for level, parents := 0, []string{"world"}; level < 6; level++ {
			names := strings.Fields(fmt.Sprintf("a%d b%[1]d c%[1]d d%[1]d e%[1]d", level))
			for _, name := range names {
				h = h.Add(parents[0], name).Link(name, "grass")
				for _, parent := range parents[1:] {
					h.Link(parent, name)
				}
			}
			parents = names
		}
		return h
	}
	for want, h := range map[string]hierarchy.Hierarchy{
		"land → town → castle → land is a cycle": examples.Kingdom().Link("castle", "land"),
		"sea → sea is a cycle":                   examples.Kingdom().Link("sea", "sea"),
		`"dragon", which is neither`:             examples.Kingdom().Link("sea", "dragon"),
		`"grass" is taken`:                       examples.Kingdom().Add("sea", "grass"),
		`the child "water" twice`:                examples.Kingdom().Link("sea", "water"),
		"leads to no tile":                       examples.Kingdom().Remove("sea").Remove("land"),
		"more than 1024 paths":                   many(examples.Kingdom()),
	} {
		s := sized(1)
		if s.Metas = h; s.Check(scene.Files{}) == nil || !strings.Contains(s.Check(scene.Files{}).Error(), want) {
			t.Errorf("got %v, want %s", s.Check(scene.Files{}), want)
		}
	}
}

func TestTheDiagramShowsEachNodeOnceAndEveryEdge(t *testing.T) {
	h, edges := examples.Kingdom().Link("meadow", "village").Unlink("land", "highland"), 0
	d := h.Diagram()
	for _, m := range h {
		edges += len(m.Children)
	}
	for i, node := range d.Nodes {
		if !node.Box.In(image.Rect(0, 0, hierarchy.DiagramWidth, d.Height)) || slices.ContainsFunc(d.Nodes[:i], func(other hierarchy.Placed) bool { return other.Name == node.Name || other.Box.Overlaps(node.Box) }) {
			t.Errorf("%s is at %v", node.Name, node.Box)
		}
	}
	if len(d.Links) != edges || slices.ContainsFunc(d.Links, func(l hierarchy.Link) bool { return !h[h.Index(d.Nodes[l.Parent].Name)].Has(d.Nodes[l.Child].Name) }) {
		t.Errorf("%d edges became %v", edges, d.Links)
	}
}

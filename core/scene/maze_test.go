package scene

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/search"
)

func mazeFiles(t *testing.T) Files {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, 3, 1))
	img.SetNRGBA(1, 0, color.NRGBA{A: 255})
	img.SetNRGBA(2, 0, color.NRGBA{255, 255, 0, 255})
	png, err := picture.PNG(img)
	if err != nil {
		t.Fatal(err)
	}
	return Files{
		"a.map": []byte("height 2\nwidth 4\nmap\n.9.@\n...@\n"), "bad.map": []byte("height 2\nwidth 4\nmap\n...\n"), "a.png": png,
		"a.scen": []byte("0 a 4 2 0 0 2 0 4\n0 a 4 2 0 0 0 0 0"), "walled.scen": []byte("0 a 4 2 0 0 2 0 4\n0 a 4 2 0 0 3 1 0"), "other.scen": []byte("0 b 5 5 0 0 2 0 4"),
	}
}

func runMaze(t *testing.T, fields string) string {
	t.Helper()
	s, err := Parse([]byte(`{"lab":"maze",` + fields + `}`))
	if err != nil {
		return err.Error()
	}
	result, err := s.Run(mazeFiles(t))
	if err != nil {
		return err.Error()
	}
	return string(mustMarshal(result))
}

func TestMazeScenes(t *testing.T) {
	const textbook = `"map":"textbook","diagonal":3,"cutCorners":true,`
	for fields, want := range map[string]string{
		textbook + `"algorithm":"bfs"`:                                      `"cost":7,"path":[[0,2],[0,1],[1,0],[2,1]],"visited":6}],"note":"Breadth-first finds the fewest`,
		textbook + `"algorithm":"jps"`:                                      `"cost":5,"path":[[0,2],[0,1],[0,0],[1,0],[2,0],[2,1]],"visited":6}],"note":"Jump points apply only`,
		textbook + `"strokes":[{"tool":"brush","cost":0,"points":[[1,0]]}]`: `{"found":false,"cost":0,"path":[],"visited":3}`,
		`"map":"a.map","scenario":"a.scen","moves":4`:                       `"cost":4,"path":[[0,0],[0,1],[1,1],[2,1],[2,0]],"visited":5},{"found":true,"cost":0,"path":[[0,0]],`,
		`"map":"a.map","height":1,"routes":[{"from":[0,0],"to":[2,0]}]`:     `"cost":10,`,
		`"map":"a.png","routes":[{"from":[0,0],"to":[2,0]}]`:                `"found":false`,
		`"map":"a.png","walls":[],"routes":[{"from":[0,0],"to":[2,0]}]`:     `"cost":2,`,
		`"map":"a.png","walls":["#FFFF00"]`:                                 `"path":[[0,0],[1,0]]`,

		`"map":"a.png","walls":["red"]`:                      `a.png: walls: it has no colour "red"`,
		`"map":"bad.map"`:                                    "bad.map: line 4: the row has 3 cells",
		`"map":"missing.map"`:                                `map: "missing.map" is neither`,
		`"map":"a.map","routes":[{"from":[0,0],"to":[4,0]}]`: "routes[0].to: [4, 0] is outside the map of 4 × 2",
		`"map":"a.map","scenario":"walled.scen"`:             "walled.scen: line 2: to: [3, 1] is on a wall",
		`"map":"a.map","scenario":"other.scen"`:              `other.scen: line 1: it is for a map of 5 × 5 cells; the line names the map "b"`,
		`"routes":[{"from":[1],"to":[1,1]}]`:                 "routes: a point is [x, y]",
		`"routes":[{"from":[1,1]}]`:                          "routes: each needs both from and to",
		`"race":["dfs","dfs"]`:                               "twice", `"strokes":[{"tool":"fill","points":[[5]]}]`: "a point is [x, y]",
		`"map":"blank","strokes":[{"tool":"brush","points":[[20,0],[20,32]]}]`:                                   `"found":false`,
		`"strokes":[{"tool":"brush","points":[` + strings.Repeat("[-2048,-2048],[4096,4096],", 200) + `[0,0]]}]`: "paint more than the limit",
		`"moves":6`: "moves: 6", `"diagonal":0`: "diagonal: 0 is out of range", `"width":2049`: "width: 2049", `"algorithm":"x"`: `algorithm: "x"`, `"route":1`: "route: 1",
		`"strokes":[{"tool":"fill","points":[]}]`:                                                            "strokes[0].points",
		`"map":"blank","strokes":[{"tool":"fill","cost":0,"points":[[0,0]]}]`:                                "every cell is a wall",
		`"map":"blank","width":2048,"height":2048,"view":"race","race":["bfs","dfs","jps","astar","greedy"]`: "race: 5 searches are too many",
	} {
		if got := runMaze(t, fields); !strings.Contains(got, want) {
			t.Errorf("%s\n got %s\nwant %s", fields, got, want)
		}
	}
}

func TestTheLargestMazeIsSearched(t *testing.T) {
	if got := runMaze(t, `"map":"blank","width":2048,"height":2048,"moves":4,"algorithm":"jps","routes":[{"from":[2047,0],"to":[0,2047]}]`); !strings.Contains(got, `"cost":4094,`) {
		t.Errorf("%.100s", got)
	}
}

func TestASurveyorBuildsWhatAFreshOneWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var used Surveyor
		s, point := NewMaze(), rapid.Custom(func(t *rapid.T) maze.Point {
			return maze.Point{X: rapid.IntRange(-2, 12).Draw(t, "x"), Y: rapid.IntRange(-2, 12).Draw(t, "y")}
		})
		s.Width, s.Height = 11, 9
		for range 12 {
			s = Clone(s).(*Maze)
			s.Seed = rapid.SampledFrom([]int64{1, 1, 1, 1, 2}).Draw(t, "seed")
			s.Strokes = slices.Clip(s.Strokes[:max(len(s.Strokes)-rapid.IntRange(0, 2).Draw(t, "undone"), 0)])
			for range rapid.IntRange(0, 2).Draw(t, "drawn") {
				s.Strokes = append(s.Strokes, maze.Stroke{Tool: rapid.SampledFrom(maze.Tools).Draw(t, "tool"), Cost: rapid.IntRange(0, 3).Draw(t, "cost"), Points: rapid.SliceOfN(point, 1, 3).Draw(t, "points")})
			}
			got, _ := used.Grid(s, Files{})
			if want, _ := new(Surveyor).Grid(s, Files{}); !bytes.Equal(got.Costs, want.Costs) {
				t.Fatal("the grids differ")
			}
		}
	})
}

func TestAMazeExportsAsAMapAndAPicture(t *testing.T) {
	s, _ := Parse([]byte(`{"lab":"maze","map":"textbook","width":4,"strokes":[{"tool":"brush","cost":5,"points":[[3,2]]}],"routes":[{"from":[0,2],"to":[2,1]}]}`))
	if data, err := s.Export(Files{}, "map", ExportOptions{}); string(data) != "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n.@@5\n" {
		t.Errorf("%q, %v", data, err)
	}
	data, _ := s.Export(Files{}, "png", ExportOptions{Scale: 8})
	img, err := picture.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(img.Rect.Max, img.At(4, 20), img.At(20, 12), img.At(8, 4), img.At(12, 12), img.At(28, 20))
	if want := fmt.Sprint(image.Pt(32, 24), search.StartColour, search.GoalColour, search.PathColour, search.CostColour(maze.Wall), search.CostColour(5)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

package scene

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/wfc"
)

// Which sides of the dungeon's tiles can be walked through, in the order left, below, right, above, so that a turn shifts them.
var dungeonDoors = map[string]string{
	"floor": "oooo", "chest": "oooo", "fountain": "oooo", "wall": "ooo#", "corner": "##oo", "door": "oooo", "side-door": "o#oo",
	"corridor": "o#o#", "turn": "##oo", "fork": "ooo#", "stairs": "#o##", "rock": "####",
}

func dungeonWalkable() (names []string) {
	for name := range dungeonDoors {
		if name != "rock" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func dungeonOpen(tile string, side int) bool {
	var name string
	var k int
	_, _ = fmt.Sscan(tile, &name, &k)
	if k >= 4 && side%2 == 0 {
		side ^= 2
	}
	return dungeonDoors[name][(side+8-k)%4] == 'o'
}

// squaresOf is a result as names by place.
type squaresOf map[image.Point]string

func (p squaresOf) is(at Point, name string) bool {
	return p[image.Point(at)] == name || strings.HasPrefix(p[image.Point(at)], name+" ")
}

func (p squaresOf) reach(from image.Point, s *Solving, open func(name string, side int) bool) map[image.Point]bool {
	reached := map[image.Point]bool{from: true}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for side, by := range []image.Point{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
			next := queue[0].Add(by)
			if s.Periodic {
				next = next.Mod(image.Rect(0, 0, s.Width, s.Height))
			}
			if p[next] != "" && !reached[next] && slices.Contains(s.Connect.Walkable, strings.Fields(p[next])[0]) && open(p[queue[0]], side) && open(p[next], side^2) {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	return reached
}

func runSquares(t rapid.TB, s Collapse) (squaresOf, Outcome) { return runSquaresWith(t, s, nil) }

func runSquaresWith(t rapid.TB, s Collapse, files Files) (squaresOf, Outcome) {
	result, err := s.Run(files)
	if err != nil {
		t.Fatal(err)
	}
	p, width := squaresOf{}, s.Setup().Width
	if r, tiled := result.(TiledResult); tiled {
		for i, tile := range r.Tiles {
			if tile != nil {
				p[image.Pt(i%width, i/width)] = *tile
			}
		}
		return p, r.Outcome
	}
	r := result.(OverlappingResult)
	for i := range len(r.Pixels) / 4 {
		p[image.Pt(i%width, i/width)] = fmt.Sprintf("#%x", r.Pixels[4*i:4*i+3])
	}
	return p, r.Outcome
}

func (p squaresOf) verify(t rapid.TB, s *Solving, open func(name string, side int) bool) {
	for _, pin := range slices.Concat(s.Pins, s.Locked.Pins()) {
		if !p.is(pin.Point, pin.Tile) {
			t.Fatalf("%v is not kept", pin)
		}
	}
	for _, ban := range s.Bans {
		if p.is(ban.Point, ban.Tile) {
			t.Fatalf("the ban %v is not kept", ban)
		}
	}
	counts, needed := map[string]int{}, []Point(nil)
	for at := range p {
		if s.Border != "" && !at.In(image.Rect(1, 1, s.Width-1, s.Height-1)) && !p.is(Point(at), s.Border) {
			t.Fatalf("the border has %s at %v", p[at], at)
		}
		name := strings.Fields(p[at])[0]
		if counts[name]++; s.Connect != nil && slices.Contains(s.Connect.Walkable, name) && (s.Connect.Points == nil || slices.Contains(s.Connect.Points, Point(at))) {
			needed = append(needed, Point(at))
		}
	}
	for _, c := range s.Counts {
		if counts[c.Tile] < c.Min || c.Max != nil && counts[c.Tile] > *c.Max {
			t.Fatalf("%v is %d", c, counts[c.Tile])
		}
	}
	if s.Connect != nil && len(needed) < len(s.Connect.Points) {
		t.Fatalf("a point of %v is not walkable", s.Connect.Points)
	}
	if len(needed) > 0 {
		reached := p.reach(image.Point(needed[0]), s, open)
		if i := slices.IndexFunc(needed, func(at Point) bool { return !reached[image.Point(at)] }); i >= 0 {
			t.Fatalf("no path from %v to %v", needed[0], needed[i])
		}
	}
}

func drawConstraints(t *rapid.T, s *Solving, names, walkable []string) {
	side := rapid.IntRange(5, 11)
	s.Width, s.Height, s.Periodic = side.Draw(t, "width"), side.Draw(t, "height"), rapid.IntRange(0, 3).Draw(t, "periodic") == 3
	s.Seed, s.Recovery = rapid.Int64Range(0, 999).Draw(t, "seed"), rapid.SampledFrom(Recoveries).Draw(t, "recovery")
	point := rapid.Custom(func(t *rapid.T) Point {
		return Point{rapid.IntRange(1, s.Width-1).Draw(t, "x"), rapid.IntRange(1, s.Height-1).Draw(t, "y")}
	})
	name := rapid.SampledFrom(names)
	pins := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Pin { return Pin{point.Draw(t, "at"), name.Draw(t, "tile")} }), 0, 1)
	s.Pins, s.Bans, s.Locked = pins.Draw(t, "pins"), pins.Draw(t, "bans"), LayerOf(pins.Draw(t, "locked"))
	if rapid.IntRange(0, 3).Draw(t, "border") == 3 {
		s.Border = names[0]
	}
	if least := rapid.IntRange(-2, 4).Draw(t, "least"); least >= 0 {
		s.Counts = []Count{{name.Draw(t, "counted"), least, rapid.SampledFrom([]*int{nil, &least, new(least + 20)}).Draw(t, "most")}}
	}
	if points := rapid.IntRange(-1, 3).Draw(t, "points"); points >= 0 {
		s.Connect = &Connect{Walkable: walkable, Points: append([]Point(nil), rapid.SliceOfNDistinct(point, points, points, rapid.ID).Draw(t, "points")...)}
	}
}

func drawDungeon(t *rapid.T) *Tiled {
	s := NewTiled()
	s.Tileset = "dungeon"
	drawConstraints(t, &s.Solving, []string{"rock", "floor", "chest", "corridor", "door"}, slices.DeleteFunc(dungeonWalkable(), func(name string) bool {
		return rapid.IntRange(0, 5).Draw(t, name) == 5
	}))
	return s
}

func TestConstraintsOnTilesHoldUnderEveryRecovery(t *testing.T) {
	solved := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		s := drawDungeon(t)
		if p, o := runSquares(t, s); o.Status == "solved" {
			p.verify(t, &s.Solving, dungeonOpen)
			solved[s.Recovery]++
		} else if o.Reason == "" {
			t.Fatal("no reason is given")
		}
	})
	if len(solved) < len(Recoveries)-1 {
		t.Errorf("too little was solved to tell: %v", solved)
	}
}

func TestConstraintsOnPixelsHoldUnderEveryRecovery(t *testing.T) {
	s := NewOverlapping()
	s.N = 2
	board, _, _ := Prepare(s, Files{})
	var colours []string
	for _, dial := range board.Dials[len(board.Options):] {
		colours = append(colours, dial.Name)
	}
	solved := 0
	rapid.Check(t, func(t *rapid.T) {
		s := Clone(s).(*Overlapping)
		drawConstraints(t, &s.Solving, colours[:2], colours[1:])
		if p, o := runSquares(t, s); o.Status == "solved" {
			p.verify(t, &s.Solving, func(name string, _ int) bool { return name != colours[0] })
			solved++
		}
	})
	if solved < 20 {
		t.Errorf("only %d were solved", solved)
	}
}

func TestAConstrainedRunIsTheSameSlicedTracedAndRestored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, problem, err := Prepare(drawDungeon(t), Files{})
		if err != nil {
			t.Fatal(err)
		}
		plain := wfc.New(problem)
		plain.Step()
		for step := 0; step < 150 && plain.Status() == wfc.Running; step++ {
			other := wfc.NewTraced(problem, &wfc.Trace{})
			other.Restore(&plain.State)
			for plain.Step(); !other.Work(1); {
				continue
			}
			for cell := range problem.Graph.Cells() {
				if plain.Event() != other.Event() || !slices.Equal(plain.Options(cell), other.Options(cell)) {
					t.Fatalf("step %d differs: %+v and %+v", step, plain.Event(), other.Event())
				}
			}
		}
	})
}

func connectedDungeon(side int, seed int64) *Tiled {
	s := NewTiled()
	s.Tileset, s.Width, s.Height, s.Seed, s.Border, s.Connect = "dungeon", side, side, seed, "rock", &Connect{Walkable: dungeonWalkable()}
	return s
}

func TestAConnectedDungeonFillsItsMap(t *testing.T) {
	for seed := range int64(12) {
		s := connectedDungeon(32, seed)
		s.Counts = []Count{{"stairs", 2, new(2)}, {"chest", 12, nil}}
		p, o := runSquares(t, s)
		if o.Status != "solved" {
			t.Fatalf("seed %d: %s", seed, o.Reason)
		}
		p.verify(t, &s.Solving, dungeonOpen)
		rock := 0
		for at := range p {
			if p.is(Point(at), "rock") {
				rock++
			}
		}
		if rock > len(p)*6/10 {
			t.Errorf("seed %d: %d of %d tiles are rock", seed, rock, len(p))
		}
	}
}

func TestConflictsNameTheFewConstraintsAtFault(t *testing.T) {
	const bystanders = `{"x":9,"y":9,"tile":"floor"},{"x":1,"y":9,"tile":"rock"}`
	for fields, want := range map[string][]string{
		`"pins":[{"x":3,"y":3,"tile":"rock"},{"x":4,"y":3,"tile":"floor"},` + bystanders + `]`:                                 {"(3, 3) has to be “rock”", "(4, 3) has to be “floor”"},
		`"pins":[{"x":3,"y":3,"tile":"rock"},` + bystanders + `],"bans":[{"x":3,"y":3,"tile":"rock"}]`:                         {"(3, 3) rules itself out"},
		`"pins":[{"x":3,"y":3,"tile":"chest"},` + bystanders + `],"counts":[{"tile":"rock","min":1},{"tile":"chest","max":0}]`: {"count of chest (exactly 0)", "(3, 3) has to be “chest”"},
		`"counts":[{"tile":"rock","min":9999}]`: {"at least 9,999"},
		`"width":3,"height":1,"pins":[{"x":1,"y":0,"tile":"rock"}],"connect":{"walkable":["corridor"],"points":[{"x":0,"y":0},{"x":2,"y":0}]}`: {"path between the marked points", "(1, 0) has to be “rock”"},
	} {
		s, err := Parse([]byte(`{"lab":"tiled","tileset":"dungeon",` + fields + `}`))
		if err != nil {
			t.Fatal(err)
		}
		_, o := runSquares(t, s.(Collapse))
		if o.Status != "unsatisfiable" || len(o.Contradiction.Conflicts) != len(want) {
			t.Fatalf("%s gives %+v, %+v", fields, o, o.Contradiction)
		}
		for _, part := range want {
			if !strings.Contains(fmt.Sprint(o.Contradiction.Conflicts), part) {
				t.Errorf("%v lacks %q", o.Contradiction.Conflicts, part)
			}
		}
	}
}

func TestBadConstraintsNameTheirField(t *testing.T) {
	for fields, want := range map[string]string{
		`"bans":[{"x":0,"y":0,"tile":"sea"},{"x":24,"y":0,"tile":"sea"}]`: "bans[1]: (24, 0) is outside",
		`"border":"lava"`: `border: these rules have no tile "lava"`,
		`"locked":{"tiles":["sea"],"rows":[[0],[2]]}`:               "locked.rows[1]: 2 is out of range",
		`"counts":[{"tile":"sea","min":3,"max":2}]`:                 "counts[0]: the least, 3",
		`"counts":[{"tile":"sea","min":-1}]`:                        "below 0",
		`"connect":{}`:                                              "connect.walkable: name",
		`"connect":{"walkable":["sea"],"points":[{"x":-1}]}`:        "connect.points: (-1, 0)",
		`"connect":{"walkable":["sea"]},"width":1025,"height":1024`: "up to 1024",
		`"shares":{"sea":0.7,"grass":0.4}`:                          "add up to 110%",
	} {
		s, err := Parse([]byte(`{"lab":"tiled",` + fields + `}`))
		if err == nil {
			err = s.Check(Files{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", fields, err, want)
		}
	}
}

func BenchmarkConnectedDungeon(b *testing.B) {
	for _, side := range []int{64, 256} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for seed := int64(0); b.Loop(); seed++ {
				if _, solver, _ := solve(connectedDungeon(side, seed), Files{}); solver.Status() != wfc.Solved {
					b.Fatalf("seed %d is %v", seed, solver.Status())
				}
			}
		})
	}
}

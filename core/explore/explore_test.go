package explore

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/collapselab/collapselab/core/maze"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/search"
	"github.com/collapselab/collapselab/core/timeline"
)

func showing(t rapid.TB, fields string) *Session {
	t.Helper()
	s, err := scene.Parse([]byte(`{"lab":"maze",` + fields + `}`))
	session := &Session{}
	if err == nil {
		err = session.Show(s.(*scene.Maze), nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func (s *Session) goTo(to player.Position) *Lane {
	for s.Seek(to); s.Work(); {
		continue
	}
	return s.Lanes[0]
}

func (s *Session) change(t *testing.T, edit func(next *scene.Maze)) {
	t.Helper()
	next := scene.Clone(s.Scene).(*scene.Maze)
	edit(next)
	if err := s.Show(next, nil); err != nil {
		t.Fatal(err)
	}
}

func TestAPositionLooksTheSameByAnyWayThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fields := fmt.Sprintf(`"map":%q,"width":11,"height":9,"algorithm":%q`, rapid.SampledFrom([]string{"rooms", "hills"}).Draw(t, "map"), rapid.SampledFrom(search.Methods).Draw(t, "method"))
		describe := func(l *Lane, slow bool) string {
			told, lines := l.Tell(slow)
			return fmt.Sprint(told, lines, l.Queue(false, 99), l.Queue(true, 99), string(l.Picture(1).Pix), l.ticks())
		}
		used := showing(t, fields)
		for range 6 {
			to := player.Position{Step: rapid.OneOf(rapid.IntRange(0, 4), rapid.IntRange(0, 70)).Draw(t, "step"), Tick: rapid.IntRange(0, 11).Draw(t, "tick"), Slow: rapid.Bool().Draw(t, "slow")}
			if got, want := describe(used.goTo(to), to.Slow), describe(showing(t, fields).goTo(to), to.Slow); got != want {
				t.Fatalf("got %.200s\nwant %.200s", got, want)
			}
		}
	})
}

func TestTheTextbookSearchIsToldLineByLine(t *testing.T) {
	s := &Session{}
	if err := s.Show(Presets[len(Presets)-1].Scene(nil), nil); err != nil {
		t.Fatal(err)
	}
	var story strings.Builder
	for step := range 7 {
		for tick := 0; tick == 0 || tick < s.Ticks(); tick++ {
			told, lines := s.goTo(player.Position{Step: step, Tick: tick, Slow: true}).Tell(true)
			fmt.Fprintf(&story, "%b %s\n", lines, strings.ReplaceAll(told.String(), "\u00a0", " "))
		}
	}
	for _, want := range []string{
		"1 The search sets out from (2, 0).", "100 Took (1, 0), the oldest cell.", "1000000 (0, 1) is new. It joins the queue, with g = 4.",
		"100000 (0, 1) is not new. This way costs only 3, not 4", "1000 Found a path of 3 steps at cost 7. None has fewer steps",
	} {
		if !strings.Contains(story.String(), "\n"+want) && !strings.HasPrefix(story.String(), want) {
			t.Errorf("%q is not in\n%s", want, &story)
		}
	}
}

func TestEveryMethodShowsTheRegionOfAnUnreachableGoal(t *testing.T) {
	for _, m := range search.Methods {
		s := showing(t, fmt.Sprintf(`"map":"blank","width":12,"height":5,"algorithm":%q,"strokes":[{"tool":"brush","cost":0,"points":[[4,0],[4,4]]}],"routes":[{"from":[0,0],"to":[11,4]}]`, m))
		l := s.goTo(player.Position{Step: timeline.End})
		img := l.Picture(1)
		if told, _ := l.Tell(false); told.Lead != "There is no path." || img.At(2, 3) != img.At(3, 1) || img.At(2, 3) == search.CostColour(maze.Floor) {
			t.Errorf("%s: %s, with %v in the region", m, told, img.At(2, 3))
		}
	}
}

func TestARaceLastsUntilItsSlowestEnds(t *testing.T) {
	s := showing(t, `"view":"race","race":["dijkstra","greedy"]`)
	s.goTo(player.Position{})
	first, _ := s.NextLandmark(0)
	if s.goTo(player.Position{Step: first}); s.Lanes[0].Finished() || !s.Lanes[1].Finished() || s.Lanes[0].Visited != first || s.Length() != s.Lanes[0].End.Steps {
		t.Errorf("at step %d of %d, Dijkstra has visited %d", first, s.Length(), s.Lanes[0].Visited)
	}
}

func TestWallsSpareTheEndsAndTheSizeTakesThemAlong(t *testing.T) {
	s := showing(t, `"map":"blank","routes":[{"from":[5,5],"to":[40,30]}]`)
	s.change(t, func(next *scene.Maze) { s.Resize(next, 20, 10) })
	s.change(t, func(next *scene.Maze) { s.Draw(next, nil, Pen{"fill", maze.Wall, 1}.Begin(image.Pt(0, 0))) })
	if want := [2]image.Point{{5, 5}, {19, 9}}; s.Ends() != want || s.Course.Grid.At(image.Pt(5, 6)) != maze.Wall {
		t.Errorf("the ends are %v", s.Ends())
	}
}

func TestASeekThatInterruptsAnotherShowsItsWholeStep(t *testing.T) {
	s, fresh := showing(t, `"width":200,"height":200,"algorithm":"bfs"`), showing(t, `"width":200,"height":200,"algorithm":"bfs"`)
	s.goTo(player.Position{})
	s.Seek(player.Position{Step: 3 * slice})
	if got, want := s.goTo(player.Position{Step: slice}).ticks(), fresh.goTo(player.Position{Step: slice}).ticks(); got != want {
		t.Errorf("it has %d ticks, not %d", got, want)
	}
}

func TestABrushKeepsOnlyTheCornersOfItsWay(t *testing.T) {
	pen := Pen{"brush", maze.Wall, 1}
	stroke := pen.Begin(image.Pt(0, 0))
	for _, to := range []image.Point{{1, 0}, {2, 0}, {5, 0}, {3, 0}, {3, 1}, {3, 4}} {
		stroke = pen.Extend(stroke, to)
	}
	if want := []maze.Point{{}, {X: 5}, {X: 3}, {X: 3, Y: 4}}; !slices.Equal(stroke.Points, want) {
		t.Error(stroke.Points)
	}
}

package kit

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// silhouette sums up a module's triangles and colours after a turn.
func silhouette(s Shape, turn int) string {
	var sum float64
	for _, index := range s.Mesh.Indices {
		p := s.Mesh.Positions[index]
		sum += math.Sin(turned(vec{float64(p[0]), float64(p[1]), float64(p[2])}, turn).Dot(vec{1, 2, 3})+1) * float64(s.Mesh.Colours[index][0])
	}
	return fmt.Sprintf("%.2f", sum)
}

func TestAtLeast89ModulesLookDifferent(t *testing.T) {
	seen := map[string]string{}
	for i, m := range Modules {
		for turn := range 4 {
			if other := seen[silhouette(Shapes()[i], turn)]; other != "" || Index(m.Name) != i {
				t.Errorf("%s is a turned %s", m.Name, other)
			}
		}
		seen[silhouette(Shapes()[i], 0)] = m.Name
	}
	if len(seen) <= 89 || len(Variants()) > 256 {
		t.Errorf("%d modules have %d variants", len(seen), len(Variants()))
	}
}

func TestNoTurnIsLeftOutThatHasOtherSockets(t *testing.T) {
	for _, m := range Modules {
		for side := range 4 {
			if m.Sockets[side] != m.Sockets[(side+m.Turns)%4] {
				t.Errorf("%s has %d turns, but the sockets %v", m.Name, m.Turns, m.Sockets)
			}
		}
	}
}

func TestHandsAndTurnsDecideWhatFits(t *testing.T) {
	sockets := func(name string) [Faces]Socket {
		return Variants()[slices.IndexFunc(Variants(), func(v Variant) bool { return v.Name == name })].Sockets
	}
	for _, c := range []struct {
		left, right string
		fits        bool
	}{
		{"roof-slope 0", "roof-corner 0", true}, {"roof-slope 0", "roof-slope 2", false},
		{"wide-stair-left 0", "wide-stair-right 0", true}, {"wide-stair-left 0", "wide-stair-left 2", false},
		{"stair 1", "paving 0", true}, {"stair 1", "windows 3", false},
	} {
		if sockets(c.left)[Right].FitsBeside(sockets(c.right)[Left]) != c.fits {
			t.Errorf("%+v", c)
		}
	}
	if stair := sockets("stair 1")[Top]; !stair.Carries(sockets("stair-head 1")[Bottom]) || stair.Carries(sockets("stair-head 2")[Bottom]) {
		t.Error("a stair's head has to turn with it")
	}
}

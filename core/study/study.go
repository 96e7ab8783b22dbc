// Package study sets up comparisons and experiments.
package study

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/experiment"
	"github.com/collapselab/collapselab/core/scene"
)

// Same reports whether two studies make the same runs, however they are looked at.
func Same(a, b scene.Scene) bool {
	plain := func(s scene.Scene) string {
		s = scene.Clone(s)
		*scene.HeadOf(s) = scene.Head{Lab: scene.HeadOf(s).Lab}
		switch s := s.(type) {
		case *scene.Compare:
			s.View = ""
		case *scene.Experiment:
			s.Size = 0
		}
		return string(scene.Marshal(s))
	}
	return plain(a) == plain(b)
}

func otherHeuristic(heuristic string) string {
	if heuristic == "scanline" {
		return "entropy"
	}
	return "scanline"
}

// CompareWith sets a scene beside itself in another order of cells.
func CompareWith(s scene.Collapse) *scene.Compare {
	c := scene.NewCompare()
	c.Scenes, c.View = []scene.Nested{scene.Nest(s), scene.Nest(s)}, s.Setup().View
	c.Scenes[1].Setup().Heuristic = otherHeuristic(s.Setup().Heuristic)
	return c
}

// WithRules gives both sides an example's rules, at half its width, and keeps their strategies.
func WithRules(c *scene.Compare, example scene.Collapse) *scene.Compare {
	next := scene.NewCompare()
	next.View = c.View
	for i, side := range c.Scenes {
		next.Scenes[i] = scene.Nest(example)
		s := next.Scenes[i].Setup()
		s.Width, s.Heuristic, s.Recovery = s.Width/2, side.Setup().Heuristic, side.Setup().Recovery
	}
	return next
}

// ParseSizes reads a list of grid sizes in any order.
func ParseSizes(text string) (sizes []int, err error) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ,;", r) }) {
		size, err := strconv.Atoi(field)
		if err != nil {
			return nil, fmt.Errorf("sizes: %q is not a whole number; write them as 8, 16, 32", field)
		}
		sizes = append(sizes, size)
	}
	sort.SliceStable(sizes, func(a, b int) bool { return sizes[a] < sizes[b] })
	return slices.Compact(sizes), nil
}

// Base returns a scene without what ties it to one size, to be the subject of an experiment. The border and the connection of all walkable cells stay.
func Base(s scene.Collapse) scene.Nested {
	base := scene.Nest(s)
	setup := base.Setup()
	connect := setup.Connect
	if connect != nil && len(connect.Points) > 0 {
		connect = nil
	}
	setup.Changes, setup.Constraints = nil, scene.Constraints{Border: setup.Border, Connect: connect}
	return base
}

// ExperimentOn tries a scene's own strategy and another order of cells.
func ExperimentOn(s scene.Collapse) *scene.Experiment {
	e, setup := scene.NewExperiment(), s.Setup()
	e.Scene, e.Sizes, e.Seeds = Base(s), []int{12, 16, 24, 32}, 40
	e.Strategies = []experiment.Strategy{{Heuristic: setup.Heuristic, Recovery: setup.Recovery}, {Heuristic: otherHeuristic(setup.Heuristic), Recovery: setup.Recovery}}
	return e
}

// AddStrategy adds the first strategy that an experiment does not have yet, keeping the last one's recovery.
func AddStrategy(e *scene.Experiment) {
	for _, heuristic := range scene.Heuristics {
		if next := (experiment.Strategy{Heuristic: heuristic, Recovery: e.Strategies[len(e.Strategies)-1].Recovery}); !slices.Contains(e.Strategies, next) {
			e.Strategies = append(slices.Clone(e.Strategies), next)
			return
		}
	}
}

// Detailed returns the size that an experiment shows in detail.
func Detailed(e *scene.Experiment) int {
	if slices.Contains(e.Sizes, e.Size) {
		return e.Size
	}
	return e.Sizes[len(e.Sizes)-1]
}

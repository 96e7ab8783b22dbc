package city

import (
	"image"
	"math"
	"slices"
	"sort"

	"github.com/collapselab/collapselab/core/city/kit"
)

// A survey finds where a body fits in one chunk from the collision boxes alone, on a grid of half a metre. It knows nothing of sockets.
type survey struct {
	spots   []spot
	columns [surveySide][surveySide][]int
}

const surveySide = 2 * int(Span)

// A spot is a place to stand, with the highest that the feet can get there.
type spot struct {
	at         image.Point
	floor, top float64
}

func surveyOf(c *Chunk) *survey {
	var blocked [surveySide][surveySide][][2]float64
	for cell, variant := range c {
		for _, b := range kit.Boxes()[variant] {
			low, high := b.Min.Add(Origin(cell)), b.Max.Add(Origin(cell))
			for x := max(int(math.Ceil(2*(low[0]-radius))), 1); x < surveySide && float64(x) < 2*(high[0]+radius); x++ {
				for z := max(int(math.Ceil(2*(low[2]-radius))), 1); z < surveySide && float64(z) < 2*(high[2]+radius); z++ {
					blocked[x][z] = append(blocked[x][z], [2]float64{low[1] - tall, high[1]})
				}
			}
		}
	}
	s := &survey{}
	for x := 1; x < surveySide; x++ {
		for z := 1; z < surveySide; z++ {
			heights, floor := append(blocked[x][z], [2]float64{Ceiling, Ceiling}), 0.0
			sort.Slice(heights, func(a, b int) bool { return heights[a][0] < heights[b][0] })
			for _, h := range heights {
				if h[0] > floor {
					s.columns[x][z], s.spots = append(s.columns[x][z], len(s.spots)), append(s.spots, spot{image.Pt(x, z), floor, h[0]})
				}
				floor = max(floor, h[1])
			}
		}
	}
	return s
}

// leads reports whether a step, a jump or a fall goes from a spot to one next to it.
func (from spot) leads(to spot) bool {
	return max(from.floor, to.floor) < min(from.top, to.top, from.floor+jumpHeight-0.1)
}

// flood returns for each spot the one that it was reached from, or -1. Backwards, it goes against the ways.
func (s *survey) flood(start int, backwards bool) []int {
	came := slices.Repeat([]int{-1}, len(s.spots))
	came[start] = start
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		here := s.spots[queue[0]]
		for _, by := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			at := here.at.Add(by)
			for i := 0; max(at.X, at.Y) < surveySide && i < len(s.columns[at.X][at.Y]); i++ {
				next := s.columns[at.X][at.Y][i]
				if came[next] < 0 && (backwards && s.spots[next].leads(here) || !backwards && here.leads(s.spots[next])) {
					came[next], queue = queue[0], append(queue, next)
				}
			}
		}
	}
	return came
}

// gates returns the spots on the ground at which a street crosses each side: west, east, north and south.
func (s *survey) gates() (gates [4]int) {
	const street = surveySide/2 + 4
	for i, at := range []image.Point{{1, street}, {surveySide - 1, street}, {street, 1}, {street, surveySide - 1}} {
		gates[i] = s.columns[at.X][at.Y][0]
	}
	return gates
}

// Package audit looks a scene's rules over: what is wrong with them, where they fail, and which weights give a wanted mix.
package audit

import (
	"fmt"
	"image/color"
	"sort"
	"strings"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/square"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Report is what the rule checker finds.
type Report struct {
	// Findings has the first few of each kind, and More counts the others.
	Findings []Finding `json:"findings"`
	More     int       `json:"more"`
	// Of some Seeds, a number Failed at their first try, on a board of Width by Height.
	Seeds  int    `json:"seeds"`
	Failed int    `json:"failed"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Holes  []Hole `json:"holes"`
}

// A Finding is one fault. Its Kind is "dead-side", "never", "border" or "seam".
type Finding struct {
	Kind string `json:"kind"`
	// Tiles has the one at fault, or for a seam two: side by side, or if Down, stacked.
	Tiles []string `json:"tiles"`
	Down  bool     `json:"down,omitempty"`
	Text  string   `json:"text"`
}

// Sides are in the order of [model.Model.Neighbours].
var Sides = [4]string{"left", "right", "top", "bottom"}

const (
	mostOfAKind = 12
	// trialSide bounds the boards that are tried.
	trialSide = 24
	// visibleSeam is the mismatch of two edges from which a seam shows.
	visibleSeam = 0.15
)

// trial returns a scene's board and problem at a small size, with its last weights and without its constraints.
func trial(s scene.Collapse, files scene.Finder) (*model.Board, *wfc.Problem, error) {
	full, problem, err := scene.Prepare(s, files)
	if err != nil {
		return nil, nil, err
	}
	b, err := model.NewBoard(full.Model, min(full.Width, trialSide), min(full.Height, trialSide), full.Periodic)
	if err != nil {
		return nil, nil, err
	}
	return b, &wfc.Problem{Rules: b.Rules, Graph: b.Graph, Limit: b.Limit(), Weights: b.Weigh(lastSettings(s, b.Model)), Heuristic: problem.Heuristic}, nil
}

// Check looks at the rules, and tries them on many seeds.
func Check(s scene.Collapse, files scene.Finder) (*Report, error) {
	b, problem, err := trial(s, files)
	if err != nil {
		return nil, err
	}
	r := &Report{Findings: []Finding{}, Width: b.Width, Height: b.Height}
	neighbours := b.AllNeighbours()
	r.add(deadSides(b, neighbours))
	never, border := confined(b)
	r.add(never)
	r.add(border)
	r.add(seams(b, neighbours))
	r.findHoles(b, problem, neighbours)
	return r, nil
}

func (r *Report) add(findings []Finding) {
	r.Findings = append(r.Findings, findings[:min(len(findings), mostOfAKind)]...)
	r.More += max(len(findings)-mostOfAKind, 0)
}

// perTile reports the first variant of each tile about which there is something to say. The others would say it again, turned.
func perTile(b *model.Board, kind string, say func(option int) string) (findings []Finding) {
	told := map[int]bool{}
	for i, option := range b.Options {
		if text := say(i); text != "" && !told[option.Dials[0]] {
			findings, told[option.Dials[0]] = append(findings, Finding{Kind: kind, Tiles: []string{option.Name}, Text: text}), true
		}
	}
	return findings
}

func deadSides(b *model.Board, neighbours [][4]wfc.Set) []Finding {
	return perTile(b, "dead-side", func(option int) string {
		var dead []string
		for side, allowed := range neighbours[option] {
			if allowed.First() < 0 {
				dead = append(dead, Sides[side])
			}
		}
		if dead == nil {
			return ""
		}
		return fmt.Sprintf("Nothing may touch the %s side of %s.", strings.Join(dead, " or "), narrate.Name(b, option))
	})
}

// possible returns the options that some cell of a grid still has after step 0.
func possible(b *model.Board, grid *wfc.Graph) wfc.Set {
	s, left := wfc.New(&wfc.Problem{Rules: b.Rules, Graph: grid, Weights: b.Weigh(b.Defaults())}), wfc.NewSet(len(b.Options))
	s.Step()
	for cell := 0; cell < grid.Cells() && !s.Event().Contradiction(); cell++ {
		left.Unite(s.Options(cell))
	}
	return left
}

// confined finds what fits nowhere, and what does not fit in an endless plane, for which one cell that wraps can stand.
func confined(b *model.Board) (never, border []Finding) {
	anywhere, inside := possible(b, b.Graph), possible(b, wfc.NewGrid(true, 1, 1))
	never = perTile(b, "never", func(option int) string {
		if anywhere.Has(option) {
			return ""
		}
		return narrate.Capital(narrate.Name(b, option)) + " can never appear: what it needs around it does not fit."
	})
	return never, perTile(b, "border", func(option int) string {
		if !anywhere.Has(option) || inside.Has(option) {
			return ""
		}
		return narrate.Capital(narrate.Name(b, option)) + " can appear only at or near the border, and never in an output that wraps."
	})
}

// seams returns the worst pair of variants for each two tiles whose edges do not match, the worst first.
func seams(b *model.Board, neighbours [][4]wfc.Set) (findings []Finding) {
	if b.Span == 1 {
		return nil
	}
	edges := make([][4][]color.NRGBA, len(b.Options))
	for i := range 4 * len(edges) {
		edges[i/4][i%4] = square.Edge(b.Options[i/4].Look, i%4)
	}
	type seam struct {
		first, second, side int
		mismatch            float64
	}
	var all []seam
	for first := range b.Options {
		for _, side := range []int{1, 3} {
			for second := range neighbours[first][side].All() {
				if mismatch := square.Mismatch(edges[first][side], edges[second][side-1]); mismatch >= visibleSeam {
					all = append(all, seam{first, second, side, mismatch})
				}
			}
		}
	}
	sort.SliceStable(all, func(i, j int) bool { return all[i].mismatch > all[j].mismatch })
	told := map[[2]int]bool{}
	for _, s := range all {
		first, second := b.Options[s.first], b.Options[s.second]
		if tiles := [2]int{min(first.Dials[0], second.Dials[0]), max(first.Dials[0], second.Dials[0])}; !told[tiles] {
			told[tiles] = true
			findings = append(findings, Finding{"seam", []string{first.Name, second.Name}, s.side == 3, fmt.Sprintf("%s may lie %s %s, but their edges differ by %s.",
				narrate.Capital(narrate.Name(b, s.first)), [4]string{1: "left of", 3: "above"}[s.side], narrate.Name(b, s.second), narrate.Percent(s.mismatch))})
		}
	}
	return findings
}

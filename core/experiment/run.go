// Package experiment measures strategies over many seeds.
package experiment

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"image"
	"sort"
	"strconv"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Strategy is a way to pick the next cell and a way out of a contradiction.
type Strategy struct {
	Heuristic string `json:"heuristic"`
	Recovery  string `json:"recovery"`
}

// A Run is one strategy at one size with one seed.
type Run struct {
	Strategy
	Size   int    `json:"size"`
	Seed   int64  `json:"seed"`
	Status string `json:"status"`
	Steps  int    `json:"steps"`
	wfc.Stats
	// Bias is set if the run was solved.
	Bias *Bias `json:"bias,omitempty"`
}

// Bias compares how often two cells that touch show the same tile or colour, by their direction, in percentage points.
// If the rules favour no direction, a fair order of cells averages 0 on both.
type Bias struct {
	// Straight is side by side, less one above the other.
	Straight float64 `json:"straight"`
	// Diagonal is along \, less along /.
	Diagonal float64 `json:"diagonal"`
}

// Work returns the steps taken per square of the output.
func (r Run) Work() float64 { return float64(r.Steps) / float64(r.Size*r.Size) }

// Measure makes one run.
func Measure(strategy Strategy, b *model.Board, p *wfc.Problem) Run {
	s := wfc.New(p)
	status := s.Run()
	run := Run{Strategy: strategy, Size: b.Width, Seed: int64(p.Seed), Status: status.String(), Steps: s.Stats().Steps(), Stats: s.Stats()}
	if status == wfc.Solved {
		kinds := make([]int, b.Graph.Cells())
		for cell := range kinds {
			dials := b.Options[s.Options(cell).First()].Dials
			kinds[cell] = dials[min(1, len(dials)-1)] // the tile in any variant, or the colour of the cell's own pixel
		}
		run.Bias = biasOf(kinds, b.Columns)
	}
	return run
}

func biasOf(kinds []int, columns int) *Bias {
	grid := image.Rect(0, 0, columns, len(kinds)/columns)
	alike := func(dx, dy int) float64 {
		pairs, same := grid.Intersect(grid.Sub(image.Pt(dx, dy))), 0
		for y := pairs.Min.Y; y < pairs.Max.Y; y++ {
			for x := pairs.Min.X; x < pairs.Max.X; x++ {
				if kinds[y*columns+x] == kinds[(y+dy)*columns+x+dx] {
					same++
				}
			}
		}
		return float64(100*same) / float64(max(pairs.Dx()*pairs.Dy(), 1))
	}
	return &Bias{Straight: alike(1, 0) - alike(0, 1), Diagonal: alike(1, 1) - alike(-1, 1)}
}

// Sort puts runs in one order, however they arrived.
func Sort(runs []Run) {
	sort.Slice(runs, func(i, j int) bool {
		a, b := &runs[i], &runs[j]
		return cmp.Or(cmp.Compare(a.Heuristic, b.Heuristic), cmp.Compare(a.Recovery, b.Recovery), cmp.Compare(a.Size, b.Size), cmp.Compare(a.Seed, b.Seed)) < 0
	})
}

// CSV sorts the runs, and writes a row for each.
func CSV(runs []Run) []byte {
	Sort(runs)
	rows := [][]string{{"heuristic", "recovery", "size", "seed", "status", "steps", "observations", "contradictions", "backtracks", "repairs", "restarts", "straight_bias", "diagonal_bias", "blocks"}}
	for _, r := range runs {
		row := []string{r.Heuristic, r.Recovery, strconv.Itoa(r.Size), strconv.FormatInt(r.Seed, 10), r.Status}
		for _, count := range []int{r.Steps, r.Observations, r.Contradictions, r.Backtracks, r.Repairs, r.Restarts} {
			row = append(row, strconv.Itoa(count))
		}
		if r.Bias == nil {
			row = append(row, "", "")
		} else {
			row = append(row, strconv.FormatFloat(r.Bias.Straight, 'f', 3, 64), strconv.FormatFloat(r.Bias.Diagonal, 'f', 3, 64))
		}
		rows = append(rows, append(row, strconv.Itoa(r.Blocks)))
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(rows) // a buffer takes anything
	return out.Bytes()
}

// Package tree lays out a run's search tree as rows, in the order of its steps.
//
// An abandoned branch is indented. To stay readable at any size, a stretch of plain choices takes one row,
// and so does an abandoned branch unless the step being looked at is inside it.
package tree

import (
	"cmp"
	"sort"

	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Row is the steps from First to Last.
type Row struct {
	First, Last int
	Depth       int
	Action      wfc.Action
	// Contradiction says that the row ends in one.
	Contradiction bool
	// Opens says that the row starts an abandoned branch, and Folded that it stands for all of it.
	Opens, Folded bool
	// Undone is the step that a backtrack took back.
	Undone int
}

// A branch is the steps from first on that were abandoned at step end.
type branch struct{ first, end int }

// A Tree is the abandoned branches of a run.
type Tree struct {
	marks    []timeline.Mark
	branches []branch // outer ones first
}

// New finds the branches.
func New(marks []timeline.Mark) *Tree {
	t := &Tree{marks: marks}
	var choices []int
	attempt := 1
	for step, mark := range marks {
		switch mark.Action() {
		case wfc.Observed:
			choices = append(choices, step)
		case wfc.Backtracked:
			t.branches = append(t.branches, branch{choices[len(choices)-1], step})
			choices = choices[:len(choices)-1]
		case wfc.Repaired:
			if marks[step-1].Action() == wfc.Observed {
				t.branches = append(t.branches, branch{step - 1, step})
			}
			choices = choices[:0]
		case wfc.Restarted, wfc.Laid, wfc.Opened, wfc.Kept:
			if marks[step-1].Contradiction() {
				t.branches = append(t.branches, branch{attempt, step})
			}
			choices, attempt = choices[:0], step+1
		}
	}
	sort.Slice(t.branches, func(i, j int) bool {
		a, b := t.branches[i], t.branches[j]
		return cmp.Or(a.first-b.first, b.end-a.end) < 0
	})
	return t
}

// Rows returns the rows, and which of them is the given step alone.
func (t *Tree) Rows(current int) (rows []Row, at int) {
	var open []branch
	ahead := t.branches
	for step := 0; step < len(t.marks); step++ {
		row := Row{First: step, Last: step, Action: t.marks[step].Action()}
		for len(open) > 0 && open[len(open)-1].end == step {
			row.Undone, open = open[len(open)-1].first, open[:len(open)-1]
		}
		for ; len(ahead) > 0 && ahead[0].first <= row.Last; ahead = ahead[1:] {
			if b := ahead[0]; !row.Folded {
				row.Opens, open = true, append(open, b)
				if b.end > step+1 && (current < step || current > b.end) {
					row.Folded, row.Last = true, b.end-1
				}
			}
		}
		step = row.Last
		row.Depth, row.Contradiction = len(open), t.marks[step].Contradiction()

		if last := len(rows) - 1; last >= 0 && step != current && rows[last].Last != current && rows[last].continues(row) {
			rows[last].Last = step
			continue
		}
		if step == current {
			at = len(rows)
		}
		rows = append(rows, row)
	}
	return rows, at
}

func (r Row) continues(next Row) bool {
	return r.Action == wfc.Observed && next.Action == wfc.Observed && !r.Contradiction && !next.Contradiction && !next.Opens
}

package tree_test

import (
	"fmt"
	"strings"

	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/tree"
	"github.com/collapselab/collapselab/core/wfc"
)

// Step 5 takes back the choice of step 4, whose branch is then indented.
func Example() {
	choice := timeline.MarkOf(wfc.Observed, false)
	marks := []timeline.Mark{
		timeline.MarkOf(wfc.Started, false), choice, choice, choice,
		timeline.MarkOf(wfc.Observed, true), timeline.MarkOf(wfc.Backtracked, false), choice,
	}
	rows, _ := tree.New(marks).Rows(6)
	for _, row := range rows {
		fmt.Printf("%ssteps %d to %d, contradiction: %t\n", strings.Repeat("  ", row.Depth), row.First, row.Last, row.Contradiction)
	}
	// Output:
	// steps 0 to 0, contradiction: false
	// steps 1 to 3, contradiction: false
	//   steps 4 to 4, contradiction: true
	// steps 5 to 5, contradiction: false
	// steps 6 to 6, contradiction: false
}

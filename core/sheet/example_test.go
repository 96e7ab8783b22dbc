package sheet_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sheet"
	"github.com/collapselab/collapselab/core/wfc"
)

// A seating plan is drawn as shapes, and a click finds its seat. The table's number is on none.
func Example() {
	s, _ := scene.Parse([]byte(`{"lab":"seating","guests":["Alice","Hatter"],"tables":[2],"rules":[]}`))
	board, problem, _ := scene.Prepare(s.(scene.Collapse), scene.Files{})
	solver := wfc.New(problem)
	solver.Run()
	paper := sheet.Of(board)
	for _, shape := range paper.Draw(paint.Frame{Board: board, View: paint.Picture, Wave: solver}) {
		if shape.Text != "" {
			middle := shape.Box.Min.Add(shape.Box.Max).Div(2)
			fmt.Printf("%q at cell %d\n", shape.Text, paper.CellAt(middle))
		}
	}
	// Output:
	// "1" at cell -1
	// "Hatter" at cell 0
	// "Alice" at cell 1
}

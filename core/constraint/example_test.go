package constraint_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/constraint"
	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/learned"
	"github.com/collapselab/collapselab/core/wfc"
)

// Rules between neighbours cannot ask for exactly three cells of sea, but a count can.
func Example() {
	example, _ := textmap.Read([]byte("LLSSL\nLLSSL\n"))
	m := learned.Learn(example)
	board, _ := model.NewBoard(m, 10, 1, false)
	three := constraint.Count{Board: board, Trait: m.Trait("S"), Min: 3, Max: 3, Name: "three of sea"}
	solver := wfc.New(&wfc.Problem{
		Rules: m.Rules, Graph: board.Graph, Weights: m.Weigh(m.Defaults()),
		Constraints: []wfc.Constraint{three},
	})
	fmt.Println(solver.Run())
	for cell := range 10 {
		fmt.Print(m.Options[solver.Options(cell).First()].Label)
	}
	// Output:
	// solved
	// LLSSLLLLLS
}

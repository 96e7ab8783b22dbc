package seating_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/model/seating"
	"github.com/collapselab/collapselab/core/wfc"
)

// No two tables can keep three guests apart, and the other rule is not to blame.
func Example() {
	plan := seating.Plan{
		Guests: []string{"Alice", "Hatter", "Queen", "Dormouse"},
		Tables: []int{3, 3},
		Rules: []seating.Rule{
			{Kind: seating.Beside, Guests: []string{"Hatter", "Dormouse"}},
			{Kind: seating.Apart, Guests: []string{"Alice", "Hatter", "Queen"}},
		},
	}
	m, _ := plan.Model()
	fmt.Println(wfc.New(&wfc.Problem{
		Rules: m.Rules, Graph: m.Table.Graph, Weights: m.Weigh(m.Defaults()), Constraints: m.Constraints(),
	}).Run())
	fmt.Println(plan.Rules[plan.Conflict()[0]])
	// Output:
	// unsatisfiable
	// Alice, Hatter and Queen at different tables
}

package model_test

import (
	"fmt"
	"image"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// A board lays a model out for the solver, and names what each square shows.
func Example() {
	m := &model.Model{Options: []model.Option{{Name: "black"}, {Name: "white"}}}
	differ := model.NewPairs(2)
	differ.Allow(0, 1)
	differ.Allow(1, 0)
	m.Right, m.Below = differ.Relation(), differ.Relation()
	board, _ := model.NewBoard(m.Compile(), 2, 2, false)
	solver := wfc.New(&wfc.Problem{Rules: m.Rules, Graph: board.Graph, Weights: []float64{1, 1}})
	solver.Run()
	for y := range 2 {
		fmt.Println(board.NameAt(solver.Options, image.Pt(0, y)), board.NameAt(solver.Options, image.Pt(1, y)))
	}
	// Output:
	// black white
	// white black
}

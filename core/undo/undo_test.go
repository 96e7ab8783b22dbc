package undo_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/undo"
)

func Example() {
	var history undo.History[string]
	history.Record("sea")
	history.Record("coast")
	state, _ := history.Undo("land")
	fmt.Println(state, history.CanUndo(), history.CanRedo())
	state, _ = history.Redo(state)
	fmt.Println(state)
	state, _ = history.Undo(state)
	history.Record(state) // a new edit drops what was undone
	fmt.Println(history.CanRedo())
	// Output:
	// coast true true
	// land
	// false
}

package guests_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/guests"
)

// The headings and the columns that hold a name are guessed.
func Example() {
	list, _ := guests.Read([]byte("First name,Last name,Meal\nMarch,Hare,tea\nMock,Turtle,soup\n"))
	fmt.Println(list.Skipped, list.Columns)
	fmt.Printf("%q\n", list.Names())
	// Output:
	// 1 [true true false]
	// ["March Hare" "Mock Turtle"]
}

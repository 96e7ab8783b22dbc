package cmudict_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/cmudict"
)

// Only the words that are asked for are kept.
func Example() {
	dictionary := []byte("able EY1 B AH0 L\ncat K AE1 T\ntable T EY1 B AH0 L\n")
	sounds := map[string]cmudict.Sound{"able": "", "table": ""}
	cmudict.Fill(sounds, dictionary)
	fmt.Println(sounds["table"], sounds["table"].Stresses())
	fmt.Println("rhymes:", sounds["table"].Rhyme() == sounds["able"].Rhyme())
	// Output:
	// T EY1 B AH0 L [true false]
	// rhymes: true
}

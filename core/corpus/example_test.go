package corpus_test

import (
	"fmt"
	"strings"

	"github.com/collapselab/collapselab/core/corpus"
)

// A Go program has the files built in, so it needs no Supply.
func Example() {
	book, _ := corpus.Read(corpus.Alice)
	fmt.Println(strings.Join(strings.Fields(string(book))[:12], " "))
	// Output:
	// CHAPTER I. Down the Rabbit-Hole Alice was beginning to get very tired
}

package text_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/text"
)

// A file from Windows may have a byte order mark, CRLF and decimal commas.
func Example() {
	line := text.Decode([]byte("\ufeffv 1,5 2 -3\r\n"))
	fmt.Printf("%q\n", line)
	words := text.AppendWords(nil, line)
	numbers, _ := text.Numbers(words[1:], 3)
	fmt.Println(numbers)
	// Output:
	// "v 1,5 2 -3\n"
	// [1.5 2 -3]
}

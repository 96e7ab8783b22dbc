// Package corpus holds the data that only some scenes need: a book, and how words are pronounced.
//
// A Go program has it built in. The site is built with the tag "lazy", and fetches each file when it is first wanted.
//
// The book is Lewis Carroll's Alice's Adventures in Wonderland (1865), which is in the public domain. The pronunciations are from
// the CMU Pronouncing Dictionary, whose licence is data/cmudict-license.txt: Alice's words, and the first pronunciation of every plain word.
package corpus

import "io/fs"

// The files, which the site serves under these names.
const (
	Alice      = "alice.txt"
	AliceWords = "alice.dict"
	English    = "english.dict"
)

var (
	bundled  fs.FS
	supplied = map[string][]byte{}
)

// A MissingError names a file that has to be given to Supply first.
type MissingError struct{ Name string }

func (e MissingError) Error() string { return e.Name + " is not loaded yet" }

// Read returns a file.
func Read(name string) ([]byte, error) {
	if bundled != nil {
		return fs.ReadFile(bundled, "data/"+name)
	}
	if data, found := supplied[name]; found {
		return data, nil
	}
	return nil, MissingError{name}
}

// Supply hands over a file that has been fetched.
func Supply(name string, data []byte) { supplied[name] = data }

package scene

import (
	"bytes"
	"maps"

	"github.com/collapselab/collapselab/core/format/link"
)

// MaxLinkLength is the most characters that the page lets a scene's files add up to in its address.
const MaxLinkLength = 32_000

// Bulky is a size of files that is not worth compressing to find out.
const Bulky = 256 << 10

// A Linker makes the page's addresses. It leaves out files that are too large, for the browser to keep.
type Linker struct {
	files Files // the last that were too large
	key   string
}

// Link returns a fragment, and if it leaves the files out, the key that it names them by.
func (l *Linker) Link(d Document) (fragment, key string) {
	if l.key == "" || !maps.EqualFunc(d.Files, l.files, bytes.Equal) {
		if d.Files.Size() < Bulky {
			if fragment = d.Link(); len(fragment) <= MaxLinkLength || len(d.Files) == 0 {
				return fragment, ""
			}
		}
		l.files, l.key = d.Files, d.Files.Digest()
	}
	return link.Encode(link.Contents{Scene: Marshal(d.Scene), Solver: SolverVersion, Stash: l.key}), l.key
}

// A StashedError comes with the document of a link whose files have to be fetched from a browser's storage.
type StashedError struct{ Key string }

func (StashedError) Error() string {
	return "its files were too large for a link, and stayed in the browser that made it; ask for the scene as a file"
}

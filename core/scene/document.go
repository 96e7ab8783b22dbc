package scene

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/collapselab/collapselab/core/format/link"
	"github.com/collapselab/collapselab/core/format/text"
)

// FileFormat is the version of scene files that Save writes.
const FileFormat = 1

// A Document is a scene with its files: what a link or a scene file holds.
type Document struct {
	Scene Scene
	Files Files
	// Notice, if set, is something that whoever opened the document should be told.
	Notice string
	// Work, if set, stays with a document through the edits on one page, and so tells it from others.
	Work int
}

// Link returns the text after the '#' of a permalink.
func (d Document) Link() string {
	return link.Encode(link.Contents{Scene: Marshal(d.Scene), Files: d.Files, Solver: SolverVersion})
}

// Open reads a permalink, or just its fragment.
func Open(address string) (Document, error) {
	contents, err := link.Decode(address)
	if err != nil {
		return Document{}, err
	}
	d, err := newDocument(contents.Scene, contents.Files, contents.Solver)
	if err == nil && contents.Stash != "" {
		err = StashedError{contents.Stash}
	}
	return d, err
}

type sceneFile struct {
	Format int             `json:"format"`
	Solver int             `json:"solver"`
	Scene  json.RawMessage `json:"scene"`
	Files  Files           `json:"files,omitempty"`
}

// Save returns a scene file.
func (d Document) Save() []byte {
	return append(mustMarshal(sceneFile{FileFormat, SolverVersion, Marshal(d.Scene), d.Files}), '\n')
}

// Load reads a scene file, or a scene's JSON alone.
func Load(data []byte) (Document, error) {
	if !bytes.HasPrefix(data, []byte("{")) { // what Save wrote needs no decoding, and may be too large to copy
		data = []byte(text.Decode(data))
	}
	if err := checkBulk(data); err != nil {
		return Document{}, err
	}
	var version struct{ Format int }
	switch err := json.Unmarshal(data, &version); {
	case err != nil:
		return Document{}, explain(err)
	case version.Format == 0:
		return newDocument(data, nil, SolverVersion)
	case version.Format != FileFormat:
		return Document{}, fmt.Errorf("the file has format %d, and this Collapse Lab reads format %d; open it with a newer one", version.Format, FileFormat)
	}
	var file sceneFile
	if err := Decode(data, &file); err != nil {
		return Document{}, err
	}
	return newDocument(file.Scene, file.Files, file.Solver)
}

func newDocument(sceneJSON []byte, files Files, solver int) (Document, error) {
	s, err := Parse(sceneJSON)
	if err != nil {
		return Document{}, err
	}
	d := Document{Scene: s, Files: files}
	if solver != SolverVersion {
		d.Notice = fmt.Sprintf("This scene was made with solver version %d, and this is version %d. Its settings are all here, but the picture may differ.", solver, SolverVersion)
	}
	return d, files.Check()
}

// Package shelf turns whatever files a user opens into scenes.
package shelf

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/archive"
	"github.com/collapselab/collapselab/core/format/movingai"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/format/tmx"
	"github.com/collapselab/collapselab/core/scene"
)

// The most that can be opened at once.
const (
	MaxBytes = archive.MaxBytes
	MaxFiles = archive.MaxFiles
)

// Extensions lists the endings of the files that can be opened.
var Extensions = slices.Concat(picture.Extensions, textmap.Extensions, scene.MeshExtensions, []string{movingai.MapExtension, movingai.ScenarioExtension, tmx.Extension, tmx.SetExtension, ".xml", ".json", ".zip"})

// ErrNothing says that none of the files can be opened.
var ErrNothing = errors.New("there is nothing here to open; use a PNG, GIF, JPEG or BMP image, a map as text or CSV, a tileset XML or a Tiled map with its images, a Moving AI .map with its .scen, a model as OBJ, STL or GLB, a zip of these, or a saved scene")

// A Shelf holds the files opened last, and the scenes that they make.
type Shelf struct {
	Entries []Entry
	// Picked is the entry that was tried last.
	Picked int
	// Additions counts the times that Entries was replaced.
	Additions int

	files, earlier scene.Files
	incomplete     bool // the picked entry could not be opened, perhaps for want of files
}

// An Entry is a scene on the shelf.
type Entry struct {
	Title string
	make  func(files scene.Files) scene.Document
}

// Wanted reports whether a file is worth reading. Hidden files, such as those macOS adds to a zip, are not.
func Wanted(name string) bool {
	return slices.Contains(Extensions, extension(name)) && !strings.HasPrefix(path.Base(name), ".")
}

// Refusal says why a file that is not Wanted cannot be opened.
func Refusal(name string) error {
	if slices.Contains([]string{".gltf", ".fbx", ".ply", ".dae", ".blend", ".3mf", ".usdz"}, extension(name)) {
		return fmt.Errorf("%s: export the model as GLB, OBJ or STL", name)
	}
	return fmt.Errorf("%s: %w", name, ErrNothing)
}

// Allowance returns the most bytes that can be opened at once if one file has a name. A saved scene may hold a model, in base64.
func Allowance(name string) int {
	if extension(name) == ".json" {
		return scene.MaxModelBytes/3*4 + 1<<20
	}
	return max(scene.Allowance(name), MaxBytes)
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// Add puts files on the shelf and opens the first scene that they make. An image has several uses,
// and the one that suits the scene on show comes first.
func (s *Shelf) Add(opened scene.Files, shown scene.Scene) (scene.Document, error) {
	files, err := unzipped(opened)
	if err != nil {
		return scene.Document{}, err
	}
	entries, described, err := entriesOf(files, shown)
	if err != nil {
		return scene.Document{}, err
	}
	earlier := merged(s.earlier, s.files)
	if earlier.Size() > MaxBytes {
		earlier = s.files
	}
	s.files, s.earlier = files, earlier
	if s.incomplete && !described {
		if d, err := s.Open(s.Picked); err == nil {
			return d, nil
		}
	}
	s.Entries = entries
	s.Additions++
	return s.Open(0)
}

// Open returns an entry with the files that it needs. Files opened earlier fill in for missing ones.
func (s *Shelf) Open(entry int) (d scene.Document, err error) {
	for _, files := range []scene.Files{s.files, merged(s.earlier, s.files)} {
		d = s.Entries[entry].make(files)
		if d.Files, err = merged(files, d.Files).Needed(d.Scene); err == nil || len(s.earlier) == 0 {
			break
		}
	}
	s.Picked, s.incomplete = entry, err != nil
	return d, err
}

func merged(under, over scene.Files) scene.Files {
	files := make(scene.Files, len(under)+len(over))
	maps.Copy(files, under)
	maps.Copy(files, over)
	return files
}

func unzipped(opened scene.Files) (scene.Files, error) {
	files := scene.Files{}
	for _, name := range slices.Sorted(maps.Keys(opened)) {
		if extension(name) != ".zip" {
			files[name] = opened[name]
			continue
		}
		unpacked, err := archive.Unzip(opened[name], Wanted)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if maps.Copy(files, unpacked); files.Size() > MaxBytes || len(files) > MaxFiles {
			return nil, fmt.Errorf("%s: with it the files are past the limit of %d MB or %d files", name, MaxBytes>>20, MaxFiles)
		}
	}
	return files, nil
}

package scene

import (
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/link"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/textmap"
)

// MaxFileBytes is the most that the files of one scene may hold together, so that a link can carry them.
const MaxFileBytes = 16 << 20

// MaxModelBytes takes its place if one is a 3D model. It is a million triangles as text.
const MaxModelBytes = 256 << 20

// A Finder looks up the files that a scene names. For none, give an empty [Files].
type Finder interface {
	Find(name string) (data []byte, found bool)
}

// Files are inputs by name, with / between folders.
type Files map[string][]byte

// Find ignores letter case if it has to, as the file systems do on which many tilesets were made.
func (f Files) Find(name string) ([]byte, bool) {
	if data, found := f[name]; found {
		return data, true
	}
	best := ""
	for other := range f {
		if strings.EqualFold(other, name) {
			best = max(best, other)
		}
	}
	return f[best], best != ""
}

// Size returns the bytes of all names and contents.
func (f Files) Size() (size int) {
	for name, data := range f {
		size += len(name) + len(data)
	}
	return size
}

// Digest returns a name for these very files.
func (f Files) Digest() string {
	hash := fnv.New128a()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(hash, "%q %d %x", name, len(f[name]), crc32.ChecksumIEEE(f[name])) // FNV takes a byte at a time, which is slow on a large model
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Allowance returns the most bytes that a scene's files may have if one has a name.
func Allowance(name string) int {
	if hasExtension(name, MeshExtensions...) {
		return MaxModelBytes
	}
	return MaxFileBytes
}

// Check reports files past the limits.
func (f Files) Check() error {
	most := MaxFileBytes
	for name := range f {
		most = max(most, Allowance(name))
	}
	if size := f.Size(); size > most || len(f) > link.MaxFiles {
		return fmt.Errorf("files: %d of them with %d MB is past the limit of %d with %d MB", len(f), (size-1)>>20+1, link.MaxFiles, most>>20)
	}
	return nil
}

// Needed returns just the files that a scene reads.
func (f Files) Needed(s Scene) (Files, error) {
	r := recorder{f, Files{}}
	if err := s.Check(r); err != nil {
		return nil, err
	}
	return r.used, r.used.Check()
}

type recorder struct{ all, used Files }

func (r recorder) Find(name string) ([]byte, bool) {
	data, found := r.all.Find(name)
	if found {
		r.used[name] = data
	}
	return data, found
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// readImage reads an image file, or a map written as text.
func readImage(name string, data []byte) (*image.NRGBA, error) {
	if !hasExtension(name, textmap.Extensions...) {
		return picture.Decode(data)
	}
	drawn, err := textmap.Read(data)
	if err != nil {
		return nil, err
	}
	return drawn.Image(), nil
}

// source reads the file that a field names, or else makes the built-in example of that name.
func source[T any](field, name string, files Finder, read func(data []byte) (T, error), builtIn func(name string) (T, bool)) (T, error) {
	if data, found := files.Find(name); found {
		value, err := read(data)
		if err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
		return value, err
	}
	value, found := builtIn(name)
	if !found {
		return value, fmt.Errorf("%s: %.200q is neither among the files nor a built-in %[1]s; open that file too, or its whole folder", field, name)
	}
	return value, nil
}

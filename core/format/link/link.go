// Package link packs a scene and its files into the fragment of an address:
//
//	v<format>.<payload>.s<solver>[.<stash>]
//
// The payload is unpadded base64url of a zlib stream, whose checksum shows up damage. The stream holds the
// scene's JSON and then each file's name and content, every part with its length in front as a uvarint.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Format is the version that Encode writes.
const Format = 1

// The most that a link may unpack to.
const (
	MaxUnpacked = 20 << 20
	MaxFiles    = 10_000
)

// dictionary primes the compressor with the words of a scene. It is part of format 1 and must never change.
const dictionary = `"volcano","weights":{"Ash":100,"Basalt":1,"Crust":0.3,"Glow":25,"Lava":6}"coast","weights":{"Coast":0.1,"Forest":0.3,"Land":2,"Mountain":25,"Sea":100}` +
	`"lesson":{"title":"text":"task":{"kind":"question":"hint":"start":"answer":{"cell":{"x":"tick":"move":{"x":,"y":,"tile":"` +
	`{"lab":"compare","scenes":[{"lab":"experiment","scene":"seeds":"sizes":[],"strategies":[{"heuristic":"` +
	`"patchwork""strata""town""dungeon""trellis""circuit""village""pipes""island""knots""flowers""reef""skyline""storm""glass""caves""islands","weights":{"#2a6cb3":1.25,"#5fb058":1.25}"#8fb4ff":1.5},"height":48,"width":64}` +
	`"algorithm":"balls":[{"x":,"y":"power":"color":"#"kernel":"threshold":"mode":"method":"routes":[{"from":[],"to":[` +
	`"pins":[{"tile":"counts":"rules":"guests":"tables":"map":"mesh""city""maze""metaballs""sonnet""seating""hierarchy"` +
	`"example":"subset":"periodicInput":false,"n":"options""order""trouble""none""restart""repair""random""mrv""scanline"` +
	`{"changes":[{"step":"weights":{"}}],"ground":true,"lab":"overlapping","periodic":true,"sample":"symmetry":` +
	`"recovery":"backtrack",{"height":"heuristic":"outward","lab":"tiled","seed":,"step":-1,"tileset":"view":"entropy","weights":{"},"width":`

var errDamaged = errors.New("the link is damaged or was cut off; ask for it again, or for the scene as a file")

// Contents are what a link carries.
type Contents struct {
	Scene  []byte
	Files  map[string][]byte
	Solver int
	// Stash, if set, is the key under which one browser keeps files that were too large for the link.
	Stash string
}

// Encode returns the text after the '#'.
func Encode(c Contents) string {
	var packed bytes.Buffer
	// Neither the level nor writing to a buffer can fail.
	w, _ := zlib.NewWriterLevelDict(&packed, zlib.DefaultCompression, []byte(dictionary))
	write := func(part []byte) {
		_, _ = w.Write(binary.AppendUvarint(nil, uint64(len(part))))
		_, _ = w.Write(part)
	}
	write(c.Scene)
	if len(c.Files) > 0 {
		// If the first block does not compress, package flate stores the dictionary in it too.
		_ = w.Flush()
	}
	for _, name := range slices.Sorted(maps.Keys(c.Files)) {
		write([]byte(name))
		write(c.Files[name])
	}
	_ = w.Close()

	fragment := fmt.Sprintf("v%d.%s.s%d", Format, base64.RawURLEncoding.EncodeToString(packed.Bytes()), c.Solver)
	if c.Stash != "" {
		fragment += "." + c.Stash
	}
	return fragment
}

// Decode reads a fragment, or a whole address that ends in one.
func Decode(address string) (Contents, error) {
	// Mail programs fold long lines, and a sentence may end right after a link.
	fragment := strings.Join(strings.Fields(strings.ReplaceAll(address[strings.IndexByte(address, '#')+1:], "%20", " ")), "")
	fields := strings.Split(strings.TrimRight(fragment, ".,;:!?)]>"), ".")
	format, ok := numbered(fields[0], "v")
	switch {
	case !ok:
		return Contents{}, errors.New("this is not a Collapse Lab link: its part after # should start with v1")
	case format != Format:
		return Contents{}, fmt.Errorf("the link has format %d, and this Collapse Lab reads format %d; open it with a newer one", format, Format)
	case len(fields) < 3 || len(fields) > 4:
		return Contents{}, errDamaged
	}
	var c Contents
	if c.Solver, ok = numbered(fields[2], "s"); !ok {
		return Contents{}, errDamaged
	}
	if len(fields) == 4 {
		c.Stash = fields[3]
	}
	unpacked, err := unpack(fields[1])
	if err != nil {
		return Contents{}, err
	}
	if c.Scene, unpacked, ok = cutPart(unpacked); !ok {
		return Contents{}, errDamaged
	}
	c.Files, err = cutFiles(unpacked)
	return c, err
}

func numbered(field, prefix string) (int, bool) {
	digits, ok := strings.CutPrefix(field, prefix)
	number, err := strconv.Atoi(digits)
	return number, ok && err == nil
}

func unpack(payload string) ([]byte, error) {
	r, err := zlib.NewReaderDict(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(payload)), []byte(dictionary))
	if err != nil {
		return nil, errDamaged
	}
	unpacked, err := io.ReadAll(io.LimitReader(r, MaxUnpacked+1))
	if err != nil {
		return nil, errDamaged
	}
	if len(unpacked) > MaxUnpacked {
		return nil, fmt.Errorf("the link unpacks to more than the limit of %d MB", MaxUnpacked>>20)
	}
	return unpacked, nil
}

func cutFiles(data []byte) (map[string][]byte, error) {
	files := map[string][]byte{}
	for len(data) > 0 {
		name, rest, named := cutPart(data)
		content, rest, whole := cutPart(rest)
		if _, repeated := files[string(name)]; !named || !whole || repeated {
			return nil, errDamaged
		}
		if len(files) == MaxFiles {
			return nil, fmt.Errorf("the link holds more than the limit of %d files", MaxFiles)
		}
		files[string(name)], data = content, rest
	}
	return files, nil
}

func cutPart(data []byte) (part, rest []byte, ok bool) {
	length, n := binary.Uvarint(data)
	if n <= 0 || length > uint64(len(data)-n) {
		return nil, nil, false
	}
	return data[n:][:length:length], data[n:][length:], true
}

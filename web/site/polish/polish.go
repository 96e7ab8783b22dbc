// Package polish rewrites the WebAssembly that the Go linker makes, so that it does the same in less time and fewer bytes.
package polish

import (
	"encoding/binary"
	"errors"
	"slices"
)

// These are from the WebAssembly binary format.
const (
	headerSize      = 8
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

var errModule = errors.New("the WebAssembly is not laid out as the Go linker is known to do")

type section struct {
	id      byte
	content []byte
}

type sections []section

// find returns the content of a section to change, or nil.
func (all sections) find(id byte) *[]byte {
	if i := slices.IndexFunc(all, func(s section) bool { return s.id == id }); i >= 0 {
		return &all[i].content
	}
	return nil
}

// Module returns a module with its jumps made direct, its code shortened and its data joined.
// Unless traces are to be kept, a panic then prints no names, files or lines.
func Module(module []byte, keepTraces bool) ([]byte, error) {
	r := reader{data: module}
	out := slices.Clone(r.take(headerSize))
	var all sections
	for len(r.data) > 0 && !r.failed {
		all = append(all, section{r.byte(), r.take(r.number())})
	}
	err := r.err()
	if code := all.find(codeSection); code != nil && err == nil {
		var bodies []body
		if bodies, err = directJumps(*code); err == nil {
			err = all.arrange(bodies)
		}
	}
	if data := all.find(dataSection); data != nil && err == nil {
		*data, err = joinSegments(*data, keepTraces)
	}
	for _, s := range all {
		out = appendSized(append(out, s.id), s.content)
	}
	return out, err
}

func appendNumber(out []byte, number int) []byte { return binary.AppendUvarint(out, uint64(number)) }

func appendSized(out, content []byte) []byte {
	return append(appendNumber(out, len(content)), content...)
}

type reader struct {
	data   []byte
	failed bool
}

func (r *reader) err() error {
	if r.failed {
		return errModule
	}
	return nil
}

func (r *reader) take(n int) (taken []byte) {
	if r.failed = r.failed || n < 0 || n > len(r.data); !r.failed {
		taken, r.data = r.data[:n], r.data[n:]
	}
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

// number also reads a signed number that is not negative, and skips one that is.
func (r *reader) number() (value int) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if value |= int(b&0x7f) << shift; b < 0x80 {
			return value
		}
	}
}

// skip passes over some bytes if they come next.
func (r *reader) skip(bytes ...byte) bool {
	found := len(r.data) >= len(bytes) && string(r.data[:len(bytes)]) == string(bytes)
	if found {
		r.take(len(bytes))
	}
	return found
}

// since returns what has been read since the data was as given.
func (r *reader) since(before []byte) []byte { return before[:len(before)-len(r.data)] }

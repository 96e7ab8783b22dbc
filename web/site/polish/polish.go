// Package polish rewrites the WebAssembly that the Go linker makes, so that it does the same in less time and fewer bytes.
package polish

import (
	"encoding/binary"
	"errors"
)

// These are from the WebAssembly binary format.
const (
	headerSize  = 8
	codeSection = 10
	dataSection = 11
)

var errModule = errors.New("the WebAssembly is not laid out as the Go linker is known to do")

// Module returns a module with its jumps made direct and its data joined.
func Module(module []byte) ([]byte, error) {
	r := reader{data: module}
	out := append([]byte{}, r.take(headerSize)...)
	for len(r.data) > 0 && !r.failed {
		id, content := r.byte(), r.take(r.number())
		if rewrite := map[byte]func([]byte) ([]byte, error){codeSection: directJumps, dataSection: joinSegments}[id]; rewrite != nil {
			var err error
			if content, err = rewrite(content); err != nil {
				return nil, err
			}
		}
		out = appendSized(append(out, id), content)
	}
	return out, r.err()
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

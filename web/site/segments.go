package site

import (
	"encoding/binary"
	"errors"
)

// These are from the WebAssembly binary format.
const (
	headerSize  = 8
	dataSection = 11
	opI32Const  = 0x41
	opEnd       = 0x0b
)

// longestGap is the most zeros that are worth writing out to join two segments.
const longestGap = 4096

var errModule = errors.New("the WebAssembly is not laid out as the Go linker is known to do")

// joinSegments rewrites a module's data with few, long segments, which fill memory in just the same way.
// The Go linker starts a segment after every few zeros, 100,000 in all, and their addresses
// compress so badly that they are a twelfth of the download.
func joinSegments(module []byte) ([]byte, error) {
	r := reader{data: module}
	out := append([]byte{}, r.take(headerSize)...)
	for len(r.data) > 0 && !r.failed {
		id := r.take(1)
		content := r.take(r.number())
		if !r.failed && id[0] == dataSection {
			var err error
			if content, err = joinData(content); err != nil {
				return nil, err
			}
		}
		out = append(binary.AppendUvarint(append(out, id...), uint64(len(content))), content...)
	}
	if r.failed {
		return nil, errModule
	}
	return out, nil
}

type segment struct {
	address int
	header  []byte // its memory and address, as they were written
	content []byte
}

func joinData(section []byte) ([]byte, error) {
	r := reader{data: section}
	var joined []segment
	for range r.number() {
		start := r.data
		// An address is not negative, so its signed encoding reads the same as an unsigned one.
		kind, address, end := string(r.take(2)), r.number(), string(r.take(1))
		s := segment{address, start[:len(start)-len(r.data)], nil}
		content := r.take(r.number())
		if r.failed || kind != string([]byte{0, opI32Const}) || end != string([]byte{opEnd}) {
			return nil, errModule
		}
		if last := len(joined) - 1; last < 0 || address < joined[last].end() || address > joined[last].end()+longestGap {
			joined = append(joined, s)
		}
		last := &joined[len(joined)-1]
		last.content = append(append(last.content, make([]byte, address-last.end())...), content...)
	}
	out := binary.AppendUvarint(nil, uint64(len(joined)))
	for _, s := range joined {
		out = append(binary.AppendUvarint(append(out, s.header...), uint64(len(s.content))), s.content...)
	}
	return out, nil
}

func (s segment) end() int { return s.address + len(s.content) }

type reader struct {
	data   []byte
	failed bool
}

func (r *reader) take(n int) (taken []byte) {
	if r.failed = r.failed || n < 0 || n > len(r.data); !r.failed {
		taken, r.data = r.data[:n], r.data[n:]
	}
	return taken
}

func (r *reader) number() int {
	value, n := binary.Uvarint(r.data)
	r.failed = r.failed || n <= 0
	r.take(n)
	return int(value)
}

package polish

// longestGap is the most zeros that are worth writing out to join two segments.
const longestGap = 4096

type segment struct {
	address int
	header  []byte // its memory and address, as they were written
	content []byte
}

func (s segment) end() int { return s.address + len(s.content) }

// joinSegments rewrites the data with few, long segments, which fill memory in just the same way.
// The Go linker starts a segment after every few zeros, 100,000 in all, and their addresses
// compress so badly that they are a twelfth of the download.
func joinSegments(section []byte, keepTraces bool) ([]byte, error) {
	r := reader{data: section}
	var joined []segment
	for range r.number() {
		start := r.data
		active, address, ended := r.skip(0, opI32Const), r.number(), r.skip(opEnd)
		s := segment{address, r.since(start), nil}
		content := r.take(r.number())
		if r.failed || !active || !ended {
			return nil, errModule
		}
		if last := len(joined) - 1; last < 0 || address < joined[last].end() || address > joined[last].end()+longestGap {
			joined = append(joined, s)
		}
		last := &joined[len(joined)-1]
		last.content = append(append(last.content, make([]byte, address-last.end())...), content...)
	}
	out := appendNumber(nil, len(joined))
	for _, s := range joined {
		if !keepTraces {
			dropTraces(s.content)
		}
		out = appendSized(append(out, s.header...), s.content)
	}
	return out, r.err()
}

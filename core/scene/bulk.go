package scene

import (
	"bytes"
	"fmt"
)

// The most entries in one list or object, and in all of them. The second has room for two full layers and a lesson's copy.
const maxEntries, maxAllEntries = 1 << 18, 5 << 20

// checkBulk refuses JSON that is far past the limits, before it is decoded: "{}," can become hundreds of bytes.
// It leaves faults of syntax to the decoder, and the exact limits to each lab.
func checkBulk(data []byte) error {
	var open [32]struct {
		name    []byte
		entries int
	}
	var name []byte
	depth, entries, fileBytes, allowance := 0, 0, 0, MaxFileBytes
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			start, escapes := i+1, 0
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i, escapes = i+1, escapes+1
				}
			}
			if name = data[start:min(i, len(data))]; depth == 2 && bytes.EqualFold(open[2].name, []byte("files")) {
				fileBytes, allowance = fileBytes+max(len(name)-6*escapes-2, 0)*3/4, max(allowance, Allowance(string(name[max(len(name)-8, 0):])))
			}
		case '[', '{':
			depth = min(depth+1, len(open)-1)
			open[depth].name, open[depth].entries = name, 0
		case ']', '}':
			depth = max(depth-1, 0)
		case ',':
			entries++
			if open[depth].entries++; open[depth].entries >= maxEntries || entries >= maxAllEntries {
				return fmt.Errorf("%.40s: it is past the limit of %d entries in a list, or %d million in a scene", open[depth].name, maxEntries, maxAllEntries>>20)
			}
		}
	}
	if fileBytes > allowance { // they are at least that, once out of base64
		return fmt.Errorf("files: they are past the limit of %d MB", allowance>>20)
	}
	return nil
}

// Package text turns the bytes of a text file into a string.
package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8, or UTF-16 with a byte order mark, and ends every line with \n.
func Decode(data []byte) string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // which never fails
	text := string(decoded)
	if !utf8.Valid(decoded) {
		text = strings.ToValidUTF8(text, string(utf8.RuneError))
	}
	for _, lineEnd := range []string{"\r\n", "\r"} {
		if strings.Contains(text, lineEnd) { // a much quicker search than ReplaceAll's own
			text = strings.ReplaceAll(text, lineEnd, "\n")
		}
	}
	return text
}

// Package textmap reads a map written as text: rows of letters, or of words as a spreadsheet saves them.
// Legend lines such as "S = Sea #2f6fb7" may give a symbol its name, its colour or both.
package textmap

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/text"
	"github.com/collapselab/collapselab/core/model/learned"
)

// MaxBytes is the size of the largest map that is read.
const MaxBytes = 1 << 20

// Extensions lists the usual endings of a map's file name.
var Extensions = []string{".txt", ".csv", ".tsv"}

type line struct {
	number int
	text   string
}

// Read reads a map.
func Read(data []byte) (*learned.Map, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("a text map may have %d MB at most", MaxBytes>>20)
	}
	legend := map[string]learned.Kind{}
	var lines []line
	for i, content := range strings.Split(text.Decode(data), "\n") {
		if strings.ContainsRune(content, utf8.RuneError) {
			return nil, fmt.Errorf("line %d has a character that cannot be read; save the file as UTF-8", i+1)
		}
		symbol, name, colour := legendEntry(content)
		if symbol == "" {
			lines = append(lines, line{i + 1, content})
			continue
		}
		kind := learned.Kind{Name: name}
		if colour != "" {
			var err error
			if kind.Colour, err = picture.ParseHex(colour); err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
		legend[key(symbol)] = kind
	}
	rows, err := split(lines)
	if err != nil {
		return nil, err
	}
	return assemble(rows, legend)
}

// legendEntry returns the parts of a legend line, or no symbol if the line is a row, such as "..=aa" or "a = b = c".
func legendEntry(content string) (symbol, name, colour string) {
	content = strings.TrimSpace(content)
	_, first := utf8.DecodeRuneInString(content) // the symbol may be "=" itself
	before, meaning, found := strings.Cut(content[first:], "=")
	symbol = strings.TrimSpace(content[:first] + before)
	if !found || strings.ContainsAny(symbol[first:], " \t,;") || len(symbol) > first && !strings.Contains(content, " ") {
		return "", "", ""
	}
	name, digits, coloured := strings.Cut(strings.TrimRight(meaning, " \t,;"), "#")
	name = strings.TrimSpace(name)
	initial, _ := utf8.DecodeRuneInString(name)
	switch {
	case strings.ContainsAny(name+digits, "=,;\t"), name != "" && !unicode.IsLetter(initial):
		return "", "", ""
	case coloured && len(digits) > 2 && !strings.ContainsAny(digits, "# ."):
		return symbol, name, "#" + digits
	case !coloured && name != "":
		return symbol, name, ""
	default:
		return "", "", ""
	}
}

// key ignores the letter case of a word, but not of a single letter, since maps often use both.
func key(symbol string) string {
	if utf8.RuneCountInString(symbol) == 1 {
		return symbol
	}
	return strings.ToLower(symbol)
}

func assemble(rows [][]string, legend map[string]learned.Kind) (*learned.Map, error) {
	if len(rows) < 2 || len(rows[0]) < 2 {
		return nil, errors.New("a map needs at least two rows of two tiles")
	}
	m := &learned.Map{Width: len(rows[0]), Height: len(rows)}
	byName := map[string]uint8{}
	for _, row := range rows {
		for _, symbol := range row {
			kind := legend[key(symbol)]
			if kind.Name == "" {
				kind.Name = cmp.Or(strings.TrimSpace(symbol), "space")
			}
			index, known := byName[key(kind.Name)]
			if !known {
				if len(m.Kinds) == learned.MaxKinds {
					return nil, fmt.Errorf("it has more than %d different tiles", learned.MaxKinds)
				}
				index = uint8(len(m.Kinds))
				byName[key(kind.Name)] = index
				if kind.Colour == (color.NRGBA{}) {
					kind.Colour = freeColour(kind.Name, m.Kinds)
				}
				m.Kinds = append(m.Kinds, kind)
			}
			m.Cells = append(m.Cells, index)
		}
	}
	return m, nil
}

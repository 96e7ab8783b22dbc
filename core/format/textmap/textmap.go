// Package textmap reads a map written as text: rows of letters, or of words as a spreadsheet saves them.
// Legend lines such as "S = Sea #2f6fb7" may give a symbol its name, its colour or both.
package textmap

import (
	"errors"
	"fmt"
	"image/color"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/text"
	"github.com/collapselab/collapselab/core/model/learned"
)

// MaxBytes is the size of the largest map that is read.
const MaxBytes = 1 << 20

// Extensions lists the usual endings of a map's file name.
var Extensions = []string{".txt", ".csv", ".tsv"}

var legendLine = regexp.MustCompile(`^([^\s=,;]+|[=,;])\s*=\s*(\pL[^=#,;]*?)?\s*(#\w+)?[\s,;]*$`)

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
		entry := legendEntry(strings.TrimSpace(content))
		if entry == nil {
			lines = append(lines, line{i + 1, content})
			continue
		}
		kind := learned.Kind{Name: entry[2]}
		if entry[3] != "" {
			var err error
			if kind.Colour, err = picture.ParseHex(entry[3]); err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
		legend[key(entry[1])] = kind
	}
	rows, err := split(lines)
	if err != nil {
		return nil, err
	}
	return assemble(rows, legend)
}

// legendEntry returns the symbol, name and colour of a legend line. A row such as "..=aa" is not one.
func legendEntry(content string) []string {
	if !strings.Contains(content, "=") {
		return nil
	}
	entry := legendLine.FindStringSubmatch(content)
	if entry == nil || entry[2]+entry[3] == "" || utf8.RuneCountInString(entry[1]) > 1 && !strings.Contains(content, " ") {
		return nil
	}
	return entry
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
				kind.Name = symbol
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

package textmap

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// split cuts lines into rows of equal length, and leaves out the blank ones.
func split(lines []line) ([][]string, error) {
	lines = slices.DeleteFunc(lines, func(l line) bool { return strings.TrimSpace(l.text) == "" })
	separator := separatorOf(lines)
	var rows [][]string
	var numbers []int
	widths, usual := map[int]int{}, 0
	for _, l := range lines {
		row := fields(l.text, separator)
		if len(row) == 0 {
			continue
		}
		if gap := slices.Index(row, ""); gap >= 0 {
			return nil, fmt.Errorf("line %d: tile %d is empty; give every place a tile", l.number, gap+1)
		}
		rows, numbers = append(rows, row), append(numbers, l.number)
		if widths[len(row)]++; widths[len(row)] >= widths[usual] {
			usual = len(row)
		}
	}
	for i, row := range rows {
		if len(row) != usual {
			return nil, fmt.Errorf("line %d has a width of %d, but the other rows have %d tiles; fix it, or remove it if it is a title or a note", numbers[i], len(row), usual)
		}
	}
	return rows, nil
}

// separatorOf returns what stands between the tiles of most rows, or 0 if each character is a tile.
func separatorOf(lines []line) rune {
	for _, separator := range "\t;,| " {
		votes := 0
		for _, l := range lines[:min(len(lines), 64)] {
			switch row := fields(l.text, separator); {
			case separated(row):
				votes++
			case len(row) > 0:
				votes--
			}
		}
		if votes > 0 {
			return separator
		}
	}
	return 0
}

// separated reports whether fields look like tiles, and not like a row of characters that has the separator among them.
func separated(fields []string) bool {
	empty := 0
	for _, field := range fields {
		if field == "" {
			empty++
		} else if utf8.RuneCountInString(field) > 1 && !strings.ContainsFunc(field, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N) }) {
			return false
		}
	}
	return len(fields) > 1 && 3*empty < len(fields)
}

// fields returns the tiles of a line, without the empty columns that a spreadsheet leaves at either end.
func fields(text string, separator rune) []string {
	switch separator {
	case 0:
		return strings.Split(strings.TrimSpace(text), "")
	case ' ':
		return strings.Fields(text)
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	row, _ := reader.Read() // with lazy quotes, any one line can be read
	for i := range row {
		row[i] = strings.TrimSpace(row[i])
	}
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	for len(row) > 0 && row[0] == "" {
		row = row[1:]
	}
	return row
}

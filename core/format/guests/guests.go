// Package guests reads a list of people as it is typed, or copied or saved from a spreadsheet.
package guests

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/collapselab/collapselab/core/format/text"
)

// The limits of a list.
const (
	MaxBytes   = 2 << 20
	MaxColumns = 256
	MaxRows    = 10_000
)

// A List is rows of equal length, and a guess at where the names are in them.
type List struct {
	Rows [][]string
	// Skipped is how many rows at the top are a title or headings.
	Skipped int
	// Columns says which are joined into a name.
	Columns []bool
}

var headings = []string{
	"name", "names", "guest", "guests", "guest name", "guest list", "full name", "first name", "firstname", "given name", "forename",
	"last name", "lastname", "surname", "family name", "vorname", "nachname", "gast", "nom", "prénom", "nombre", "apellido", "apellidos", "nome", "cognome", "naam", "navn", "namn",
}

func isHeading(cell string) bool {
	return slices.Contains(headings, strings.ToLower(strings.ReplaceAll(strings.Trim(cell, ":*"), "_", " ")))
}

// Read takes tabs, semicolons or commas between the columns. One line is taken for a list of names.
func Read(data []byte) (*List, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the list is past the limit of %d MB", MaxBytes>>20)
	}
	content := text.Decode(data)
	if strings.ContainsRune(content, unicode.ReplacementChar) {
		return nil, errors.New("some letters cannot be read; save the list as CSV UTF-8, or copy and paste it")
	}
	rows := 0
	for line := range strings.Lines(content) {
		if strings.Trim(line, " \t\n,;\"") != "" { // a spreadsheet may save any number of empty ones
			rows++
		}
	}
	if rows > MaxRows {
		return nil, fmt.Errorf("the list is past the limit of %d rows", MaxRows)
	}
	l := &List{Rows: split(content)}
	if len(l.Rows) == 1 && !slices.ContainsFunc(l.Rows[0], isHeading) {
		l.Rows = slices.Collect(slices.Chunk(l.Rows[0], 1))
	}
	width := 0
	for _, row := range l.Rows {
		width = max(width, len(row))
	}
	if width == 0 || width > MaxColumns || width*len(l.Rows) > MaxBytes {
		return nil, fmt.Errorf("give one guest a line, in up to %d columns", MaxColumns)
	}
	for i, row := range l.Rows {
		l.Rows[i] = append(slices.Clip(row), make([]string, width-len(row))...)
	}
	l.guess()
	return l, nil
}

func split(content string) (rows [][]string) {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.FieldsPerRecord = '\t', -1
	tabs, semicolons, commas := linesWith(content, "\t"), linesWith(content, ";"), linesWith(content, ",")
	if most := linesWith(content, "") / 2; tabs <= most && max(semicolons, commas) > most {
		reader.Comma, reader.TrimLeadingSpace = map[bool]rune{true: ';', false: ','}[semicolons >= commas], true
	}
	all, err := reader.ReadAll()
	if err != nil { // the quotes are part of a name, then
		for line := range strings.Lines(content) {
			all = append(all, strings.Split(line, string(reader.Comma)))
		}
	}
	for _, row := range all {
		for i := range row {
			row[i] = strings.Join(strings.FieldsFunc(row[i], func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
		}
		if strings.Join(row, "") != "" && !strings.HasPrefix(row[0], "sep=") && !strings.HasPrefix(row[0], "```") {
			rows = append(rows, row)
		}
	}
	return rows
}

func linesWith(content, part string) (count int) {
	for line := range strings.Lines(content) {
		if strings.TrimSpace(line) != "" && strings.Contains(line, part) {
			count++
		}
	}
	return count
}

// guess goes by the headings. Without any it takes the first column of words, and the next too if those are all single words.
func (l *List) guess() {
	l.Columns = make([]bool, len(l.Rows[0]))
	for i, row := range l.Rows[:min(len(l.Rows), 6)] {
		if slices.ContainsFunc(row, isHeading) {
			l.Skipped = i + 1
			for column, cell := range row {
				l.Columns[column] = isHeading(cell)
			}
		}
	}
	for column := 0; l.Skipped == 0 && column < len(l.Columns); column++ {
		wordy, spaced, distinct := 0, false, map[string]bool{}
		for _, row := range l.Rows {
			if cell := row[column]; strings.ContainsFunc(cell, unicode.IsLetter) && !strings.Contains(cell, "@") {
				wordy, spaced, distinct[cell] = wordy+1, spaced || strings.Contains(cell, " "), true
			}
		}
		second := slices.Contains(l.Columns, true)
		if second && len(distinct) < 3 { // a side or a meal, then
			return
		}
		if l.Columns[column] = 2*wordy > len(l.Rows) || len(l.Columns) == 1; second || l.Columns[column] && spaced {
			return
		}
	}
}

// Names returns the guests.
func (l *List) Names() (names []string) {
	for _, row := range l.Rows[l.Skipped:] {
		var parts []string
		for column, cell := range row {
			if l.Columns[column] && cell != "" {
				parts = append(parts, cell)
			}
		}
		if parts != nil {
			names = append(names, unlisted(strings.Join(parts, " ")))
		}
	}
	return names
}

// unlisted takes the number or the bullet off a line of a list.
func unlisted(line string) string {
	if mark, name, spaced := strings.Cut(line, " "); spaced && slices.Contains([]string{".", ")", "-", "*", "•"}, strings.TrimLeft(mark, "0123456789")) {
		return name
	}
	return line
}

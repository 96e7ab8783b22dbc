// Package movingai reads and writes the files of the Moving AI path benchmarks: maps, and scenarios of routes on them.
package movingai

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/collapselab/collapselab/core/format/text"
	"github.com/collapselab/collapselab/core/maze"
)

// The endings of the two kinds of file.
const (
	MapExtension      = ".map"
	ScenarioExtension = ".scen"
)

// symbols are written for each cost. The digits are Collapse Lab's own.
const symbols = "@.23456789"

const unknown = 0x80

var costs = func() (costs [256]byte) {
	for i := range costs {
		switch symbol := rune(i); {
		case strings.ContainsRune("OoTtWw#", symbol): // out of bounds, trees and water
			costs[i] = maze.Wall
		case strings.ContainsRune("GgSs1", symbol): // ground and swamp
			costs[i] = maze.Floor
		case strings.ContainsRune(symbols, symbol):
			costs[i] = byte(strings.IndexRune(symbols, symbol))
		default:
			costs[i] = unknown
		}
	}
	return costs
}()

// eachLine visits the lines that are not blank, without the space around them. It adds the line's number to an error.
func eachLine(data []byte, visit func(number int, line string) error) (last int, err error) {
	number := 0
	for line := range strings.Lines(text.Decode(data)) {
		number++
		if line = strings.Trim(line, " \t\n\u00a0,;\"\x1a"); line == "" {
			continue
		}
		if last, err = number, visit(number, line); err != nil {
			return last, fmt.Errorf("line %d: %w", number, err)
		}
	}
	return last, nil
}

// ReadMap reads a map. Lines of its head that give no size are passed over.
func ReadMap(data []byte) (*maze.Grid, error) {
	var g *maze.Grid
	size, rows := map[string]int{}, 0
	last, err := eachLine(data, func(_ int, line string) error {
		if g != nil {
			if rows++; rows > g.Height {
				return fmt.Errorf("this is row %d, but the height is %d", rows, g.Height)
			}
			return readRow(line, g.Row(rows-1))
		}
		switch words := strings.Fields(strings.ToLower(line)); {
		case len(words) == 2 && (words[0] == "width" || words[0] == "height"):
			side, err := strconv.Atoi(words[1])
			if size[words[0]] = side; err != nil || side < 1 || side > maze.MaxSide {
				return fmt.Errorf("the %s is %.20q; use 1 to %d", words[0], words[1], maze.MaxSide)
			}
		case len(words) == 1 && words[0] == "map":
			if len(size) < 2 {
				return errors.New(`lines such as "height 20" and "width 30" must come before "map"`)
			}
			g = maze.New(size["width"], size["height"], maze.Wall)
		case len(line) > 1 && strings.Trim(line, "@.T") == "":
			return errors.New(`the rows must come after lines with the height, the width and the word "map"`)
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case g == nil:
		return nil, fmt.Errorf(`line %d: the file ends without the line "map" that comes before the rows`, max(last, 1))
	case rows < g.Height:
		return nil, fmt.Errorf("line %d: the file ends after %d of %d rows", last, rows, g.Height)
	}
	return g, nil
}

func readRow(line string, row []byte) error {
	if len(line) == len(row) {
		var all byte
		for x := range row {
			row[x] = costs[line[x]]
			all |= row[x]
		}
		if all&unknown == 0 {
			return nil
		}
	}
	for x := range len(line) {
		if symbol, _ := utf8.DecodeRuneInString(line[x:]); costs[line[x]] == unknown {
			return fmt.Errorf(`character %d is %q; use "." for floor, "@" or "T" for a wall, or a digit for a cost`, x+1, symbol)
		}
	}
	return fmt.Errorf("the row has %d cells, but the width is %d", len(line), len(row))
}

// WriteMap writes a map.
func WriteMap(g *maze.Grid) []byte {
	data := fmt.Appendf(make([]byte, 0, 64+(g.Width+1)*g.Height), "type octile\nheight %d\nwidth %d\nmap\n", g.Height, g.Width)
	for y := range g.Height {
		for _, cost := range g.Row(y) {
			data = append(data, symbols[cost])
		}
		data = append(data, '\n')
	}
	return data
}

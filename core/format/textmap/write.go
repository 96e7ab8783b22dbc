package textmap

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model/learned"
)

// Write returns a map as a legend and rows with tabs.
func Write(m *learned.Map) []byte {
	var out bytes.Buffer
	symbols := make([]string, len(m.Kinds))
	for i, kind := range m.Kinds {
		symbols[i] = fmt.Sprint("k", i)
		line := fmt.Sprintf("%s = %s %s", symbols[i], kind.Name, picture.Hex(kind.Colour))
		if _, name, _ := legendEntry(line); name != kind.Name { // such as "~", which has to stand for itself
			symbols[i], line = kind.Name, kind.Name+" = "+picture.Hex(kind.Colour)
		}
		out.WriteString(line + "\n")
	}
	cells := make([]string, len(m.Cells))
	for i, kind := range m.Cells {
		cells[i] = symbols[kind]
	}
	rows := csv.NewWriter(&out)
	rows.Comma = '\t'
	_ = rows.WriteAll(slices.Collect(slices.Chunk(cells, m.Width))) // a buffer takes all
	return out.Bytes()
}

package timeline

import (
	"image"
	"sort"

	"github.com/collapselab/collapselab/core/wfc"
)

// mostSpots is how many places of trouble are named.
const mostSpots = 5

// A Spot is a part of a grid in which cells ran out of options, named by the cell that did so most.
type Spot struct{ Cell, Contradictions int }

// TroubleSpots returns where the contradictions of a flat grid gather, the worst first,
// if the run has ended without a picture after more than one.
func (m *Moment) TroubleSpots(columns int) (spots []Spot) {
	if m.Status() <= wfc.Solved || m.Stats().Contradictions < 2 {
		return nil
	}
	side, index := max(columns, m.Cells()/columns)/8+1, map[image.Point]int{}
	for cell, count := range m.trouble {
		if count == 0 {
			continue
		}
		part := image.Pt(cell%columns, cell/columns).Div(side)
		if _, known := index[part]; !known {
			index[part], spots = len(spots), append(spots, Spot{Cell: cell})
		}
		spot := &spots[index[part]]
		if spot.Contradictions += int(count); count > m.trouble[spot.Cell] {
			spot.Cell = cell
		}
	}
	sort.SliceStable(spots, func(a, b int) bool { return spots[a].Contradictions > spots[b].Contradictions })
	return spots[:min(len(spots), mostSpots)]
}

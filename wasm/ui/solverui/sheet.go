//go:build js && wasm

package solverui

import (
	"image"
	"strings"

	"github.com/collapselab/collapselab/core/sheet"
	"github.com/collapselab/collapselab/wasm/ui"
)

// drawShapes paints those of a sheet that are in view.
func drawShapes(stage *ui.Stage, shapes []sheet.Shape) {
	pitch, window, font := stage.Camera.Pitch(), stage.Camera.Window().Inset(-20), ""
	stage.SetTextAlign("center")
	stage.SetTextBaseline("middle")
	for _, s := range shapes {
		if !s.Box.Inset(-1).Overlaps(window) {
			continue
		}
		x, y := stage.Camera.Corner(s.Box.Min)
		width, height := float64(s.Box.Dx())*pitch, float64(s.Box.Dy())*pitch
		if stage.SetFillStyle(s.Colour); s.Text == "" {
			stage.BeginPath()
			stage.Call("roundRect", x, y, width, height, float64(s.Corner)*pitch)
			stage.Fill()
			continue
		}
		if own := s.Font(pitch); own != font {
			font = own
			stage.SetFont(font)
		}
		stage.FillText(s.Text, x+width/2, y+height/2, width)
	}
}

// CellAt returns the cell that the stage points at, or -1.
func (p *Pane) CellAt(stage *ui.Stage) int {
	switch {
	case !stage.Pointing:
		return -1
	case p.Sheet != nil:
		return p.Sheet.CellAt(stage.Cursor)
	case !stage.Cursor.In(image.Rectangle{Max: p.Board.Size()}):
		return -1
	}
	cell, _ := p.Board.CellAt(stage.Cursor.X, stage.Cursor.Y)
	return cell
}

// stepOnSheet has an arrow key point at the next cell, or the next row.
func (p *Pane) stepOnSheet(stage *ui.Stage, key string) bool {
	by, arrow := ui.Arrows[strings.TrimPrefix(key, "shift+")]
	if !arrow || p.Sheet == nil {
		return false
	}
	cell := p.CellAt(stage)
	if cell >= 0 && by.Y != 0 {
		row := min(max(p.Board.Place(cell).Y+by.Y, 0), p.Board.Rows-1)
		cell = p.Board.Cell(image.Pt(min(p.Board.Place(cell).X, p.Board.Table.Lengths[row]-1), row))
	}
	box := p.Sheet.Boxes[min(max(cell+by.X, 0), len(p.Sheet.Boxes)-1)]
	stage.PointAt(box.Min.Add(box.Max).Div(2))
	return true
}

package scene

import (
	"fmt"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Point is a cell of a board.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// On returns the point's cell, or an error that names the field.
func (p Point) On(field string, b *model.Board) (int, error) {
	if p.X < 0 || p.X >= b.Columns || p.Y < 0 || p.Y >= b.Rows {
		return 0, fmt.Errorf("%s: (%d, %d) is outside the %d × %d cells", field, p.X, p.Y, b.Columns, b.Rows)
	}
	return p.Y*b.Columns + p.X, nil
}

// A Pin puts a tile on a cell: "name" for any variant, "name k" for one, or a pattern's pixels.
type Pin struct {
	Point
	Tile string `json:"tile"`
}

// PinOf returns the pin that puts an option on a cell.
func PinOf(b *model.Board, cell, option int) Pin {
	return Pin{Point(b.Place(cell)), b.Options[option].Name}
}

// A namer resolves pins on one board.
type namer struct {
	board *model.Board
	known map[string]wfc.Set
}

func (n *namer) resolve(field string, pin Pin) (cell int, options wfc.Set, err error) {
	if cell, err = pin.On(field, n.board); err != nil {
		return 0, nil, err
	}
	if n.known == nil {
		n.known = map[string]wfc.Set{}
	}
	if n.known[pin.Tile] == nil {
		n.known[pin.Tile] = n.board.Named(pin.Tile)
	}
	if options = n.known[pin.Tile]; options.First() < 0 {
		return 0, nil, fmt.Errorf("%s: these rules have no %s %.300q; the names are like %q", field, n.board.Noun, pin.Tile, n.board.Options[0].Name)
	}
	return cell, options, nil
}

func (n *namer) move(field string, pin Pin) (*wfc.Move, error) {
	cell, options, err := n.resolve(field, pin)
	if err != nil {
		return nil, err
	}
	if options.Count() > 1 {
		return nil, fmt.Errorf("%s: %q has several variants; name one, such as %q", field, pin.Tile, n.board.Options[options.First()].Name)
	}
	return &wfc.Move{Cell: cell, Option: options.First()}, nil
}

// pinned returns the options that the pins leave to their cells.
func (n *namer) pinned(pins []Pin) (pinned map[int]wfc.Set, err error) {
	for i, pin := range pins {
		cell, options, err := n.resolve(fmt.Sprintf("pins[%d]", i), pin)
		if err != nil {
			return nil, err
		}
		if pinned == nil {
			pinned = map[int]wfc.Set{}
		}
		if before, again := pinned[cell]; again {
			options = options.And(before)
		}
		pinned[cell] = options
	}
	return pinned, nil
}

package scene

import (
	"cmp"
	"fmt"
	"image"
	"slices"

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
	cell := b.Cell(image.Point(p))
	switch {
	case cell >= 0:
		return cell, nil
	case b.Table != nil:
		return 0, fmt.Errorf("%s: there is no %s %d in %s %d, counting from 0", field, b.Table.CellNoun, p.X, b.Table.RowNoun, p.Y)
	default:
		return 0, fmt.Errorf("%s: (%d, %d) is outside the %d × %d cells", field, p.X, p.Y, b.Columns, b.Rows)
	}
}

// A Pin puts a tile on a cell: "name" for any variant, "name k" for one, or a pattern's pixels. Or it puts "#rrggbb" on a pixel.
type Pin struct {
	Point
	Tile string `json:"tile"`
}

// PinOf returns the pin that puts an option, or a group of them, on a cell.
func PinOf(b *model.Board, cell, option int) Pin {
	return Pin{Point(b.Place(cell)), b.Choice(option).Name}
}

// A namer resolves names on one board.
type namer struct {
	board *model.Board
	known map[string]model.Trait
}

func (n *namer) trait(field, name string) (model.Trait, error) {
	if n.known == nil {
		n.known = map[string]model.Trait{}
	}
	if n.known[name] == nil {
		n.known[name] = n.board.Trait(name)
	}
	switch b := n.board; {
	case n.known[name] != nil:
		return n.known[name], nil
	case b.Table != nil:
		return nil, fmt.Errorf("%s: no %s can have %.300q; the names are like %q", field, b.Table.RowNoun, name, b.Dials[len(b.Dials)/2].Name)
	case b.IsColour(name):
		return nil, fmt.Errorf("%s: the sample has no colour %.300q; the names are like %q", field, name, b.Dials[len(b.Dials)-1].Name)
	default:
		return nil, fmt.Errorf("%s: these rules have no %s %.300q; the names are like %q", field, b.Noun, name, b.Options[0].Name)
	}
}

// square returns an error unless the point is one of the picture's squares, of which some have no cell of their own.
func (n *namer) square(field string, p Point) error {
	if size := n.board.Size(); !image.Point(p).In(image.Rectangle{Max: size}) {
		return fmt.Errorf("%s: (%d, %d) is outside the %d × %d cells", field, p.X, p.Y, size.X, size.Y)
	}
	return nil
}

func (n *namer) resolve(field string, pin Pin) (cell int, options wfc.Set, err error) {
	if err = n.square(field, pin.Point); !n.board.IsColour(pin.Tile) {
		_, err = pin.On(field, n.board)
	}
	trait, unknown := n.trait(field, pin.Tile)
	if err = cmp.Or(err, unknown); err != nil {
		return 0, nil, err
	}
	cell, options = n.board.Showing(trait, image.Point(pin.Point))
	return cell, options, nil
}

func (n *namer) move(field string, pin Pin) (*wfc.Move, error) {
	cell, options, err := n.resolve(field, pin)
	if err != nil {
		return nil, err
	}
	if t := n.board.Tree; t != nil {
		choice, _ := t.Groups.Holder(options, wfc.MaxDepth)
		if i := slices.IndexFunc(t.Metas, func(meta model.Option) bool { return meta.Name == pin.Tile }); i >= 0 { // though it has one child
			choice = len(n.board.Options) + i
		}
		return &wfc.Move{Cell: cell, Option: choice}, nil
	}
	if options.Count() > 1 {
		return nil, fmt.Errorf("%s: %q has several variants; name one, such as %q", field, pin.Tile, n.board.Options[options.First()].Name)
	}
	return &wfc.Move{Cell: cell, Option: options.First()}, nil
}

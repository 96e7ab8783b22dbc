package scene

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"reflect"
	"slices"

	"github.com/collapselab/collapselab/core/constraint"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/wfc"
)

// MaxCounts is the most counts that a scene may have. Each takes a byte a square, so past maxSquares there may be fewer.
const MaxCounts = 32

// maxSquares is also the most that a layer may have, or a picture with a connection.
const maxSquares = 1 << 20

// Constraints are what a picture has to keep to, besides its rules.
type Constraints struct {
	Pins []Pin `json:"pins,omitempty"`
	Bans []Pin `json:"bans,omitempty"`
	// Border is the tile or colour of the outermost squares.
	Border string `json:"border,omitempty"`
	// Locked and Held are pins in bulk. The page lets go of the held ones with the next seed.
	Locked  *Layer   `json:"locked,omitempty"`
	Held    *Layer   `json:"held,omitempty"`
	Counts  []Count  `json:"counts,omitempty"`
	Connect *Connect `json:"connect,omitempty"`
}

// A ConstraintError says that a constraint does not fit the rest of its scene.
type ConstraintError struct{ error }

// A Count bounds how many squares show a tile or colour.
type Count struct {
	Tile string `json:"tile"`
	Min  int    `json:"min,omitempty"`
	Max  *int   `json:"max,omitempty"`
}

func (c Count) String() string {
	bounds := "at least " + narrate.Number(c.Min)
	switch {
	case c.Max == nil:
	case *c.Max == c.Min:
		bounds = "exactly " + narrate.Number(c.Min)
	case c.Min == 0:
		bounds = "at most " + narrate.Number(*c.Max)
	default:
		bounds = narrate.Number(c.Min) + " to " + narrate.Number(*c.Max)
	}
	return fmt.Sprintf("the count of %s (%s)", c.Tile, bounds)
}

// Connect joins its points by a path over the walkable tiles or colours, or without points, all that is walkable.
type Connect struct {
	Walkable []string `json:"walkable"`
	Points   []Point  `json:"points,omitempty"`
}

// Any reports whether there is a constraint.
func (c Constraints) Any() bool { return len(c.Summary()) > 0 }

// Summary lists them in a few words each.
func (c Constraints) Summary() (parts []string) {
	for _, kind := range []struct {
		count int
		noun  string
	}{{len(c.Pins), "pin"}, {len(c.Bans), "ban"}, {len(c.Counts), "count"}} {
		if kind.count > 0 {
			parts = append(parts, narrate.Count(kind.count, kind.noun))
		}
	}
	for i, present := range []bool{c.Locked != nil, c.Held != nil, c.Border != "", c.Connect != nil} {
		if present {
			parts = append(parts, []string{"locks", "a held picture", "a border", "a connection"}[i])
		}
	}
	return parts
}

// SameWholes reports whether the counts and the connection are equal.
func (c Constraints) SameWholes(other Constraints) bool {
	return reflect.DeepEqual(c.Counts, other.Counts) && reflect.DeepEqual(c.Connect, other.Connect)
}

func (c Constraints) borderPins(b *model.Board) (pins []Pin) {
	size := image.Pt(b.Columns, b.Rows)
	if b.IsColour(c.Border) {
		size = b.Size()
	}
	for x := 0; c.Border != "" && x < size.X; x++ {
		pins = append(pins, Pin{Point{x, 0}, c.Border}, Pin{Point{x, size.Y - 1}, c.Border})
	}
	for y := 0; c.Border != "" && y < size.Y; y++ {
		pins = append(pins, Pin{Point{0, y}, c.Border}, Pin{Point{size.X - 1, y}, c.Border})
	}
	return pins
}

// pinned returns the options that are left to single cells.
func (c Constraints) pinned(n *namer) (map[int]wfc.Set, error) {
	if err := cmp.Or(c.Locked.check("locked"), c.Held.check("held")); err != nil {
		return nil, err
	}
	pinned, all := map[int]wfc.Set{}, wfc.FullSet(len(n.board.Options))
	for _, group := range []struct {
		field    string
		pins     []Pin
		numbered bool
	}{{"pins", c.Pins, true}, {"bans", c.Bans, true}, {"border", c.borderPins(n.board), false}, {"locked", c.Locked.Pins(), false}, {"held", c.Held.Pins(), false}} {
		for i, pin := range group.pins {
			cell, options, err := n.resolve(group.field, pin)
			if err != nil && group.numbered {
				_, _, err = n.resolve(fmt.Sprintf("%s[%d]", group.field, i), pin)
			}
			if err != nil {
				return nil, err
			}
			if group.field == "bans" {
				options = all.Without(options)
			}
			if before, again := pinned[cell]; again {
				options = options.And(before)
			}
			pinned[cell] = options
		}
	}
	return pinned, nil
}

// wholes returns the constraints on the picture as a whole.
func (c Constraints) wholes(n *namer) (wholes []wfc.Constraint, err error) {
	squares := n.board.Width * n.board.Height
	if most := min(MaxCounts, MaxCounts*maxSquares/squares); len(c.Counts) > most {
		return nil, fmt.Errorf("counts: %d is past the limit of %d at this size", len(c.Counts), most)
	}
	if c.Connect != nil && squares > maxSquares {
		return nil, errors.New("connect: this works up to 1024 × 1024")
	}
	for i, count := range c.Counts {
		field, most := fmt.Sprintf("counts[%d]", i), max(squares, count.Min)
		if count.Max != nil {
			most = *count.Max
		}
		trait, err := n.trait(field, count.Tile)
		switch {
		case err != nil:
			return nil, err
		case count.Min < 0 || most < 0:
			return nil, fmt.Errorf("%s: a count cannot be below 0", field)
		case count.Min > most:
			return nil, fmt.Errorf("%s: the least, %d, is more than the most, %d", field, count.Min, most)
		case count.Min > squares:
			trait = slices.Repeat(model.Trait{wfc.NewSet(len(n.board.Options))}, len(trait)) // so that step 0 proves it
		}
		wholes = append(wholes, constraint.Count{Board: n.board, Trait: trait, Min: count.Min, Max: most, Name: count.String()})
	}
	if c.Connect == nil {
		return wholes, nil
	}
	connection, err := c.Connect.resolve(n)
	return append(wholes, connection), err
}

func (c *Connect) resolve(n *namer) (constraint.Connection, error) {
	connection := constraint.Connection{Board: n.board}
	if len(c.Walkable) == 0 {
		return connection, errors.New("connect.walkable: name at least one tile or colour that a path may cross")
	}
	for _, name := range c.Walkable {
		trait, err := n.trait("connect.walkable", name)
		if err != nil {
			return connection, err
		}
		connection.Walkable = connection.Walkable.Or(trait)
	}
	for _, p := range c.Points {
		if err := n.square("connect.points", p); err != nil {
			return connection, err
		}
		connection.Points = append(connection.Points, image.Point(p))
	}
	return connection, nil
}

// Package seating puts guests at round tables. A cell is a seat, and its options are the guests and an empty chair.
package seating

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/square"
)

// The limits of a plan.
const (
	MaxSeats     = 1000
	MaxTables    = 128
	MaxTableSize = 40
	MaxRules     = 1000
	MaxPairs     = 20_000 // of guests, in all rules
	MaxName      = 100
)

// A Plan is what has to be seated. Tables holds the seats at each.
type Plan struct {
	Guests []string `json:"guests,omitzero"`
	Tables []int    `json:"tables,omitzero"`
	Rules  []Rule   `json:"rules,omitzero"`
	// Former, if set, has who sat in each seat of each table. As far as the rules allow, they sit there again.
	Former [][]string `json:"former,omitzero"`
}

// Seats returns how many there are.
func (p Plan) Seats() (seats int) {
	for _, size := range p.Tables {
		seats += size
	}
	return seats
}

// Spot returns the column and row in which a table stands on the floor, which is a little wider than deep.
func (p Plan) Spot(table int) image.Point {
	columns := 1
	for columns*columns < len(p.Tables) {
		columns++
	}
	return image.Pt(table%columns, table/columns)
}

// distance counts the tables from one to another, along rows and columns.
func (p Plan) distance(a, b int) int {
	way := p.Spot(a).Sub(p.Spot(b))
	return max(way.X, -way.X) + max(way.Y, -way.Y)
}

// Check reports a plan that makes no sense. One that only has no solution passes.
func (p Plan) Check() error {
	for i, size := range p.Tables {
		if size < 1 || size > MaxTableSize {
			return fmt.Errorf("tables[%d]: %d seats is out of range; use 1 to %d", i, size, MaxTableSize)
		}
	}
	switch {
	case len(p.Guests) < 1 || len(p.Guests) > MaxSeats:
		return fmt.Errorf("guests: name 1 to %d", MaxSeats)
	case len(p.Tables) < 1 || len(p.Tables) > MaxTables || p.Seats() > MaxSeats:
		return fmt.Errorf("tables: use 1 to %d, with up to %d seats in all", MaxTables, MaxSeats)
	case len(p.Rules) > MaxRules:
		return fmt.Errorf("rules: %d is past the limit of %d", len(p.Rules), MaxRules)
	}
	numbers := p.numbers()
	for i, name := range p.Guests {
		if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > MaxName {
			return fmt.Errorf("guests[%d]: a name has 1 to %d characters", i, MaxName)
		} else if numbers[name] != i {
			return fmt.Errorf("guests: %q is there twice; give each guest a name of their own", name)
		}
	}
	pairs := 0
	for i, rule := range p.Rules {
		if pairs += len(rule.Guests) * (len(rule.Guests) - 1) / 2; pairs > MaxPairs {
			return fmt.Errorf("rules: together they are about more than %d pairs of guests", MaxPairs)
		}
		if err := rule.check(p, numbers); err != nil {
			return fmt.Errorf("rules[%d]: %w", i, err)
		}
	}
	return nil
}

func (p Plan) numbers() map[string]int {
	numbers := make(map[string]int, len(p.Guests))
	for i, name := range p.Guests {
		numbers[name] = i
	}
	return numbers
}

// Model returns the plan for the solver, and is its Subject. The option after the last guest is the empty chair.
func (p Plan) Model() (*model.Model, error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	room := newRoom(p)
	room.hopeless = room.obstacle()
	problem := room.problem()
	m := &model.Model{Noun: "occupant", Rules: problem.Rules, Subject: p, Table: &model.Table{
		Lengths: p.Tables, Graph: problem.Graph, Constraints: problem.Constraints, RowNoun: "table", CellNoun: "seat", Sides: []string{"before it", "after it"},
		Steering: "Those with the best claim to the seat go first", Advice: "drop a rule, or add seats",
		CannotPin: errors.New(`pins: pin a guest by a rule of the kind "at", with a table and a seat`),
	}}
	for i, name := range append(slices.Clip(p.Guests), "") {
		option := model.Option{Name: name, Label: name, Look: square.Dot(Colour(i)), Dials: []int{i}}
		if name == "" {
			option.Label, option.Look = "empty chair", square.Dot(color.NRGBA{140, 146, 162, 255})
		}
		m.Options = append(m.Options, option)
		m.Dials = append(m.Dials, model.Dial{Name: name, Label: option.Label, Default: problem.Weights[i], Look: option.Look})
	}
	return m, nil
}

// Colour returns a guest's, which is light enough for dark type.
func Colour(guest int) color.NRGBA {
	channel := func(phase int) uint8 {
		hue := (guest*137 + phase) % 360
		return uint8(245 - (125-guest%3*30)*min(max(min(hue, 360-hue)-50, 0), 90)/90)
	}
	return color.NRGBA{channel(0), channel(120), channel(240), 255}
}

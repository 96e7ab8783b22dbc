package seating

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Kind is a sort of rule.
type Kind string

// The kinds.
const (
	Together  Kind = "together"   // all at one table
	Apart     Kind = "apart"      // no two at one table
	Beside    Kind = "beside"     // two side by side
	NotBeside Kind = "not-beside" // no two side by side
	Far       Kind = "far"        // every two more than Distance tables apart
	At        Kind = "at"         // all at Table, or one guest in its Seat
)

// Kinds lists them.
var Kinds = []Kind{Together, Apart, Beside, NotBeside, Far, At}

// A Rule is about some guests. Tables and seats count from 0.
type Rule struct {
	Kind     Kind     `json:"kind"`
	Guests   []string `json:"guests"`
	Distance int      `json:"distance,omitempty"`
	Table    int      `json:"table,omitempty"`
	Seat     *int     `json:"seat,omitempty"`
}

func (r Rule) check(p Plan, numbers map[string]int) error {
	named := map[string]bool{}
	for _, name := range r.Guests {
		if _, known := numbers[name]; !known {
			return fmt.Errorf("%.100q is not among the guests", name)
		} else if named[name] {
			return fmt.Errorf("it names %q twice", name)
		}
		named[name] = true
	}
	switch {
	case !slices.Contains(Kinds, r.Kind):
		return fmt.Errorf("the kind %.40q is unknown; use one of %q", r.Kind, Kinds)
	case len(r.Guests) == 0 || len(r.Guests) == 1 && r.Kind != At:
		return errors.New("name more guests")
	case r.Kind == Beside && len(r.Guests) > 2:
		return errors.New("only two guests can be side by side; make a rule for each pair")
	case r.Distance < 0 || r.Distance > MaxTables || r.Distance != 0 && r.Kind != Far:
		return fmt.Errorf(`distance: only the kind "far" has one, from 0 to %d`, MaxTables)
	case r.Kind != At && (r.Table != 0 || r.Seat != nil):
		return errors.New(`only the kind "at" has a table or a seat`)
	case r.Table < 0 || r.Table >= len(p.Tables):
		return fmt.Errorf("there is no such table for the rule “%s”", r)
	case r.Seat != nil && (len(r.Guests) > 1 || *r.Seat < 0 || *r.Seat >= p.Tables[r.Table]):
		return fmt.Errorf("there is no such seat for the rule “%s”", r)
	}
	return nil
}

// String is for people, who count from 1.
func (r Rule) String() string {
	who := strings.Join(r.Guests, "")
	if last := len(r.Guests) - 1; last > 0 {
		who = strings.Join(r.Guests[:last], ", ") + " and " + r.Guests[last]
	}
	switch {
	case r.Seat != nil:
		return fmt.Sprintf("%s at table %d, seat %d", who, r.Table+1, *r.Seat+1)
	case r.Kind == At:
		return fmt.Sprintf("%s at table %d", who, r.Table+1)
	case r.Kind == Far && r.Distance == 1:
		return who + " more than 1 table apart"
	case r.Kind == Far:
		return fmt.Sprintf("%s more than %d tables apart", who, r.Distance)
	default:
		return who + " " + r.Kind.Words()
	}
}

// Words says what a kind asks of its guests.
func (k Kind) Words() string {
	return [...]string{"at the same table", "at different tables", "side by side", "not side by side", "far apart", "at a given table"}[slices.Index(Kinds, k)]
}

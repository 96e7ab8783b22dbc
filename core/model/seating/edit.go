package seating

import (
	"cmp"
	"fmt"
	"slices"
)

// usualTable is the size of the tables that are added for want of seats.
const usualTable = 8

// WithGuests returns the plan with other guests, and more tables if they need them. A name that comes again gets a number.
// The rules keep the guests who stay, and follow a few names that are changed where they stand.
func (p Plan) WithGuests(names []string) Plan {
	var changed []int
	for i := 0; len(names) == len(p.Guests) && i < len(names); i++ {
		if !slices.Contains(names, p.Guests[i]) && !slices.Contains(p.Guests, names[i]) {
			changed = append(changed, i)
		}
	}
	for i := 0; 2*len(changed) < len(names) && i < len(changed); i++ {
		p = p.renamed(p.Guests[changed[i]], names[changed[i]])
	}
	taken := map[string]bool{}
	p.Guests = nil
	for _, name := range names {
		own := name
		for again := 2; taken[own]; again++ {
			own = fmt.Sprintf("%s (%d)", name, again)
		}
		taken[own], p.Guests = true, append(p.Guests, own)
	}
	rules := p.Rules
	p.Rules = nil
	for _, r := range rules {
		r.Guests = slices.DeleteFunc(slices.Clone(r.Guests), func(name string) bool { return !taken[name] })
		if len(r.Guests) > 1 || len(r.Guests) == 1 && r.Kind == At {
			p.Rules = append(p.Rules, r)
		}
	}
	return p.Furnished()
}

// Furnished returns the plan with more tables, if its guests need them.
func (p Plan) Furnished() Plan {
	size := 0
	if len(p.Tables) > 0 {
		size = p.Tables[len(p.Tables)-1]
	}
	for p.Seats() < min(len(p.Guests), MaxSeats) {
		p.Tables = append(slices.Clip(p.Tables), cmp.Or(size, usualTable))
	}
	return p
}

func (p Plan) renamed(old, name string) Plan {
	renamed := func(names []string) []string {
		if names = slices.Clone(names); slices.Contains(names, old) {
			names[slices.Index(names, old)] = name
		}
		return names
	}
	p.Guests, p.Rules = renamed(p.Guests), slices.Clone(p.Rules)
	for i := range p.Rules {
		p.Rules[i].Guests = renamed(p.Rules[i].Guests)
	}
	return p
}

// Pinned returns the plan with a guest in a seat, in place of any earlier pin of either.
func (p Plan) Pinned(guest string, table, seat int) Plan {
	p.Rules = slices.DeleteFunc(slices.Clone(p.Rules), func(r Rule) bool {
		return r.Seat != nil && (r.Guests[0] == guest || r.Table == table && *r.Seat == seat)
	})
	p.Rules = append(p.Rules, Rule{Kind: At, Guests: []string{guest}, Table: table, Seat: &seat})
	return p
}

// Unpinned returns the plan with a guest free to take any seat that the other rules allow.
func (p Plan) Unpinned(guest string) Plan {
	p.Rules = slices.DeleteFunc(slices.Clone(p.Rules), func(r Rule) bool { return r.Seat != nil && r.Guests[0] == guest })
	return p
}

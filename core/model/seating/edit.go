package seating

import (
	"cmp"
	"fmt"
	"slices"
)

// usualTable is the size of the tables that are added for want of seats.
const usualTable = 8

// Renames returns the guests whom a new list only seems to call otherwise, with their new names: those who
// have been typed over where they stood, in a list that is mostly the same.
func (p Plan) Renames(names []string) (pairs [][2]string) {
	old, now := p.numbers(), Plan{Guests: names}.numbers()
	next, stayed := 0, 0
	for _, guest := range p.Guests {
		if i, stays := now[guest]; stays {
			next, stayed = i+1, stayed+1
		} else if next < len(names) {
			if _, known := old[names[next]]; !known {
				pairs, next = append(pairs, [2]string{guest, names[next]}), next+1
			}
		}
	}
	if 2*stayed <= len(p.Guests) {
		return nil
	}
	return pairs
}

// WithGuests returns the plan with other guests, and more tables if they need them. A name that comes again gets a number.
// The rules follow the Renames, and keep the guests who stay.
func (p Plan) WithGuests(names []string) Plan {
	names = slices.Clone(names[:min(len(names), MaxSeats+1)]) // which is enough for Check to refuse
	taken, times := map[string]bool{}, map[string]int{}
	for i, name := range names {
		for ; taken[names[i]]; names[i] = fmt.Sprintf("%s (%d)", name, times[name]+1) {
			times[name]++
		}
		taken[names[i]] = true
	}
	for _, pair := range p.Renames(names) {
		p = p.renamed(pair[0], pair[1])
	}
	p.Guests = names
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
	p.Rules, p.Former = slices.Clone(p.Rules), slices.Clone(p.Former)
	for i := range p.Former {
		p.Former[i] = renamed(p.Former[i])
	}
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

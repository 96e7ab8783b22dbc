package seating

import (
	"slices"
	"sort"

	"github.com/collapselab/collapselab/core/wfc"
)

// A room is a plan laid out in seats. It is the one constraint of its problem.
type room struct {
	Plan
	tableOf []int
	tables  []wfc.Set // of seats
	beside  [][2]int  // by seat; itself at a table for one
	// parties are the guests who have to share a table, the hardest to seat first. Those without any rule have none.
	parties [][]int
}

func newRoom(p Plan) *room {
	r := &room{Plan: p}
	for table, size := range p.Tables {
		first := len(r.tableOf)
		for i := range size {
			r.tableOf, r.beside = append(r.tableOf, table), append(r.beside, [2]int{first + (i+1)%size, first + (i+size-1)%size})
		}
	}
	for range p.Tables {
		r.tables = append(r.tables, wfc.NewSet(len(r.tableOf)))
	}
	for seat, table := range r.tableOf {
		r.tables[table].Add(seat)
	}
	for _, rule := range p.Rules {
		for _, guest := range rule.Guests {
			if r.join([]int{guest}); rule.Kind == Together || rule.Kind == Beside {
				r.join([]int{guest, rule.Guests[0]})
			}
		}
	}
	sort.SliceStable(r.parties, func(a, b int) bool { return len(r.parties[a]) > len(r.parties[b]) })
	return r
}

// join makes one party of some guests and of the parties that they are in.
func (r *room) join(guests []int) {
	r.parties = slices.DeleteFunc(r.parties, func(party []int) bool {
		meets := slices.ContainsFunc(party, func(guest int) bool { return slices.Contains(guests, guest) })
		if meets {
			guests = append(guests, party...)
		}
		return meets
	})
	r.parties = append(r.parties, slices.Compact(slices.Sorted(slices.Values(guests))))
}

func (r *room) String() string { return "the seating rules" }

// Watch implements [wfc.Constraint].
func (r *room) Watch(s *wfc.Solver) wfc.Watcher { return &usher{room: r, solver: s} }

// tablesOf returns the tables that have one of some seats.
func (r *room) tablesOf(seats wfc.Set) (tables []int) {
	for table, own := range r.tables {
		if own.Meets(seats) {
			tables = append(tables, table)
		}
	}
	return tables
}

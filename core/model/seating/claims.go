package seating

import "github.com/collapselab/collapselab/core/wfc"

// The claims to a seat, from the weakest. Between the spare chair's two, a guest's is the size of their party, or 0 without any rule.
const (
	atHomeElsewhere = -2
	spareTooMany    = -1
	spareIsDue      = MaxSeats + iota
	returning
	bound // to the seat's table
	boundAndReturning
)

// Favour gives a seat to those with the best claim. The largest parties go early, since the guests without rules can fill any gap.
func (u *usher) Favour(seat int, among wfc.Set, _ float64) {
	claims, best := make([]int, len(u.others)), atHomeElsewhere
	for _, party := range u.parties {
		for _, guest := range party {
			claims[guest] = len(party)
		}
	}
	for guest := range among.All() {
		claims[guest] = u.claim(guest, seat, claims[guest])
		best = max(best, claims[guest])
	}
	for guest, claim := range claims {
		if claim < best {
			among.Remove(guest)
		}
	}
}

// claim counts former seats and the spread of the spare chairs until the first repair, after which they may be what is in the way.
func (u *usher) claim(guest, seat, party int) int {
	home, stats := -1, u.solver.Stats()
	if stats.Repairs+stats.Restarts == 0 {
		if guest == len(u.Guests) {
			return u.spareClaim(u.tableOf[seat])
		}
		home = u.homes[guest]
	}
	switch has := party > 0 && u.seats[guest].Within(u.tables[u.tableOf[seat]]); {
	case home == seat && has:
		return boundAndReturning
	case home == seat:
		return returning
	case home >= 0 && u.seats[guest].Has(home):
		return atHomeElsewhere
	case has:
		return bound
	default:
		return party
	}
}

// spareClaim leaves each table its share of the spare chairs, as the last seats to be filled there.
func (u *usher) spareClaim(table int) int {
	seats, spare := u.tables[table], len(u.tableOf)-len(u.Guests)
	share := spare*(seats.Last()+1)/len(u.tableOf) - spare*seats.First()/len(u.tableOf)
	if u.seats[len(u.Guests)].And(seats).Count() <= share {
		return spareIsDue
	}
	return spareTooMany
}

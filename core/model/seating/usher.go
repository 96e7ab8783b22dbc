package seating

import (
	"math/bits"
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// An usher enforces a room. It turns the seats' options round into each guest's seats, and narrows those.
type usher struct {
	*room
	solver   *wfc.Solver
	seats    []wfc.Set // by option
	recalled []wfc.Set // the same, by seat
	open     [][]int   // by party: the tables that it can sit at
	failed   bool
}

func (u *usher) Recall(changed []int32) {
	for _, seat := range changed {
		recalled := u.recalled[seat]
		for i, word := range u.solver.Options(int(seat)) {
			for differ := word ^ recalled[i]; differ != 0; differ &= differ - 1 {
				u.seats[64*i+bits.TrailingZeros64(differ)][seat/64] ^= 1 << (seat % 64)
			}
			recalled[i] = word
		}
	}
}

func (u *usher) Enforce(changed []int32, _ bool) {
	u.Recall(changed)
	if u.failed = false; u.hopeless != "" {
		u.cite(u.hopeless)
		u.fail(0)
	}
	u.seatOnce()
	for _, rule := range u.rules {
		u.cite(rule.name)
		u.apply(rule)
	}
	u.cite("the need for room at a table, for those who have to share one,")
	u.gather()
	u.cite("the number of spare chairs")
	u.countEmpty()
}

func (u *usher) cite(reason string) {
	if !u.failed {
		u.solver.Cite(reason)
	}
}

func (u *usher) require(seat int, options wfc.Set) {
	u.failed = u.failed || !u.solver.Require(seat, options)
}

func (u *usher) fail(seat int) { u.require(seat, wfc.NewSet(len(u.others))) }

// keep takes a guest out of all other seats. If that leaves none, the blame falls on one of those.
func (u *usher) keep(guest int, allowed wfc.Set) {
	switch seats := u.seats[guest]; {
	case u.failed || seats.Within(allowed):
	case !seats.Meets(allowed):
		u.fail(seats.First())
	default:
		for seat := range seats.Without(allowed).All() {
			if u.require(seat, u.others[guest]); u.failed {
				return
			}
			seats.Remove(seat)
			u.recalled[seat].Remove(guest)
		}
	}
}

// seatOnce leaves a seated guest no other seat, and gives a guest their last one.
func (u *usher) seatOnce() {
	for seat := range u.tableOf {
		if options := u.solver.Options(seat); options.Count() == 1 && options.First() < len(u.Guests) {
			u.keep(options.First(), wfc.SetOf(len(u.tableOf), seat))
		}
	}
	for guest := range u.Guests {
		switch seats := u.seats[guest]; seats.Count() {
		case 0:
			u.fail(max(u.solver.Event().Cell, 0))
		case 1:
			u.require(seats.First(), wfc.SetOf(len(u.others), guest))
		}
	}
}

// countEmpty keeps as many chairs empty as are spare, and no more.
func (u *usher) countEmpty() {
	empty, spare, open := len(u.Guests), len(u.tableOf)-len(u.Guests), []int(nil)
	for seat := range u.seats[empty].All() {
		if u.solver.Options(seat).First() == empty && spare > 0 {
			spare--
		} else {
			open = append(open, seat)
		}
	}
	for i := 0; spare == 0 && i < len(open); i++ {
		u.require(open[i], u.others[empty])
	}
}

func (u *usher) apply(rule rule) {
	for _, guest := range rule.guests {
		switch {
		case u.failed, rule.Kind == NotBeside && u.seats[guest].Count() != 1:
		case rule.Seat != nil:
			u.keep(guest, wfc.SetOf(len(u.tableOf), u.tables[rule.Table].First()+*rule.Seat))
		case rule.Kind == At:
			u.keep(guest, u.tables[rule.Table])
		default:
			allowed := u.allowedBy(rule, u.seats[guest])
			for _, other := range rule.guests {
				if other != guest {
					u.keep(other, allowed)
				}
			}
		}
	}
}

// allowedBy returns the seats that a rule leaves to one guest while another has one of some.
func (u *usher) allowedBy(rule rule, seats wfc.Set) wfc.Set {
	allowed := wfc.NewSet(len(u.tableOf))
	switch rule.Kind {
	case Beside:
		for seat := range seats.All() {
			allowed.Add(u.beside[seat][:]...)
		}
	case NotBeside:
		allowed = wfc.FullSet(len(u.tableOf))
		allowed.Remove(u.beside[seats.First()][0])
		allowed.Remove(u.beside[seats.First()][1])
	default:
		for table := range u.tables {
			if u.countAt(table, seats) == 0 {
				continue
			}
			if rule.Kind == Together {
				u.addTable(allowed, table)
			} else if allowed.Unite(rule.clear[table]); allowed.Count() == len(u.tableOf) {
				break
			}
		}
	}
	return allowed
}

// countAt returns how many of some seats are at a table.
func (u *usher) countAt(table int, seats wfc.Set) (count int) {
	for i := u.words[table][0]; i <= u.words[table][1]; i++ {
		count += bits.OnesCount64(seats[i] & u.tables[table][i])
	}
	return count
}

func (u *usher) addTable(seats wfc.Set, table int) {
	for i := u.words[table][0]; i <= u.words[table][1]; i++ {
		seats[i] |= u.tables[table][i]
	}
}

// gather keeps each party to the tables that have room for it beside the parties that are bound to them.
func (u *usher) gather() {
	open, free := u.open, slices.Clone(u.Tables)
	for i, party := range u.parties {
		reach := wfc.NewSet(len(u.tableOf))
		open[i] = open[i][:0]
		for _, guest := range party {
			reach.Unite(u.seats[guest])
		}
		for table := range u.tables {
			if u.countAt(table, reach) >= len(party) {
				open[i] = append(open[i], table)
			}
		}
		if len(open[i]) == 1 {
			free[open[i][0]] -= len(party)
		}
	}
	for i, party := range u.parties {
		allowed := wfc.NewSet(len(u.tableOf))
		for _, table := range open[i] {
			if len(open[i]) == 1 && free[table] >= 0 || free[table] >= len(party) {
				u.addTable(allowed, table)
			}
		}
		for _, guest := range party {
			u.keep(guest, allowed)
		}
	}
}

package seating

import (
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// An usher enforces a room. It turns the seats' options round into each guest's seats, narrows those, and hands the losses back.
type usher struct {
	*room
	solver *wfc.Solver
	seats  []wfc.Set // by option
}

func (u *usher) Recall(changed []int32) {
	for len(u.seats) <= u.Guests {
		u.seats = append(u.seats, wfc.NewSet(len(u.tableOf)))
	}
	for _, seat := range changed {
		options := u.solver.Options(int(seat))
		for option, seats := range u.seats {
			if seats.Remove(int(seat)); options.Has(option) {
				seats.Add(int(seat))
			}
		}
	}
}

func (u *usher) Enforce(changed []int32, _ bool) {
	u.Recall(changed)
	left := make([]wfc.Set, u.Guests)
	for guest := range left {
		left[guest] = slices.Clone(u.seats[guest])
	}
	for _, rule := range u.Rules {
		u.apply(rule, left)
	}
	u.gather(left)
	if !u.seatOnce(left) {
		u.solver.Require(max(u.solver.Event().Cell, 0), wfc.NewSet(u.Guests+1))
		return
	}
	for guest, seats := range left {
		others := wfc.FullSet(u.Guests + 1)
		others.Remove(guest)
		for seat := range u.seats[guest].Without(seats).All() {
			if !u.solver.Require(seat, others) {
				return
			}
		}
		if seats.Count() == 1 && !u.solver.Require(seats.First(), wfc.SetOf(u.Guests+1, guest)) {
			return
		}
	}
	u.countEmpty()
}

// seatOnce leaves a seated guest no other seat, and reports whether everyone still has one.
func (u *usher) seatOnce(left []wfc.Set) bool {
	for seat := range u.tableOf {
		if options := u.solver.Options(seat); options.Count() == 1 && options.First() < u.Guests {
			left[options.First()] = left[options.First()].And(wfc.SetOf(len(u.tableOf), seat))
		}
	}
	return !slices.ContainsFunc(left, func(seats wfc.Set) bool { return seats.First() < 0 })
}

// countEmpty keeps as many chairs empty as are spare, and no more.
func (u *usher) countEmpty() {
	spare, open := len(u.tableOf)-u.Guests, []int(nil)
	for seat := range u.seats[u.Guests].All() {
		if u.solver.Options(seat).First() == u.Guests && spare > 0 {
			spare--
		} else {
			open = append(open, seat)
		}
	}
	guests := wfc.FullSet(u.Guests + 1).Without(wfc.SetOf(u.Guests+1, u.Guests))
	for i := 0; spare == 0 && i < len(open) && u.solver.Require(open[i], guests); {
		i++
	}
}

func (u *usher) apply(rule Rule, left []wfc.Set) {
	for _, guest := range rule.Guests {
		if rule.Kind == At {
			left[guest] = left[guest].And(u.tables[rule.Number])
		}
		for _, other := range rule.Guests {
			if other != guest && rule.Kind != At && rule.Kind != Together {
				left[other] = left[other].And(u.allowedBy(rule, left[guest]))
			}
		}
	}
}

// allowedBy returns the seats that a rule leaves to one guest while another has one of some.
func (u *usher) allowedBy(rule Rule, seats wfc.Set) wfc.Set {
	allowed := wfc.NewSet(len(u.tableOf))
	switch rule.Kind {
	case Beside:
		for seat := range seats.All() {
			allowed.Add(u.beside[seat][:]...)
		}
	case NotBeside:
		if allowed = wfc.FullSet(len(u.tableOf)); seats.Count() == 1 {
			allowed.Remove(u.beside[seats.First()][0])
			allowed.Remove(u.beside[seats.First()][1])
		}
	default:
		gap, tables := 0, u.tablesOf(seats)
		if rule.Kind == Far {
			gap = rule.Number
		}
		for table := 0; table < len(u.tables) && tables != nil; table++ {
			if table-tables[0] > gap || tables[len(tables)-1]-table > gap {
				allowed.Unite(u.tables[table])
			}
		}
	}
	return allowed
}

// gather keeps each party to the tables that are open to all of it, and have room beside the parties that are bound to them.
func (u *usher) gather(left []wfc.Set) {
	open, free := make([][]int, len(u.parties)), slices.Clone(u.Tables)
	for i, party := range u.parties {
		reach := wfc.NewSet(len(u.tableOf))
		for _, guest := range party {
			reach.Unite(left[guest])
		}
		open[i] = slices.DeleteFunc(u.tablesOf(reach), func(table int) bool {
			return u.tables[table].And(reach).Count() < len(party) || slices.ContainsFunc(party, func(guest int) bool { return !left[guest].Meets(u.tables[table]) })
		})
		if len(open[i]) == 1 {
			free[open[i][0]] -= len(party)
		}
	}
	for i, party := range u.parties {
		allowed := wfc.NewSet(len(u.tableOf))
		for _, table := range open[i] {
			if len(open[i]) == 1 && free[table] >= 0 || free[table] >= len(party) {
				allowed.Unite(u.tables[table])
			}
		}
		for _, guest := range party {
			left[guest] = left[guest].And(allowed)
		}
	}
}

// Favour gives a seat to those who have to sit at its table, or else to one of the largest parties. The guests without rules can fill any gap.
func (u *usher) Favour(seat int, among wfc.Set, _ float64) {
	bound, largest, size := wfc.NewSet(u.Guests+1), wfc.NewSet(u.Guests+1), 0
	for _, party := range u.parties {
		for _, guest := range party {
			if among.Has(guest) && u.seats[guest].Within(u.tables[u.tableOf[seat]]) {
				bound.Add(guest)
			} else if among.Has(guest) && len(party) >= size {
				largest.Add(guest)
				size = len(party)
			}
		}
	}
	if copy(among, largest); bound.First() >= 0 {
		copy(among, bound)
	}
}
